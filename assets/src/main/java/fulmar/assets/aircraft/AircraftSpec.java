package fulmar.assets.aircraft;

import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * What an aircraft's file says, in SI units. At least one of the two stall speeds is present.
 *
 * @param cruiseSpeed true airspeed at cruise power
 * @param cruiseAltitude zero unless the file gives it
 * @param home an airport that it can fly from
 * @param away an airport that it can reach from {@code home}
 */
public record AircraftSpec(
    String name,
    WingPosition wing,
    Gear gear,
    boolean retractable,
    double mass,
    double wingArea,
    double span,
    OptionalDouble stallSpeed,
    OptionalDouble stallSpeedFlaps,
    OptionalDouble cruiseSpeed,
    double cruiseAltitude,
    Engines engines,
    Shape shape,
    Design design,
    Livery livery,
    Handling handling,
    Optional<Id> home,
    Optional<Id> away,
    Price price) {

  /** Where the wing meets the fuselage. */
  public enum WingPosition {
    HIGH,
    MID,
    LOW,
    BIPLANE
  }

  /** What the aircraft stands on. */
  public enum Gear {
    TRICYCLE,
    TAILDRAGGER,
    FLOATS,
    HULL
  }

  /** What drives it. */
  public enum EngineKind {
    PISTON,
    TURBOPROP,
    JET,
    NONE;

    /** Whether the engine turns a propeller, and so is rated by its power. */
    public boolean hasPropeller() {
      return this == PISTON || this == TURBOPROP;
    }
  }

  /**
   * The engines, all alike.
   *
   * @param power each one's watts; zero unless it has a propeller
   * @param thrust each one's static newtons; zero unless it is a jet
   */
  public record Engines(EngineKind kind, int count, double power, double thrust) {
    public static final Engines NONE = new Engines(EngineKind.NONE, 0, 0, 0);
  }

  /**
   * Figures that replace the {@link Airframe}'s estimates.
   *
   * @param length of the fuselage
   * @param width of the fuselage
   * @param height of the fuselage, from belly to roof
   * @param taper the wing's tip chord over its root chord
   * @param blades on each propeller
   * @param spats whether fixed wheels wear fairings
   */
  public record Shape(
      OptionalDouble length,
      OptionalDouble width,
      OptionalDouble height,
      OptionalDouble taper,
      OptionalDouble sweep,
      OptionalDouble dihedral,
      OptionalInt blades,
      boolean spats) {
    public static final Shape ESTIMATED =
        new Shape(
            OptionalDouble.empty(),
            OptionalDouble.empty(),
            OptionalDouble.empty(),
            OptionalDouble.empty(),
            OptionalDouble.empty(),
            OptionalDouble.empty(),
            OptionalInt.empty(),
            false);
  }

  /**
   * Choices that replace those which the figures suggest.
   *
   * @param cowling of a piston engine
   * @param rearEngines whether a pair of jets is on the fuselage, not under the wing
   * @param hook whether it has an arresting hook
   */
  public record Design(
      Optional<Hull.Family> fuselage,
      Optional<Cowling> cowling,
      Optional<Layout.Plan> plan,
      Optional<Layout.Tips> tips,
      Optional<Layout.Tail> tail,
      Optional<Boolean> struts,
      Optional<Boolean> rearEngines,
      Optional<Boolean> hook) {}

  /**
   * The paint. What is absent is what its sort of aircraft usually wears.
   *
   * @param base the ground colour
   * @param main the colour of the large shapes
   * @param accent that of the stripes
   * @param metal whether the ground is polished metal
   * @param title the owner's name, on the fuselage
   */
  public record Livery(
      Optional<Color> base,
      Optional<Color> main,
      Optional<Color> accent,
      boolean metal,
      Optional<Scheme> scheme,
      Optional<Emblem> emblem,
      String title,
      String registration) {}

  /** How the colours are laid out. */
  public enum Scheme {
    /** Rises from the chin to take in the whole tail. */
    SWEEP,
    /** A lightning stripe from nose to tail. */
    FLASH,
    /** Bold bars across the wings and the tail cone. */
    BARS,
    /** Rays that spread from the nose and the wing roots. */
    SUNBURST,
    /** Roundels, and a coloured nose and tail. */
    SQUADRON,
    /** Only the nose, the tips and the rudder. */
    TIPS,
    /** A band along the windows. */
    CHEATLINE,
    /** A dark belly and fin. */
    BELLY,
    /** The fin's colour, carried down across the fuselage. */
    SASH,
    /** Two ribbons that wave from the chin to the fin. */
    RIBBONS,
    /** A dark back and a bright beak. */
    CAPE,
    /** A diagonal band behind the cockpit, and a coloured keel. */
    SLASH,
    /** Patches of two colours. */
    CAMOUFLAGE
  }

  /** What is on the fin. */
  public enum Emblem {
    NONE,
    BIRD,
    SUN,
    WAVES,
    CHEVRONS,
    STAR,
    FEATHER
  }

  /** The power of each control, as a multiple of what is usual for the class. */
  public record Handling(double roll, double pitch, double yaw) {
    public static final Handling USUAL = new Handling(1, 1, 1);
  }

  /** The span squared over the wing's area. */
  public double aspectRatio() {
    return span * span / wingArea;
  }
}
