/**
 * What the player sees of keyboards, gamepads, sticks and touch screens: the screens that rebind
 * actions, the controls and cues drawn over the game, and the rumble of flight.
 */
@NullMarked
package fulmar.systems.devices;

import org.jspecify.annotations.NullMarked;
