/** Particles, and what makes them. */
@NullMarked
package fulmar.systems.particles;

import org.jspecify.annotations.NullMarked;
