/** Keyboard and gamepads, mapped to the actions that plugins declare. */
@NullMarked
package fulmar.game.input;

import org.jspecify.annotations.NullMarked;
