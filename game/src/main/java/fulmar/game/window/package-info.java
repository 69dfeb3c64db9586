/** The SDL3 window and its event queue. Use them from the main thread only. */
@NullMarked
package fulmar.game.window;

import org.jspecify.annotations.NullMarked;
