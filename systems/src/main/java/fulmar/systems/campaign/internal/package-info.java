/** What the campaign shares with the title, the pause menu and the beacons. No part of the API. */
@NullMarked
package fulmar.systems.campaign.internal;

import org.jspecify.annotations.NullMarked;
