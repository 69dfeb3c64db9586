/** Airports, seaplane docks and the carrier, with their runways. */
@NullMarked
package fulmar.assets.airports;

import org.jspecify.annotations.NullMarked;
