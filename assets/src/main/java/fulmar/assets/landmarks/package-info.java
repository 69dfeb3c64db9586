/** The sights that pilots steer by. */
@NullMarked
package fulmar.assets.landmarks;

import org.jspecify.annotations.NullMarked;
