/** Copies what a frame shows out of the world, into the renderer's plain data. It only reads. */
@NullMarked
package fulmar.game.extract;

import org.jspecify.annotations.NullMarked;
