/** How a flight feels to its passengers, and the score that it earns. */
@NullMarked
package fulmar.systems.cabin;

import org.jspecify.annotations.NullMarked;
