/** The screens round the game: the title, the pause menu, the settings and the credits. */
@NullMarked
package fulmar.systems.front;

import org.jspecify.annotations.NullMarked;
