/** Grass and small things on the ground, close to the eye. */
@NullMarked
package fulmar.render.internal.pass.grass;

import org.jspecify.annotations.NullMarked;
