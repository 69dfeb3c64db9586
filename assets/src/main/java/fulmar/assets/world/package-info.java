/**
 * The land and the sea. A {@link fulmar.assets.world.Landscape} is generated from a small recipe,
 * cached on disk, and read by physics and renderer alike, so that wheels touch what the eye sees.
 */
@NullMarked
package fulmar.assets.world;

import org.jspecify.annotations.NullMarked;
