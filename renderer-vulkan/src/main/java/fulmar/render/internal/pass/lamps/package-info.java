/** Packs lamps for the shaders, which every pass shares. */
@NullMarked
package fulmar.render.internal.pass.lamps;

import org.jspecify.annotations.NullMarked;
