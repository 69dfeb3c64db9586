package fulmar.assets.roads;

import fulmar.assets.content.Id;

/**
 * A bridge that a road file names. Its crown stays where the file puts it, whatever the land does.
 *
 * @param x the crown's east position
 * @param z its south position
 * @param heading the direction of the deck, in radians clockwise from north
 */
public record Bridge(Id id, double x, double z, double heading) {}
