package fulmar.assets.terrain;

import fulmar.assets.content.Id;

/**
 * An island, with its islets. Its name is the translation of {@code island.ID}.
 *
 * @param id the name of its file under {@code islands/}
 * @param x east position of the middle of its land
 * @param z south position of the middle of its land
 * @param area square metres above the sea
 */
public record Island(Id id, Biome biome, double x, double z, double area) {}
