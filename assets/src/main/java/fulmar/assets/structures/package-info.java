/** Things that stand still in the world, as they are seen and hit. */
@NullMarked
package fulmar.assets.structures;

import org.jspecify.annotations.NullMarked;
