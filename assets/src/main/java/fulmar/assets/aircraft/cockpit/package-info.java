/**
 * Builds what a pilot sees from the seat, to fit any airframe. {@link
 * fulmar.assets.aircraft.cockpit.Cockpit} is the way in, and {@link
 * fulmar.assets.aircraft.cockpit.Readouts} are the channels that work its instruments and controls.
 */
@NullMarked
package fulmar.assets.aircraft.cockpit;

import org.jspecify.annotations.NullMarked;
