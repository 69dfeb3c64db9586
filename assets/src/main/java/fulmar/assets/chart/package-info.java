/**
 * The chart of a landscape. {@code Chart} paints it with no letters and says where its names go,
 * for a map on the screen; {@code ChartSheet} makes a finished sheet of both, with a {@code Font}.
 */
@NullMarked
package fulmar.assets.chart;

import org.jspecify.annotations.NullMarked;
