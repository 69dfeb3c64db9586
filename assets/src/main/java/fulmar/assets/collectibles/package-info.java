/** The golden feathers, as their files place them. */
@NullMarked
package fulmar.assets.collectibles;

import org.jspecify.annotations.NullMarked;
