package fulmar.assets.sound;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.internal.Blades;
import java.util.Locale;
import java.util.Optional;

/**
 * How an aircraft's engines sound. Three loops, made at three speeds, are bent to the speed of the
 * moment by {@link #pitch} and blended by {@link #gain}. Aircraft with equal voices share clips.
 *
 * @param blades on the propeller; zero for a jet
 * @param several whether there are two or more engines, which beat against each other
 */
public record EngineVoice(Type type, int blades, boolean several) {
  private static final double SIX_CYLINDER_WATTS = 160_000;
  private static final double TWELVE_CYLINDER_WATTS = 300_000;
  private static final double LARGE_TURBOPROP_WATTS = 1_200_000;
  private static final double AIRLINER_NEWTONS = 45_000;
  private static final double WIDE_BODY_NEWTONS = 170_000;

  /** The power at which the cruise loop is heard alone. */
  private static final double CRUISE_POWER = 0.45;

  /** A sort of engine, with the revolutions a minute of its crankshaft, propeller or fan. */
  public enum Type {
    FLAT_FOUR(780, 2700),
    FLAT_SIX(750, 2700),
    RADIAL(630, 2250),
    V12(780, 3000),
    SMALL_TURBOPROP(1200, 2100),
    LARGE_TURBOPROP(720, 1200),
    SMALL_TURBOFAN(3600, 10_800),
    TURBOFAN(1560, 5100),
    LARGE_TURBOFAN(1080, 3420),
    FIGHTER(4800, 10_200);

    private final int idleRpm;
    private final int fullRpm;

    Type(int idleRpm, int fullRpm) {
      this.idleRpm = idleRpm;
      this.fullRpm = fullRpm;
    }
  }

  /** One of a voice's clips. */
  public enum Layer {
    /** A loop of the engine ticking over. */
    IDLE,
    /** A loop at part power. */
    CRUISE,
    /** A loop at full power. */
    FULL,
    /** A loop to add for reverse thrust, or for a fighter's afterburner. */
    ROAR,
    /** From rest to idle, into which it fades over its last second. */
    START,
    /** From idle to rest. */
    STOP,
    /** From part power to rest, with bangs. */
    FAILURE;

    /** Whether it is played round and round. */
    public boolean loops() {
      return compareTo(ROAR) <= 0;
    }

    /** Returns the power at which the engine runs in it. */
    double power() {
      return switch (this) {
        case IDLE, START, STOP -> 0;
        case CRUISE, FAILURE -> CRUISE_POWER;
        case FULL, ROAR -> 1;
      };
    }
  }

  /** Checks that a propeller has blades. */
  public EngineVoice {
    boolean jet =
        switch (type) {
          case SMALL_TURBOFAN, TURBOFAN, LARGE_TURBOFAN, FIGHTER -> true;
          default -> false;
        };
    if (!jet && blades < 1) {
      throw new IllegalArgumentException(type + " turns a propeller, which needs blades");
    }
  }

  /** Returns the voice that suits an aircraft's figures, unless it has no engine. */
  public static Optional<EngineVoice> of(AircraftSpec spec) {
    Airframe airframe = Airframe.of(spec);
    if (airframe.engines().isEmpty()) {
      return Optional.empty();
    }
    AircraftSpec.Engines engines = spec.engines();
    double watts = engines.power();
    Type flat = watts < SIX_CYLINDER_WATTS ? Type.FLAT_FOUR : Type.FLAT_SIX;
    Type type =
        switch (airframe.engines().getFirst().cowling()) {
          case FLAT, NONE -> flat;
          case RADIAL -> Type.RADIAL;
          case INLINE -> watts < TWELVE_CYLINDER_WATTS ? flat : Type.V12;
          case TURBINE ->
              watts < LARGE_TURBOPROP_WATTS ? Type.SMALL_TURBOPROP : Type.LARGE_TURBOPROP;
          case DUCT -> jet(airframe.hull().family(), engines.thrust());
        };
    int blades = engines.kind().hasPropeller() ? Blades.of(spec) : 0;
    return Optional.of(new EngineVoice(type, blades, engines.count() > 1));
  }

  private static Type jet(Hull.Family family, double newtons) {
    if (family == Hull.Family.FIGHTER) {
      return Type.FIGHTER;
    }
    if (newtons < AIRLINER_NEWTONS) {
      return Type.SMALL_TURBOFAN;
    }
    return newtons < WIDE_BODY_NEWTONS ? Type.TURBOFAN : Type.LARGE_TURBOFAN;
  }

  /** Returns a layer's name in files, such as {@code flat-four-idle}. */
  public String id(Layer layer) {
    return (type + "-" + layer).toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns the revolutions a minute at a power from 0 to 1. */
  public double rpm(double power) {
    double share = Math.clamp(power, 0, 1);
    // Absorbed power grows faster than speed, so the first of the throttle adds the most.
    return type.idleRpm + (type.fullRpm - type.idleRpm) * share * (1.5 - 0.5 * share);
  }

  /** Returns the multiple of its own speed at which a layer is played, at a power from 0 to 1. */
  public double pitch(Layer layer, double power) {
    return switch (layer) {
      case IDLE -> rpm(power) / rpm(0);
      case CRUISE -> rpm(power) / rpm(CRUISE_POWER);
      case FULL -> rpm(power) / rpm(1);
      case ROAR, START, STOP, FAILURE -> 1;
    };
  }

  /** Returns a layer's gain at a power from 0 to 1. The clips themselves grow with power. */
  public double gain(Layer layer, double power) {
    double lower = Math.clamp(power / (0.7 * CRUISE_POWER), 0, 1);
    double upper = Math.clamp((power - CRUISE_POWER) / (1 - CRUISE_POWER), 0, 1);
    return switch (layer) {
      case IDLE -> Math.sqrt(1 - lower);
      case CRUISE -> Math.sqrt(lower * (1 - upper));
      case FULL -> Math.sqrt(upper);
      case ROAR, START, STOP, FAILURE -> 1;
    };
  }

  /** Synthesises a layer. Nothing is cached. */
  public Clip make(Layer layer) {
    return Recipes.make(this, layer);
  }
}
