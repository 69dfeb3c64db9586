package fulmar.assets.airports.internal;

import fulmar.assets.plots.internal.Footprint;

/**
 * Where a file puts a structure, and how large it makes it.
 *
 * @param x east position of its middle
 * @param z south position of its middle
 * @param heading where its front faces, in radians clockwise from north
 * @param width metres along its front
 */
record Site(
    Structure structure,
    double x,
    double z,
    double heading,
    double width,
    double depth,
    double height) {
  Footprint footprint() {
    return Footprint.of(x, z, heading, depth, width);
  }
}
