/** The sea's surface, and the wakes that things leave on it. */
@NullMarked
package fulmar.systems.sea;

import org.jspecify.annotations.NullMarked;
