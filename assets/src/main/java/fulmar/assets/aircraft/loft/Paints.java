package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.Emblem;
import fulmar.assets.aircraft.AircraftSpec.Livery;
import fulmar.assets.aircraft.AircraftSpec.Scheme;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;

/** The materials of one aircraft. */
final class Paints {
  static final Material STEEL = Material.metal(Color.grey(0.6f));
  static final Material CHROME = Material.metal(Color.grey(0.8f)).withRoughness(0.14f);

  /** Metal that exhaust has heated. */
  static final Material BURNT = Material.metal(new Color(0.2f, 0.16f, 0.13f)).withRoughness(0.45f);

  /** Working parts, whose colours are in their vertices. */
  static final Material SATIN = new Material(Color.WHITE, 0.42f, 0, 0, 0, 1);

  /** The vertex colour of the depths of a duct. */
  static final Color SOOT = Color.grey(0.01f);

  static final Material SEAM = Material.matte(Color.grey(0.02f)).withOpacity(0.7f);
  static final Material FAINT_SEAM = SEAM.withOpacity(0.32f);

  /** The vertex colour of the walls of a gap, which little light reaches. */
  static final Color GAP = Color.grey(0.55f);

  /** The panel that keeps the sun's glare from the pilot, and the boots that shed ice. */
  static final Material DULL_BLACK = Material.matte(Color.grey(0.025f)).withRoughness(0.6f);

  /** The ratio of brightness at which letters are easy to read. */
  private static final float LEGIBLE = 2.4f;

  private record Usual(Scheme scheme, Emblem emblem, int base, int main, int accent) {}

  final Scheme scheme;
  final Emblem emblem;
  final Material base;
  final Material main;
  final Material accent;

  Paints(Livery livery, Family family) {
    Usual usual = usual(family);
    scheme = livery.scheme().orElse(usual.scheme);
    emblem = livery.emblem().orElse(usual.emblem);
    boolean satin = scheme == Scheme.CAMOUFLAGE || family == Family.FIGHTER;
    Color ground = livery.base().orElse(Color.srgb(usual.base));
    base = livery.metal() ? new Material(ground, 0.36f, 0.7f, 0.4f, 0, 1) : paint(ground, satin);
    main = paint(livery.main().orElse(Color.srgb(usual.main)), satin);
    accent = paint(livery.accent().orElse(Color.srgb(usual.accent)), satin);
  }

  /** The paint that stands out best on another, which is the main colour wherever that will do. */
  Material inkOn(Material ground) {
    if (scheme == Scheme.CAMOUFLAGE) {
      return DULL_BLACK;
    }
    if (contrast(main, ground) > LEGIBLE) {
      return main;
    }
    return contrast(base, ground) >= contrast(accent, ground) ? base : accent;
  }

  private static float contrast(Material one, Material other) {
    float ratio = brightness(one.color()) / brightness(other.color());
    return Math.max(ratio, 1 / ratio);
  }

  private static float brightness(Color color) {
    return 0.05f + 0.21f * color.red() + 0.72f * color.green() + 0.07f * color.blue();
  }

  private static Material paint(Color color, boolean satin) {
    return satin ? new Material(color, 0.5f, 0, 0.15f, 0, 1) : Material.paint(color);
  }

  private static Usual usual(Family family) {
    int white = 0xe4e4e0;
    return switch (family) {
      case CABIN -> new Usual(Scheme.SWEEP, Emblem.BIRD, white, 0x1f4f96, 0x9aa3ab);
      case TOURER -> new Usual(Scheme.RIBBONS, Emblem.NONE, white, 0x8c1c24, 0xb89a5a);
      case BUSH -> new Usual(Scheme.FLASH, Emblem.NONE, white, 0xb5231a, 0x24272c);
      case WORKHORSE -> new Usual(Scheme.CHEATLINE, Emblem.FEATHER, white, 0x1d5c38, 0xdca21e);
      case DUSTER -> new Usual(Scheme.FLASH, Emblem.NONE, 0xe3b81e, 0x1c3c82, white);
      case AEROBATIC -> new Usual(Scheme.SUNBURST, Emblem.NONE, white, 0x1c48a8, 0xe08a14);
      case WARBIRD -> new Usual(Scheme.SQUADRON, Emblem.BIRD, 0x717c62, 0x1c2c50, 0xdcb428);
      case GLIDER -> new Usual(Scheme.TIPS, Emblem.NONE, white, 0xc4281c, 0x3a4048);
      case BOAT -> new Usual(Scheme.SLASH, Emblem.WAVES, white, 0xd2451a, 0x1c3c72);
      case UTILITY -> new Usual(Scheme.CHEATLINE, Emblem.SUN, white, 0xb02a1e, 0x30343a);
      case REGIONAL -> new Usual(Scheme.SASH, Emblem.FEATHER, white, 0x1f7a48, 0x9cc43c);
      case FREIGHTER -> new Usual(Scheme.CAMOUFLAGE, Emblem.STAR, 0x7c8468, 0x465238, 0xd2c8a0);
      case EXECUTIVE -> new Usual(Scheme.RIBBONS, Emblem.NONE, white, 0x16284e, 0x9aa3ab);
      case AIRLINER -> new Usual(Scheme.SASH, Emblem.SUN, white, 0x1a4c9c, 0xe8b020);
      case WIDE_BODY -> new Usual(Scheme.CHEATLINE, Emblem.WAVES, white, 0x1268a8, 0x16284e);
      case FIGHTER -> new Usual(Scheme.SQUADRON, Emblem.STAR, 0x939ca4, 0x4c565f, 0xb5231a);
    };
  }
}
