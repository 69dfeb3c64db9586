package fulmar.assets.world;

import fulmar.assets.content.Id;

/**
 * A named camera.
 *
 * @param id the name of its file under {@code views/}
 * @param x east position
 * @param y metres above the sea
 * @param z south position
 * @param heading radians clockwise from north
 * @param pitch radians above the horizon
 * @param timeOfDay seconds after midnight at which the view looks best
 */
public record Viewpoint(
    Id id, double x, double y, double z, double heading, double pitch, double timeOfDay) {}
