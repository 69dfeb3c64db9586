/** The time of day, and where it puts the sun. */
@NullMarked
package fulmar.systems.daytime;

import org.jspecify.annotations.NullMarked;
