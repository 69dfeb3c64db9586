package fulmar.systems.soaring;

import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Terrain;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.AirMass;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Thermals;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The step of climbing to a height. It leads along a slope if it is given one, and otherwise to the
 * best thermal nearby, but any rising air will do.
 */
final class Soar implements Step {
  /** Metres from the core at which a thermal is best circled. */
  private static final double CIRCLE = 105;

  /** The metres of distance that are worth a metre a second of a thermal's strength. */
  private static final double WORTH = 250;

  /** Metres by which the thermal that it leads to is preferred, so that it does not dither. */
  private static final double LOYALTY = 300;

  /** Seconds from a point of the slope at which it leads on to the next. */
  private static final double TURNING_SECONDS = 5.5;

  /** Metres from the slope's next point within which it counts as reached. */
  private static final double ON_SLOPE = 500;

  // Multiples of the stall speed: in lift, and on the way to it.
  private static final double CLIMBING_SPEED = 1.45;
  private static final double GLIDING_SPEED = 1.6;

  /** Metres a second at which a glider sinks, about. */
  private static final double SINK = 1;

  // Radians of bank: the most in a thermal, and beside a slope.
  private static final double THERMAL_BANK = 0.85;
  private static final double SLOPE_BANK = 0.8;

  /** Radians of bank under which a pilot does better to fly straight. */
  private static final double STRAIGHT = 0.3;

  private final Terrain terrain;
  private final double top;
  private final List<Spot> slope;
  private final Streamers streamers;
  private final Variable bottom;
  private final Variable point;
  private final Variable way;
  private final Variable coreX;
  private final Variable coreZ;
  private final Variable found;
  private final Signal lift;
  private final Vector3f air = new Vector3f();
  private @Nullable Thermals thermals;

  Soar(Table table, Script script, int streamerModel) {
    terrain = script.landscape().terrain();
    top = script.place(table, "to").y();
    slope = script.places(table, "slope");
    if (table.has("slope") && slope.size() < 2) {
      throw table.problem("slope", "give at least two places, along the side that faces the wind");
    }
    streamers = new Streamers(script, slope, streamerModel);
    bottom = script.variable();
    point = script.variable();
    way = script.variable();
    coreX = script.variable();
    coreZ = script.variable();
    found = script.variable();
    lift = script.signal(slope.isEmpty() ? "in-thermal" : "on-slope");
  }

  @Override
  public void prepare(Run run) {
    streamers.plant(run);
  }

  @Override
  public void start(Run run) {
    bottom.set(Math.min(run.position().y(), top - 1));
    point.set(0);
    way.set(1);
    found.set(0);
  }

  @Override
  public boolean tick(Run run) {
    Vector3dc at = run.position();
    if (at.y() >= top) {
      run.tell("soaring.high-enough", Radio.Tone.GOOD);
      return true;
    }
    bottom.set(Math.min(bottom.get(), at.y()));
    double gained = (at.y() - bottom.get()) / (top - bottom.get());
    run.objective().gauge("soaring.height", gained, false);
    boolean there = slope.isEmpty() ? leadToThermal(run) : leadAlongSlope(run);
    if (there && found.get() == 0) {
      found.set(1);
      lift.raise();
    }
    return false;
  }

  private boolean leadToThermal(Run run) {
    double radius = chooseThermal(run);
    Vector3dc at = run.position();
    double distance = Vector2d.length(coreX.get() - at.x(), coreZ.get() - at.z());
    boolean within = distance < radius;
    Objective objective = run.objective().task(within ? "soaring.circle" : "soaring.thermal");
    // From outside it leads to the left of the core, from where a turn to the right circles that.
    double aside = CIRCLE * Ramp.between(distance, CIRCLE, radius) / (distance + 1);
    objective
        .goal(
            coreX.get() + aside * (coreZ.get() - at.z()),
            at.y(),
            coreZ.get() - aside * (coreX.get() - at.x()),
            0)
        .area(coreX.get(), coreZ.get(), radius);
    if (distance < 2 * radius && found.get() != 0) {
      run.world().get(run.aircraft(), Instruments.WIND, air);
      boolean turning = bankToCircle(run) > STRAIGHT;
      if (objective.prompt().isEmpty()) {
        objective.prompt(turning ? "soaring.circle-right" : "soaring.straighten");
      }
    }
    return within;
  }

