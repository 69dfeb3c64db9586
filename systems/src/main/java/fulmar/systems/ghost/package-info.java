/** The track of an aircraft's poses, and the ghost that flies one again beside the player. */
@NullMarked
package fulmar.systems.ghost;

import org.jspecify.annotations.NullMarked;
