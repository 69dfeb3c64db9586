/** Draws a part of the chart, and the facts of a field, for the screens that show them. */
@NullMarked
package fulmar.systems.navigation.internal;

import org.jspecify.annotations.NullMarked;