  /** Returns its radius. */
  private double chooseThermal(Run run) {
    if (thermals == null) {
      thermals = new Thermals(terrain, run.world().resource(AirMass.class));
    }
    Vector3dc at = run.position();
    double seconds = run.world().ticks() * run.dt();
    double lastX = coreX.get();
    double lastZ = coreZ.get();
    double least = Double.POSITIVE_INFINITY;
    double radius = 0;
    for (int cell = 0; cell < 9; cell++) {
      thermals.select(thermals.column(at.x()) + cell % 3 - 1, thermals.row(at.z()) + cell / 3 - 1);
      boolean same = Vector2d.length(thermals.x() - lastX, thermals.z() - lastZ) < CIRCLE;
      double cost =
          Vector2d.length(thermals.x() - at.x(), thermals.z() - at.z())
              - WORTH * thermals.core(seconds)
              - (same ? LOYALTY : 0);
      if (cost < least) {
        least = cost;
        radius = thermals.radius();
        coreX.set(thermals.x());
        coreZ.set(thermals.z());
      }
    }
    return radius;
  }

  private boolean leadAlongSlope(Run run) {
    streamers.blow(run);
    Vector3dc at = run.position();
    Spot to = slope.get(point.count());
    double distance = to.distance(at.x(), at.z());
    Spot from = slope.get(Math.clamp(point.count() - way.count(), 0, slope.size() - 1));
    double beyond =
        (at.x() - to.x()) * (to.x() - from.x()) + (at.z() - to.z()) * (to.z() - from.z());
    if (distance < TURNING_SECONDS * run.velocity().length()
        || (beyond > 0 && distance < ON_SLOPE)) {
      int after = point.count() + way.count();
      way.set(after < 0 || after >= slope.size() ? -way.get() : way.get());
      point.add(way.get());
    }
    Objective objective = run.objective().task(found.get() == 0 ? "soaring.slope" : "soaring.beat");
    objective.goal(to.x(), Math.max(at.y(), to.y()), to.z(), 0);
    for (int i = 0; i < slope.size(); i++) {
      objective.pin(slope.get(i).x(), slope.get(i).y(), slope.get(i).z());
    }
    return distance < ON_SLOPE;
  }

  @Override
  public void guide(Run run, Guide guide) {
    run.world().get(run.aircraft(), Instruments.WIND, air);
    double stall = run.model().cleanStallSpeed();
    double spare =
        run.get(Instruments.AIRSPEED) - stall * (air.y > 0 ? CLIMBING_SPEED : GLIDING_SPEED);
    double overGround = run.groundSpeed();
    double climb = (air.y - SINK + Ramp.limit(spare / 2, 3)) / (overGround + 1);
    guide.steer(slope.isEmpty() ? bankToCircle(run) : bankToBeat(run), climb);
  }

  /** The thermal drifts with the air, so the circle is flown in the air's own frame. */
  private double bankToCircle(Run run) {
    double east = coreX.get() - run.position().x();
    double south = coreZ.get() - run.position().z();
    double outside = Vector2d.length(east, south) - CIRCLE;
    double wanted = Trig.atan2(east, -south) - Trig.atan2(CIRCLE, outside);
    double heading = Trig.atan2(run.velocity().x() - air.x, air.z - run.velocity().z());
    double speed = run.get(Instruments.AIRSPEED);
    double circling = Trig.atan2(speed * speed, Atmosphere.GRAVITY * CIRCLE);
    return Ramp.limit(
        circling * Ramp.between(outside, CIRCLE, 0) + Trig.wrap(wanted - heading), THERMAL_BANK);
  }

  private double bankToBeat(Run run) {
    Spot to = slope.get(point.count());
    Vector3fc velocity = run.velocity();
    double bearing = Trig.atan2(to.x() - run.position().x(), run.position().z() - to.z());
    double turn = Trig.wrap(bearing - Trig.atan2(velocity.x(), -velocity.z()));
    double crosswind = velocity.z() * air.x - velocity.x() * air.z;
    double tailwind = velocity.x() * air.x + velocity.z() * air.z;
    if (Math.abs(turn) > 2 && Math.abs(crosswind) > -tailwind) {
      // Turning back is done into the wind, which is away from the hill.
      return Math.copySign(SLOPE_BANK, crosswind);
    }
    return Ramp.limit(turn, SLOPE_BANK);
  }
}
