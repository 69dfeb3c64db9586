/**
 * Plants: species, the scatter that plants them on any {@link fulmar.assets.plants.Habitat}, the
 * packed {@link fulmar.assets.plants.Forest} that results, and the grid that aircraft crash into.
 */
@NullMarked
package fulmar.assets.plants;

import org.jspecify.annotations.NullMarked;
