/** The file of settings: read forgivingly, and changed a line at a time, as a person would. */
@NullMarked
package fulmar.game.settings;

import org.jspecify.annotations.NullMarked;
