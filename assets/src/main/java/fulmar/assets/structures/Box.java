package fulmar.assets.structures;

/**
 * An upright, solid block.
 *
 * @param x east position of its middle
 * @param z south position of its middle
 * @param heading radians clockwise from north
 * @param length metres along the heading
 * @param width metres across
 * @param bottom metres above the sea
 * @param top metres above the sea
 */
public record Box(
    double x, double z, double heading, double length, double width, double bottom, double top) {}
