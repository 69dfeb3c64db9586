package fulmar.assets.aircraft;

import fulmar.assets.aircraft.AircraftSpec.Design;
import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.AircraftSpec.Gear;
import fulmar.assets.aircraft.AircraftSpec.WingPosition;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.Layout.Plan;
import fulmar.assets.aircraft.Layout.Tail;
import fulmar.assets.aircraft.Layout.Tips;

/** Tells from an aircraft's figures what sort it is, wherever its file does not say. */
final class Classing {
  // The heaviest of each sort, in kg.
  private static final double MICROLIGHT = 650;
  private static final double TWO_SEATER = 1050;
  private static final double FOUR_SEATER = 1750;
  private static final double LIGHT = 3300;
  private static final double COMMUTER = 9000;
  private static final double REGIONAL = 32_000;
  private static final double FIGHTER = 45_000;
  private static final double NARROW_BODY = 190_000;

  private static final double SOARING_ASPECT_RATIO = 14;
  private static final double BRACED_ASPECT_RATIO = 11.5;
  private static final double FIGHTING_ASPECT_RATIO = 5.5;

  /** Newtons for each kilogram that no transport has. */
  private static final double FIGHTING_THRUST = 6;

  /** Watts for each kilogram, and in all, that mark a piston fighter. */
  private static final double FIGHTING_POWER = 200;

  private static final double FIGHTING_WATTS = 480_000;

  /** Watts that opposed cylinders do not give. */
  private static final double RADIAL_WATTS = 320_000;

  private Classing() {}

  static Family family(AircraftSpec spec) {
    return spec.design().fuselage().orElseGet(() -> usualFamily(spec));
  }

  private static Family usualFamily(AircraftSpec spec) {
    if (spec.gear() == Gear.HULL) {
      return Family.BOAT;
    }
    boolean soars = spec.aspectRatio() > SOARING_ASPECT_RATIO && spec.mass() < FOUR_SEATER;
    if (soars || spec.engines().kind() == EngineKind.NONE) {
      return spec.mass() < FOUR_SEATER ? Family.GLIDER : Family.UTILITY;
    }
    if (spec.engines().kind() == EngineKind.JET) {
      return jet(spec);
    }
    return spec.engines().count() == 1 && spec.mass() < COMMUTER ? single(spec) : multiple(spec);
  }

  private static Family jet(AircraftSpec spec) {
    int count = spec.engines().count();
    boolean fierce = count * spec.engines().thrust() > FIGHTING_THRUST * spec.mass();
    boolean stubby = spec.aspectRatio() < FIGHTING_ASPECT_RATIO + (count == 1 ? 1 : 0);
    if (count <= 2 && spec.mass() < FIGHTER && (fierce || stubby)) {
      return Family.FIGHTER;
    }
    if (spec.mass() < REGIONAL) {
      return spec.wing() == WingPosition.HIGH && spec.mass() > COMMUTER
          ? Family.REGIONAL
          : Family.EXECUTIVE;
    }
    if (spec.wing() == WingPosition.HIGH) {
      return Family.FREIGHTER;
    }
    return count >= 4 && spec.mass() > NARROW_BODY ? Family.WIDE_BODY : Family.AIRLINER;
  }

  private static Family single(AircraftSpec spec) {
    double mass = spec.mass();
    double power = spec.engines().power();
    boolean taildragger = spec.gear() == Gear.TAILDRAGGER;
    if (spec.wing() == WingPosition.BIPLANE) {
      return mass < TWO_SEATER ? Family.AEROBATIC : mass < LIGHT ? Family.DUSTER : Family.WORKHORSE;
    }
    if (spec.wing() == WingPosition.HIGH) {
      boolean bush = mass < MICROLIGHT || (taildragger && mass < TWO_SEATER);
      return bush ? Family.BUSH : mass < FOUR_SEATER ? Family.CABIN : Family.WORKHORSE;
    }
    boolean military = taildragger || spec.engines().kind() == EngineKind.PISTON || mass < LIGHT;
    if (spec.retractable() && military && power > Math.max(FIGHTING_WATTS, FIGHTING_POWER * mass)) {
      return Family.WARBIRD;
    }
    if (taildragger && mass > FOUR_SEATER) {
      return spec.retractable() ? Family.WARBIRD : Family.DUSTER;
    }
    if (mass > LIGHT) {
      return Family.EXECUTIVE;
    }
    boolean sporting = taildragger || mass < MICROLIGHT || spec.wing() == WingPosition.MID;
    return sporting ? Family.AEROBATIC : Family.TOURER;
  }

