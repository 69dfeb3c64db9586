/** The beacons that stand in free flight where missions begin. */
@NullMarked
package fulmar.systems.beacon;

import org.jspecify.annotations.NullMarked;
