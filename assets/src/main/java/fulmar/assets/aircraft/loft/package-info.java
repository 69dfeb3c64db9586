/**
 * Builds an aircraft's 3D model from its file. {@link fulmar.assets.aircraft.loft.Loft} is the way
 * in; each other class makes one assembly, on the geometry that the flight model also uses.
 */
@NullMarked
package fulmar.assets.aircraft.loft;

import org.jspecify.annotations.NullMarked;
