/** What the HUD tells the menus. No part of the API. */
@NullMarked
package fulmar.systems.hud.internal;

import org.jspecify.annotations.NullMarked;
