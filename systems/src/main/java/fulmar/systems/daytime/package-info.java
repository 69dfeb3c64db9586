/** The time of day, and where it puts the sun, the moon and the stars. */
@NullMarked
package fulmar.systems.daytime;

import org.jspecify.annotations.NullMarked;
