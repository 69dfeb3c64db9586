/** Checkpoint missions: rings to fly through in order, then a landing. */
@NullMarked
package fulmar.systems.mission;

import org.jspecify.annotations.NullMarked;
