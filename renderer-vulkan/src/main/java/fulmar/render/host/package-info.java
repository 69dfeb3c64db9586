/**
 * What the renderer needs from the machine and the window, and how it says that something is
 * missing.
 */
@NullMarked
package fulmar.render.host;

import org.jspecify.annotations.NullMarked;
