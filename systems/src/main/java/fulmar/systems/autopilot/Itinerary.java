package fulmar.systems.autopilot;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.ecs.World;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Trig;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The way that the autopilot would fly between two airports, for somebody else to follow.
 *
 * @param fixes from the climb-out to a little way down the final
 * @param landing the runway, in the direction in which it is used
 * @param seconds about how long it takes
 */
public record Itinerary(List<Fix> fixes, Runway landing, double metres, double seconds) {
  /** Seconds of flight between two fixes in a turn, and at most. */
  private static final double TURNING_GAP = 6;

  private static final double LONGEST_GAP = 18;

  /** Radians of turn that call for a fix. */
  private static final double BEND = 0.2;

  /** Seconds down the final at which the last fix lies, so that a pilot passes it lined up. */
  private static final double LINING_UP = 4;

  /** A place to pass, and the indicated speed at which to fly to it. */
  public record Fix(double x, double y, double z, double speed) {}

  /** Copies the list. */
  public Itinerary {
    fixes = List.copyOf(fixes);
  }

  /** Draws up itineraries. A system may use one, though each takes several milliseconds. */
  public static final class Office {
    private final Dispatch.Papers papers;

    /** Opens between ticks, in a world with the {@link AutopilotPlugin}. */
    public Office(World world) {
      papers = new Dispatch.Papers(world);
    }

    /**
     * Plans a flight from where {@link Start#at} lines a type up, if the runways suit it and a
     * route clears the terrain. Unless an airport is a ship, nothing that changes affects it.
     *
     * @param gusts metres a second
     */
    public Optional<Itinerary> plan(Id type, Wind wind, double gusts, Airport from, Airport to) {
      return new Dispatch(papers, type, wind, gusts).itinerary(from, to);
    }
  }

  static Itinerary of(Route route, Request request) {
    List<Fix> fixes = new ArrayList<>();
    double since = 0;
    double turned = 0;
    double slowest = Leg.FAR;
    double metres = 0;
    for (Leg leg : route.legs()) {
      slowest = Math.min(slowest, leg.speed());
      boolean turning = turned > BEND || (turned == 0 && leg.curvature() != 0);
      boolean due = since > (turning ? TURNING_GAP : LONGEST_GAP);
      if (due || leg.equals(route.legs().getLast())) {
        fixes.add(new Fix(leg.x(), leg.y(), leg.z(), slowest));
        since = 0;
        turned = 0;
        slowest = leg.speed();
      }
      since += leg.length() / leg.speed();
      turned += Math.abs(leg.curvature()) * leg.length();
      metres += leg.length();
    }
    Leg last = route.legs().getLast();
    double along = Math.min(LINING_UP * last.speed(), last.length() / 3);
    fixes.add(
        new Fix(
            last.x() + along * Trig.sin(last.heading()),
            route.approach().heightAt(last.length() - along),
            last.z() - along * Trig.cos(last.heading()),
            last.speed()));
    return new Itinerary(
        fixes, route.approach().strip().runway(), metres, Profile.seconds(route, request));
  }
}
