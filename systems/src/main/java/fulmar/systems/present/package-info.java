/**
 * The plain data by which any plugin is controlled and seen: input actions, the HUD's canvas,
 * models and the camera. The game carries it to and from the devices.
 */
@NullMarked
package fulmar.systems.present;

import org.jspecify.annotations.NullMarked;
