/**
 * Records every flight, and plays recordings: exactly, from a snapshot and the player's inputs, or
 * from their poses when another version of the game made them.
 */
@NullMarked
package fulmar.game.record;

import org.jspecify.annotations.NullMarked;
