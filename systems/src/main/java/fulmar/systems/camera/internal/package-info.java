/** What the cameras share with the photo camera and the cockpit. */
@NullMarked
package fulmar.systems.camera.internal;

import org.jspecify.annotations.NullMarked;
