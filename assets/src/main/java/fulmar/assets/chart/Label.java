package fulmar.assets.chart;

/**
 * Where a feature's text goes, in pixels.
 *
 * @param x the middle of the text
 * @param y the middle of its capitals
 * @param size the height of an em
 * @param width the room that it was given
 */
public record Label(Feature feature, double x, double y, double size, double width) {}