  private static Family multiple(AircraftSpec spec) {
    boolean high = spec.wing() == WingPosition.HIGH || spec.wing() == WingPosition.BIPLANE;
    if (spec.mass() < (high ? FOUR_SEATER : LIGHT)) {
      return high ? Family.CABIN : Family.TOURER;
    }
    if (spec.mass() < COMMUTER) {
      return high ? Family.UTILITY : Family.EXECUTIVE;
    }
    return spec.mass() < REGIONAL ? Family.REGIONAL : high ? Family.FREIGHTER : Family.AIRLINER;
  }

  static Cowling cowling(AircraftSpec spec, Family family) {
    return switch (spec.engines().kind()) {
      case NONE -> Cowling.NONE;
      case JET -> Cowling.DUCT;
      case TURBOPROP -> Cowling.TURBINE;
      case PISTON -> spec.design().cowling().orElseGet(() -> pistonCowling(spec, family));
    };
  }

  private static Cowling pistonCowling(AircraftSpec spec, Family family) {
    if (family == Family.WARBIRD || family == Family.GLIDER) {
      return Cowling.INLINE;
    }
    boolean round = spec.engines().power() > RADIAL_WATTS || family == Family.DUSTER;
    return round ? Cowling.RADIAL : Cowling.FLAT;
  }

  static Layout layout(AircraftSpec spec, Family family) {
    Design design = spec.design();
    boolean jet = spec.engines().kind() == EngineKind.JET;
    Plan plan =
        switch (family) {
          case FIGHTER -> Plan.STRAKED;
          case AIRLINER, WIDE_BODY, EXECUTIVE -> jet ? Plan.CRANKED : Plan.STRAIGHT;
          default -> Plan.STRAIGHT;
        };
    Tips tips =
        switch (family) {
          case BUSH, DUSTER -> Tips.ROUND;
          case GLIDER, EXECUTIVE -> Tips.WINGLETS;
          case AIRLINER -> jet ? Tips.WINGLETS : Tips.ROUND;
          case WIDE_BODY -> Tips.RAKED;
          default -> spec.wing() == WingPosition.BIPLANE ? Tips.ROUND : Tips.SQUARE;
        };
    boolean rearEngines = EngineLayout.pairsOnTheFuselage(spec, family);
    Tail tail =
        switch (family) {
          case GLIDER, EXECUTIVE -> Tail.T;
          case REGIONAL -> spec.wing() == WingPosition.HIGH ? Tail.T : Tail.CONVENTIONAL;
          case FREIGHTER -> jet ? Tail.T : Tail.CONVENTIONAL;
          case BOAT, UTILITY -> Tail.CRUCIFORM;
          case FIGHTER -> spec.engines().count() > 1 ? Tail.TWIN : Tail.CONVENTIONAL;
          default -> Tail.CONVENTIONAL;
        };
    boolean braced =
        switch (family) {
          case CABIN, BUSH, WORKHORSE, UTILITY ->
              !spec.retractable() && spec.aspectRatio() < BRACED_ASPECT_RATIO;
          default -> false;
        };
    return new Layout(
        design.plan().orElse(plan),
        design.tips().orElse(tips),
        design.tail().orElse(rearEngines ? Tail.T : tail),
        spec.wing() == WingPosition.HIGH && design.struts().orElse(braced));
  }
}
