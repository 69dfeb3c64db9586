/**
 * Reads an aircraft's file, and estimates the geometry that the flight model and the 3D model
 * share. No part of the API.
 */
@NullMarked
package fulmar.assets.aircraft.internal;

import org.jspecify.annotations.NullMarked;
