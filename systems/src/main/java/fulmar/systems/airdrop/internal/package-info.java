/** What all that is let go from an aircraft shares: its fall, the sight, and a pilot's run-in. */
@NullMarked
package fulmar.systems.airdrop.internal;

import org.jspecify.annotations.NullMarked;
