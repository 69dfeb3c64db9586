package fulmar.assets.plants;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Color;

/**
 * A kind of plant. Its {@code toString} covers every figure, so it can go into a cache key.
 *
 * @param seed makes its shapes and its stands its own
 */
public record Species(long seed, Shape shape, Foliage foliage, Niche niche) {
  /** How many differently grown models each species has. */
  public static final int VARIANTS = 3;

  /** Reads every mod's {@code plants} folder. */
  public static Catalog<Species> load(Mods mods) {
    return Catalog.load(mods, "plants", "plant", (_, file) -> SpeciesFile.read(file));
  }

  /** Returns what it counts as. */
  public Kind kind() {
    return shape.height() < 6 ? Kind.BUSH : Kind.TREE;
  }

  /** What a species counts as. */
  public enum Kind {
    TREE,
    BUSH,
    ROCK,
    /** A small thing that lies about, such as a log or a bale. */
    PROP
  }

  /** The rule by which a plant is grown. */
  public enum Form {
    /** A bare curved stem under a burst of fronds. */
    PALM,
    /** Forking limbs under a billowing dome. */
    DOME,
    /** A tall bole under flat, separate tiers. */
    UMBRELLA
  }

  /**
   * The size of a typical plant, in metres.
   *
   * @param crownBase the height of the lowest leaves
   * @param lean how far the crown of the most bent variant stands from the foot, along model x
   */
  public record Shape(
      Form form, float height, float crownRadius, float crownBase, float trunkRadius, float lean) {
    /** Returns how far one variant's crown stands from its foot, along model x. */
    public float lean(int variant) {
      return lean * (variant + 1) / VARIANTS;
    }
  }

  /**
   * Colours and leaves.
   *
   * @param leafSize the length of one sprig as a share of a leaf card's width
   * @param blossomShare the share of sprigs that are in flower
   */
  public record Foliage(
      Color leaf, Color bark, Color blossom, float leafSize, float blossomShare) {}

  /**
   * Where a species grows. The three shares are the part of all planting sites that it would fill
   * on ground that suits it.
   *
   * @param altitude metres above sea level
   * @param shore metres inland
   * @param maxSlope radians
   * @param standSize the width of its stands in metres, or 0 if it grows singly
   */
  public record Niche(
      Range moisture,
      Range altitude,
      Range shore,
      float maxSlope,
      float standSize,
      float forestShare,
      float edgeShare,
      float openShare) {}

  /** Limits that a species never passes, and thins out towards. Either may be infinite. */
  public record Range(float min, float max) {}
}
