/**
 * The cameras that follow the player's aircraft. {@link fulmar.systems.camera.Cameras} says which
 * one is in use. They are presentation: no tick reads them.
 */
@NullMarked
package fulmar.systems.camera;

import org.jspecify.annotations.NullMarked;
