/** Spot landings: a painted target, and the distance from it of the first touch. */
@NullMarked
package fulmar.systems.spot;

import org.jspecify.annotations.NullMarked;
