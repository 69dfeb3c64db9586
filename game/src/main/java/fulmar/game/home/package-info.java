/** What the game keeps on the player's disk: its folders and its log. */
@NullMarked
package fulmar.game.home;

import org.jspecify.annotations.NullMarked;
