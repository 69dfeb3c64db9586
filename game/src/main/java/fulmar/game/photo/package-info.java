/** Pictures as files: their formats, and the folder that the player's photographs are kept in. */
@NullMarked
package fulmar.game.photo;

import org.jspecify.annotations.NullMarked;
