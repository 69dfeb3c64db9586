/**
 * The whole world. A {@link fulmar.assets.world.Landscape} is generated from a small recipe, stage
 * by stage, and each stage is cached on disk.
 */
@NullMarked
package fulmar.assets.world;

import org.jspecify.annotations.NullMarked;
