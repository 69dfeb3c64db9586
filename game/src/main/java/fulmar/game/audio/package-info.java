/** The machine's sound devices. */
@NullMarked
package fulmar.game.audio;

import org.jspecify.annotations.NullMarked;
