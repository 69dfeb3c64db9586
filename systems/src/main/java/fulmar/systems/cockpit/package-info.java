/** Shows the inside of the player's aircraft while the camera is in it, and works its panel. */
@NullMarked
package fulmar.systems.cockpit;

import org.jspecify.annotations.NullMarked;
