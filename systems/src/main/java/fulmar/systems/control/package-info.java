/** An aircraft's controls, and the actions by which a player reaches for them. */
@NullMarked
package fulmar.systems.control;

import org.jspecify.annotations.NullMarked;
