/** How a publisher's set-up shows in the game: the store's screen, the spot and the billboards. */
@NullMarked
package fulmar.game.store;

import org.jspecify.annotations.NullMarked;
