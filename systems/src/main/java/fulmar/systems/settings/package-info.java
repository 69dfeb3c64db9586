/** The player's preferences: what can be set, and what is. The game keeps them in a file. */
@NullMarked
package fulmar.systems.settings;

import org.jspecify.annotations.NullMarked;
