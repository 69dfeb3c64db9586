/** A mission's weather: its changes, and thunder cells to steer round. */
@NullMarked
package fulmar.systems.storm;

import org.jspecify.annotations.NullMarked;
