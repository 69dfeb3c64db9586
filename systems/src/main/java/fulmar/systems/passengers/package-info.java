/** A mission's passengers: how they take the ride, the sights they are shown, and a drink. */
@NullMarked
package fulmar.systems.passengers;

import org.jspecify.annotations.NullMarked;
