/** Fires that spread over the land, and the water that an aircraft scoops up to drop on them. */
@NullMarked
package fulmar.systems.wildfire;

import org.jspecify.annotations.NullMarked;
