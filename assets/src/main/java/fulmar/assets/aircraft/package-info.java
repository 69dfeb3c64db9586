/**
 * An aircraft as data. {@link fulmar.assets.aircraft.AircraftSpec} is what its file says, and
 * {@link fulmar.assets.aircraft.Airframe} is the geometry estimated from that, which the flight
 * model and the 3D model share.
 *
 * <p>Units are SI. Body axes are x right, y up and -z forward, from the centre of mass.
 */
@NullMarked
package fulmar.assets.aircraft;

import org.jspecify.annotations.NullMarked;
