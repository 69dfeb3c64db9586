/** Parcels and pallets that are let go, fall, and are scored against targets on the ground. */
@NullMarked
package fulmar.systems.airdrop;

import org.jspecify.annotations.NullMarked;
