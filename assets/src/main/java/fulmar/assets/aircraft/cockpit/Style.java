package fulmar.assets.aircraft.cockpit;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.mesh.Color;

/**
 * How one type's cockpit is fitted out.
 *
 * @param upper the lining above the sills
 * @param lower the lining below them
 * @param accent the livery's main colour, for stripes and piping
 * @param glass whether it has displays in place of dials
 * @param engines those that have a gauge
 */
record Style(
    Color panel,
    Color upper,
    Color lower,
    Color seats,
    Color accent,
    Grip grip,
    boolean glass,
    boolean turbine,
    int engines,
    boolean retractable,
    String registration) {

  /** What the pilot steers with. */
  enum Grip {
    /** On a shaft through the panel. */
    YOKE,
    /** A yoke on a column from the floor. */
    COLUMN,
    STICK,
    SIDESTICK
  }

  private record Scheme(int panel, int upper, int lower, int seats, Grip grip) {}

  static Style of(AircraftSpec spec, Airframe airframe) {
    Family family = airframe.hull().family();
    Scheme scheme = scheme(family);
    EngineKind kind = spec.engines().kind();
    return new Style(
        Color.srgb(scheme.panel),
        Color.srgb(scheme.upper),
        Color.srgb(scheme.lower),
        Color.srgb(scheme.seats),
        spec.livery().main().orElse(Color.srgb(scheme.seats)),
        airframe.hull().skiff() ? Grip.YOKE : scheme.grip,
        kind == EngineKind.JET || family == Family.REGIONAL,
        kind != EngineKind.PISTON,
        Math.min(Readouts.ENGINES, spec.engines().count()),
        spec.retractable(),
        spec.livery().registration());
  }

  private static Scheme scheme(Family family) {
    return switch (family) {
      case CABIN -> new Scheme(0x8d9196, 0xd6cfc0, 0x9c8c76, 0xa8744a, Grip.YOKE);
      case TOURER -> new Scheme(0xa89c88, 0xdcd6ca, 0x77695a, 0xcdbb9c, Grip.YOKE);
      case BUSH -> new Scheme(0x4c4f52, 0xb9b6ac, 0x85878a, 0x7a4a2c, Grip.STICK);
      case WORKHORSE -> new Scheme(0xb8ae94, 0xc9c6b6, 0x5f7470, 0x8a3a2a, Grip.YOKE);
      case DUSTER -> new Scheme(0x8a6242, 0x77807a, 0x77807a, 0x5c3c26, Grip.STICK);
      case AEROBATIC -> new Scheme(0x404348, 0x8b8f95, 0x8b8f95, 0x34363a, Grip.STICK);
      case WARBIRD -> new Scheme(0x3e403e, 0x66764e, 0x66764e, 0x6a4a2c, Grip.STICK);
      case GLIDER -> new Scheme(0x5b6066, 0xc9ccce, 0x9aa0a6, 0x3c5878, Grip.STICK);
      case BOAT -> new Scheme(0x70787e, 0xb4b8b6, 0x7d8588, 0x9c3424, Grip.COLUMN);
      case UTILITY -> new Scheme(0x55585c, 0xc6c2b6, 0x83878a, 0x4a5668, Grip.COLUMN);
      case REGIONAL -> new Scheme(0x6c7378, 0xbcc0c2, 0x858b90, 0x3e5670, Grip.COLUMN);
      case FREIGHTER -> new Scheme(0x5f8c88, 0x9fa89c, 0x6c7a6c, 0x6a6a48, Grip.COLUMN);
      case EXECUTIVE -> new Scheme(0x45474c, 0xdad2c2, 0x6e5644, 0xd2c2a4, Grip.COLUMN);
      case AIRLINER -> new Scheme(0x70879a, 0xb7c0c8, 0x8493a0, 0x39465e, Grip.SIDESTICK);
      case WIDE_BODY -> new Scheme(0x8c765e, 0xcabfa8, 0x9a886e, 0xb8ab94, Grip.COLUMN);
      case FIGHTER -> new Scheme(0x565c62, 0x767e85, 0x767e85, 0x4e5640, Grip.STICK);
    };
  }
}
