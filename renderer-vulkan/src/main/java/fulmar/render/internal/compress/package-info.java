/** Block compression, for any pass that makes its textures on the CPU. */
@NullMarked
package fulmar.render.internal.compress;

import org.jspecify.annotations.NullMarked;
