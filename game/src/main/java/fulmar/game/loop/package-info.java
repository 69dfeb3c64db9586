/** Puts a world together from content and plugins, and runs its ticks and frames. */
@NullMarked
package fulmar.game.loop;

import org.jspecify.annotations.NullMarked;
