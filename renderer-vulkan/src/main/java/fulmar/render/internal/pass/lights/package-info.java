/** Draws lamps as points of light. */
@NullMarked
package fulmar.render.internal.pass.lights;

import org.jspecify.annotations.NullMarked;
