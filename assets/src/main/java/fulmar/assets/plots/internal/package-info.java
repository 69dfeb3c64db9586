/** What places ask of the land around them: room, level ground, and a road. */
@NullMarked
package fulmar.assets.plots.internal;

import org.jspecify.annotations.NullMarked;
