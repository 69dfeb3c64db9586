/** The steps that lead somewhere: rings, places to reach, landings and stops. */
@NullMarked
package fulmar.systems.course;

import org.jspecify.annotations.NullMarked;
