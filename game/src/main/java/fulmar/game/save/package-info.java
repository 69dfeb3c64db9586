/** Profiles on disk: their format, their backups and locks, and saving beside the frame loop. */
@NullMarked
package fulmar.game.save;

import org.jspecify.annotations.NullMarked;
