/**
 * What a player has earned and where they left off, as plain data. The game keeps it in a file for
 * each profile, and saves soon after any change.
 */
@NullMarked
package fulmar.systems.progress;

import org.jspecify.annotations.NullMarked;
