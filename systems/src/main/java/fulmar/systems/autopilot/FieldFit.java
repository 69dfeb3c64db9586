package fulmar.systems.autopilot;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Catalog;
import fulmar.assets.terrain.Surface;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModel;
import java.util.Comparator;
import java.util.Optional;
import org.joml.Vector2d;

/**
 * How a field suits an aircraft, by the autopilot's own limits.
 *
 * @param run the metres that its take-off takes there; infinite if it would never lift off
 */
public record FieldFit(Verdict verdict, double run) {
  /** The first thing that is wrong, from the gravest to the least. */
  public enum Verdict {
    /** It has no floats, and the field is a water lane. */
    NEEDS_FLOATS,
    /** It has no wheels, and the field is dry. */
    NEEDS_WHEELS,
    /** It has no hook, and the field is a ship. */
    NEEDS_HOOK,
    /** The runway is too short to take off from. */
    SHORT,
    /** A jet needs a sealed runway. */
    SOFT,
    /** The runway is too narrow for its span. */
    NARROW,
    /** The wind is beyond its limits. */
    WINDY,
    /** It can take off, but not land again. */
    ONE_WAY,
    /** Nothing is. */
    SUITS;

    /** Whether it cannot even stand there. */
    public boolean isImpossible() {
      return this == NEEDS_FLOATS || this == NEEDS_WHEELS;
    }

    /** Whether it can take off there, when the wind allows. */
    public boolean canLeave() {
      return this == WINDY || this == ONE_WAY || this == SUITS;
    }
  }

  /** Judges the take-off for which {@link Start#at} lines up an aircraft of so many kilograms. */
  public static FieldFit of(
      FlightModel model, double mass, Catalog<Airport> airports, Airport field, Wind wind) {
    if (Start.objection(field, model.spec()).isPresent()) {
      boolean lane = field.runways().getFirst().surface() == Surface.WATER;
      return new FieldFit(lane ? Verdict.NEEDS_FLOATS : Verdict.NEEDS_WHEELS, 0);
    }
    if (field.kind() == Airport.Kind.CARRIER && model.airframe().hook().isEmpty()) {
      return new FieldFit(Verdict.NEEDS_HOOK, 0);
    }
    var limits =
        new Suitability(
            model, Performance.of(model, mass, 0, 1), wind.velocity(), 0, airports, false);
    Start start = Start.at(field, model.spec(), wind);
    Optional<Strip> strip =
        limits
            .takeOffEnds(field)
            .filter(_ -> !model.glider())
            .min(
                Comparator.comparingDouble(
                    end ->
                        Vector2d.distance(
                            end.runway().x(), end.runway().z(), start.x(), start.z())));
    Verdict verdict =
        switch (strip.map(limits::faultInTakeOff).orElse(Suitability.Fault.NONE)) {
          case SHORT -> Verdict.SHORT;
          case SOFT -> Verdict.SOFT;
          case NARROW -> Verdict.NARROW;
          case WINDY -> Verdict.WINDY;
          case NONE -> limits.forLanding(field).isEmpty() ? Verdict.ONE_WAY : Verdict.SUITS;
        };
    if (verdict == Verdict.WINDY) {
      // No calm would lengthen the runway.
      FieldFit calm = of(model, mass, airports, field, new Wind());
      if (!calm.verdict.canLeave()) {
        return calm;
      }
    }
    return new FieldFit(verdict, strip.map(limits::run).orElse(0.0));
  }

  /**
   * Returns the metres of level asphalt, or of water if it has no wheels, that a take-off takes.
   */
  public static double takeOffRun(FlightModel model) {
    boolean wheels = model.airframe().floats().isEmpty() || model.spec().retractable();
    var level = new Runway(0, 0, 0, 0, 0, 0, wheels ? Surface.ASPHALT : Surface.WATER);
    return FieldLengths.takeOffRun(model, Performance.of(model), level, 0);
  }
}
