package fulmar.assets.airports;

/**
 * A place to park or to moor.
 *
 * @param x east position of the aircraft's middle
 * @param z south position of the aircraft's middle
 * @param heading where its nose points, in radians clockwise from north
 * @param span the widest wing that fits, in metres
 */
public record Stand(double x, double z, double heading, double span) {}
