/** A publisher's set-up: its products and adverts, and the signed receipts that grant products. */
@NullMarked
package fulmar.game.publisher;

import org.jspecify.annotations.NullMarked;
