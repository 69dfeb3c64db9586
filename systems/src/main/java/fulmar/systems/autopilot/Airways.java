package fulmar.systems.autopilot;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Stand;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.route.BezierChain;
import fulmar.assets.weather.Element;
import fulmar.ecs.Component;
import fulmar.ecs.World;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.weather.Weather;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Routes that are {@link BezierChain}s, and what traffic must know before it sets out on one. */
public final class Airways {
  /**
   * An aircraft whose routes are laid as chains along the planned track, to a runway near its
   * stands.
   */
  public static final Component FOLLOWED = Component.named("fulmar:on-airways");

  /** Radians of a turn between two control points. The chain cuts in by under 1% of the radius. */
  private static final double POINT_ANGLE = 0.12;

  /** The most metres between two. */
  private static final double POINT_METRES = 200;

  private static final int POINTS_A_CURVE = 4;

  /**
   * A runway, in the direction in which it is used.
   *
   * @param metres what a take-off takes of it
   * @param tailwind metres a second
   */
  public record Run(Runway runway, double metres, double tailwind) {}

  private Airways() {}

  /** Returns the take-offs that a type could make for another airport: none, if it cannot land. */
  public static List<Run> runs(
      FlightModel model,
      Wind wind,
      Weather weather,
      Catalog<Airport> airports,
      Airport from,
      Airport to) {
    var suitability =
        new Suitability(
            model,
            Performance.of(model),
            wind.velocity(),
            weather.get(Element.GUSTS),
            airports,
            false);
    if (suitability.forLanding(to).isEmpty()) {
      return List.of();
    }
    return suitability.forTakeOff(from).stream()
        .map(end -> new Run(end.runway(), suitability.run(end), end.tailwind(wind.velocity())))
        .toList();
  }

  /**
   * Spawns an aircraft a share of the way through a flight, if there is a route. This plans it all
   * at once, which is too slow for a frame.
   */
  public static OptionalLong join(World world, Id type, Airport from, Airport to, double share) {
    return new Dispatch(world, type)
        .route(from, to)
        .map(route -> OptionalLong.of(spawn(world, type, round(route), to, share)))
        .orElse(OptionalLong.empty());
  }

  private static long spawn(World world, Id type, Route route, Airport to, double share) {
    long clean = route.legs().stream().filter(l -> l.toGo() > route.approach().configure()).count();
    int index = (int) (Math.clamp(share, 0, 1) * Math.max(0, clean - 1));
    Leg leg = route.legs().get(index);
    var start = Start.aloft(leg.x(), leg.y(), leg.z(), leg.heading());
    long aircraft = world.resource(Fleet.class).spawn(world, type, start);
    Autopilot.follow(world, aircraft, route, FlightPhase.EN_ROUTE, index);
    world.put(aircraft, new FlightPlan(List.of(to.id()), List.of()));
    world.set(aircraft, Autopilot.DESTINATION, route.approach().strip().airport());
    world.add(aircraft, FOLLOWED);
    return aircraft;
  }

  /** Leaves a first search only the runway that is nearest to the stands of the aircraft's size. */
  static Request handy(Request request, Airport to) {
    double span = request.performance().span();
    Optional<Stand> snug =
        to.stands().stream()
            .filter(stand -> stand.span() >= span)
            .min(Comparator.comparingDouble(Stand::span));
    if (request.lenient() || snug.isEmpty()) {
      return request;
    }
    double[] metres =
        request.approaches().stream()
            .mapToDouble(a -> distance(a.strip().runway(), snug.get()))
            .toArray();
    double least = Arrays.stream(metres).min().orElse(0);
    List<Integer> kept =
        IntStream.range(0, metres.length).filter(i -> metres[i] < least + 1).boxed().toList();
    return new Request(
        request.performance(),
        request.departure(),
        request.before(),
        request.start(),
        request.windX(),
        request.windZ(),
        request.radius(),
        kept.stream().map(request.approaches()::get).toList(),
        kept.stream().map(request.circuit()::get).toList(),
        request.seconds(),
        false);
  }

  private static double distance(Runway runway, Stand stand) {
    double half = runway.length() / 2;
    return Vector2d.distance(runway.xAt(half, 0), runway.zAt(half, 0), stand.x(), stand.z());
  }

  /** Moves every leg but the final on to a chain, which ends where the final begins. */
  static Route round(Route route) {
    List<Leg> planned = route.legs();
    int count = planned.size() - 1;
    if (count < POINTS_A_CURVE) {
      return route;
    }
    double total = planned.stream().limit(count).mapToDouble(Leg::length).sum();
    BezierChain chain = BezierChain.stopping(controls(planned, total));
    List<Leg> legs = new ArrayList<>();
    var here = new Vector3d();
    var next = new Vector3d();
    double along = 0;
    for (Leg leg : planned.subList(0, count)) {
      double end = along + leg.length() * chain.length() / total;
      double heading = heading(chain.direction(along, here));
      double turn = Trig.wrap(heading(chain.direction(end, next)) - heading);
      chain.position(end, next).sub(chain.position(along, here));
      double length = Vector2d.length(next.x, next.z);
      if (length > 0) {
        legs.add(
            Leg.flat(here.x, here.z, heading, turn / length, length)
                .flown(here.y, leg.speed(), leg.least(), leg.toGo()));
      }
      along = end;
    }
    legs.add(planned.getLast());
    return new Route(legs, false, route.departure(), route.approach());
  }

  private static List<Vector3d> controls(List<Leg> legs, double total) {
    double tightest = legs.stream().mapToDouble(leg -> Math.abs(leg.curvature())).max().orElse(0);
    double spacing = Math.min(POINT_METRES, POINT_ANGLE / tightest);
    int gaps = POINTS_A_CURVE * (int) Math.ceil(total / spacing / POINTS_A_CURVE);
    List<Vector3d> points = new ArrayList<>();
    int index = 0;
    double into = 0;
    for (int i = 0; i <= gaps; i++, into += total / gaps) {
      while (index < legs.size() - 2 && into > legs.get(index).length()) {
        into -= legs.get(index++).length();
      }
      Leg leg = legs.get(index);
      double chord = leg.heading() + leg.curvature() * into / 2;
      double y = leg.y() + (legs.get(index + 1).y() - leg.y()) * into / leg.length();
      points.add(
          new Vector3d(leg.x() + into * Trig.sin(chord), y, leg.z() - into * Trig.cos(chord)));
    }
    return points;
  }

  private static double heading(Vector3d way) {
    return Trig.atan2(way.x, -way.z);
  }
}
