/** Pilots that play through the player's own controls, to prove that something can be flown. */
@NullMarked
package fulmar.systems.pilot;

import org.jspecify.annotations.NullMarked;
