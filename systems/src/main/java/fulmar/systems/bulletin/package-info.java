/** Short messages that the player must not miss, shown over the HUD and the menus alike. */
@NullMarked
package fulmar.systems.bulletin;

import org.jspecify.annotations.NullMarked;
