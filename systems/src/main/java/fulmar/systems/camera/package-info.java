/** Cameras that follow an entity. */
@NullMarked
package fulmar.systems.camera;

import org.jspecify.annotations.NullMarked;
