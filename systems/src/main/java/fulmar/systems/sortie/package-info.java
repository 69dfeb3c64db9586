/**
 * Begins and ends the player's flights between ticks: a free flight as it was chosen, and fast
 * travel.
 */
@NullMarked
package fulmar.systems.sortie;

import org.jspecify.annotations.NullMarked;
