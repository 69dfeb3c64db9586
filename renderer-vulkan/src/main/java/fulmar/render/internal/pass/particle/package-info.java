/** Smoke, spray, fire, trails, rain and snow. */
@NullMarked
package fulmar.render.internal.pass.particle;

import org.jspecify.annotations.NullMarked;
