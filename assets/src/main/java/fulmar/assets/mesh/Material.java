package fulmar.assets.mesh;

/**
 * How a surface takes light. Start from one of the factories.
 *
 * @param color multiplied by the mesh's vertex colours
 * @param roughness from 0, a mirror, to 1, chalk
 * @param metallic 1 for bare metal, 0 for anything else
 * @param clearCoat the strength, from 0 to 1, of a glossy layer on top
 * @param emission the light given off, as a multiple of the colour; 1 is as bright as sunlit paper
 * @param opacity below 1, what is behind shows through and no shadow is cast
 * @param grain what it is seen to be built of
 */
public record Material(
    Color color,
    float roughness,
    float metallic,
    float clearCoat,
    float emission,
    float opacity,
    Grain grain) {

  /** A pattern of true size on a prop's surface. It keeps the average colour, and fades to it. */
  public enum Grain {
    /** Only the stains of the weather, which are stronger the rougher it is. */
    PLAIN,
    /** Courses of stone blocks. */
    MASONRY,
    /** Rows of tiles, slates or shingles, on a slope. */
    TILES,
    /** Upright boards, or the ribs of sheet metal. */
    BOARDS,
    /** Beds and joints of natural rock. */
    ROCK,
    /** Steel plates, streaked with rust. */
    RUST
  }

  /** A material of plain grain. */
  public Material(
      Color color,
      float roughness,
      float metallic,
      float clearCoat,
      float emission,
      float opacity) {
    this(color, roughness, metallic, clearCoat, emission, opacity, Grain.PLAIN);
  }

  /** Plaster, concrete, wood or cloth. */
  public static Material matte(Color color) {
    return new Material(color, 0.85f, 0, 0, 0, 1);
  }

  /** Glossy paint under a clear coat. */
  public static Material paint(Color color) {
    return new Material(color, 0.45f, 0, 0.75f, 0, 1);
  }

  /** Bare, brushed metal. */
  public static Material metal(Color color) {
    return new Material(color, 0.3f, 1, 0, 0, 1);
  }

  /** A tyre. */
  public static Material rubber() {
    return new Material(Color.grey(0.022f), 0.75f, 0, 0, 0, 1);
  }

  /** A dark window that mirrors the sky. */
  public static Material glass() {
    return new Material(new Color(0.008f, 0.014f, 0.02f), 0.06f, 0, 1, 0, 1);
  }

  /** A lamp or a marker that shines by itself. */
  public static Material glow(Color color, float emission) {
    return new Material(color, 0.4f, 0, 0, emission, 1);
  }

  /** This material with another roughness. */
  public Material withRoughness(float newRoughness) {
    return new Material(color, newRoughness, metallic, clearCoat, emission, opacity, grain);
  }

  /** This material with another opacity. */
  public Material withOpacity(float newOpacity) {
    return new Material(color, roughness, metallic, clearCoat, emission, newOpacity, grain);
  }

  /** This material with another grain. */
  public Material withGrain(Grain newGrain) {
    return new Material(color, roughness, metallic, clearCoat, emission, opacity, newGrain);
  }
}
