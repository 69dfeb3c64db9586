/** The free camera, which holds the moment still and hides the HUD. */
@NullMarked
package fulmar.systems.photo;

import org.jspecify.annotations.NullMarked;
