package fulmar.assets.plants;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Color;
import fulmar.assets.terrain.Biome;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A kind of plant, or of rock or small prop. Its {@code toString} covers every figure, so it can go
 * into a cache key.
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
    return shape.form().kind();
  }

  /** What a species counts as. */
  public enum Kind {
    TREE,
    BUSH,
    ROCK,
    /** A small thing that lies about, such as a log or a bale. */
    PROP;

    /** Returns whether it has leaves, and moves in the wind. */
    public boolean living() {
      return this == TREE || this == BUSH;
    }
  }

  /** The rule by which a model is grown. */
  public enum Form {
    /** A bare curved stem under a burst of fronds. */
    PALM(Kind.TREE),
    /** Forking limbs under a billowing dome. */
    DOME(Kind.TREE),
    /** A tall bole under flat, separate tiers. */
    UMBRELLA(Kind.TREE),
    /** One leader through an upright crown, from a poplar's plume to a lime's oval. */
    COLUMN(Kind.TREE),
    /** Whorls of drooping boughs that narrow to a point. */
    SPIRE(Kind.TREE),
    /** A bare trunk, and flat clumps of needles on crooked limbs. */
    PINE(Kind.TREE),
    /** A mound of leaves down to the ground. */
    BUSH(Kind.BUSH),
    /** A length of hedge, along model x. */
    HEDGE(Kind.BUSH),
    /** A worn stone, with smaller ones about it. */
    BOULDER(Kind.ROCK),
    /** Tilted slabs of bedrock. */
    OUTCROP(Kind.ROCK),
    /** A fallen trunk, along model x. */
    LOG(Kind.PROP),
    /** Round bales on their sides. */
    BALE(Kind.PROP);

    private final Kind kind;

    Form(Kind kind) {
      this.kind = kind;
    }

    /** Returns what a species of this form counts as. */
    public Kind kind() {
      return kind;
    }
  }

  /**
   * The size of a typical one, in metres.
   *
   * @param crownRadius of what is not a tree, the radius of the whole
   * @param crownBase the height of the lowest leaves
   * @param lean how far the crown of the most bent variant stands from the foot, along model x
   */
  public record Shape(
      Form form, float height, float crownRadius, float crownBase, float trunkRadius, float lean) {
    /** Returns how far one variant's crown stands from its foot, along model x. */
    public float lean(int variant) {
      return lean * (variant + 1) / VARIANTS;
    }

    /** Returns the furthest that any variant reaches to the side of its foot. */
    public float reach() {
      return crownRadius + lean;
    }

    /** Returns how far it reaches along model z, which is less if it is a hedge or a log. */
    public float halfWidth() {
      boolean lying = form == Form.HEDGE || form == Form.LOG;
      return lying ? Math.min(0.45f * height, crownRadius) : reach();
    }
  }

  /**
   * Colours and leaves.
   *
   * @param leaf of a rock, its lichen; of a prop, its cut ends
   * @param bark of a rock or a prop, its main colour
   * @param leafSize the length of one sprig as a share of a leaf card's width
   * @param blossomShare the share of sprigs that are in flower
   */
  public record Foliage(
      Color leaf, Color bark, Color blossom, float leafSize, float blossomShare) {}

  /**
   * Where a species grows. Each share is the part of all planting sites that it would fill on
   * ground that suits it.
   *
   * @param biomes where it is found, wild or planted
   * @param altitude metres above sea level
   * @param shore metres inland
   * @param maxSlope radians
   * @param standSize the width of its stands in metres, or 0 if it grows singly
   * @param grounds its shares of particular kinds of ground, besides those of forest, edge and open
   * @param planted how often people plant it for each purpose, against the biome's other species
   */
  public record Niche(
      List<Biome> biomes,
      Range moisture,
      Range altitude,
      Range shore,
      float maxSlope,
      float standSize,
      float forestShare,
      float edgeShare,
      float openShare,
      Map<Habitat.Ground, Float> grounds,
      Map<Planting.Kind, Float> planted) {
    /** Copies the list and the maps, in an order that never varies. */
    public Niche {
      biomes = List.copyOf(biomes);
      grounds = Collections.unmodifiableMap(new TreeMap<>(grounds));
      planted = Collections.unmodifiableMap(new TreeMap<>(planted));
    }
  }

  /** Limits that a species never passes, and thins out towards. Either may be infinite. */
  public record Range(float min, float max) {}
}
