package fulmar.assets.landmarks;

import fulmar.assets.content.Id;

/**
 * A sight. Its name is the translation of {@code landmark.ID}.
 *
 * @param id the name of its file under {@code landmarks/}
 * @param x east position
 * @param z south position
 */
public record Landmark(Id id, Id island, double x, double z) {}
