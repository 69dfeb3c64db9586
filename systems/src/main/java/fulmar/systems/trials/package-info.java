/** Flight tests: cards flown in the simulation, to measure what an aircraft can do. */
@NullMarked
package fulmar.systems.trials;

import org.jspecify.annotations.NullMarked;
