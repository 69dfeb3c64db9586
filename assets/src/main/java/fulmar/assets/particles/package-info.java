/** Kinds of particles, such as smoke or spray, and the places in the world that give them off. */
@NullMarked
package fulmar.assets.particles;

import org.jspecify.annotations.NullMarked;
