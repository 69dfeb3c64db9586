package fulmar.assets.plants;

/**
 * A plant before it is packed.
 *
 * @param look as {@link Look} packs it
 */
record Seedling(double x, double y, double z, int look) {}
