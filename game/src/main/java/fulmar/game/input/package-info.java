/**
 * Keyboard, mouse, touch, gamepads and sticks, mapped to the actions that plugins declare; and the
 * file that keeps the player's bindings.
 */
@NullMarked
package fulmar.game.input;

import org.jspecify.annotations.NullMarked;
