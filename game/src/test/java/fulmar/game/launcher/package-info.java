/** Runs the launcher scripts on make-believe machines. */
@NullMarked
package fulmar.game.launcher;

import org.jspecify.annotations.NullMarked;
