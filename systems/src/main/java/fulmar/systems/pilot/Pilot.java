package fulmar.systems.pilot;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Surface;
import fulmar.ecs.World;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Census;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Input;
import fulmar.systems.walker.Walker;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Plays as a person does, on the arcade assists. It reads the instruments and a {@link Guide}, and
 * touches nothing but {@link Input}.
 *
 * {@snippet :
 * var pilot = new Pilot(world, aircraft, Skill.NOVICE, guide -> guide.land(airport));
 * while (!FlightLog.of(world, aircraft).finished()) {
 *   pilot.tick();
 *   input.beginTick();
 *   world.tick();
 * }
 * }
 */
public final class Pilot {
  // Metres that it climbs straight ahead: as a rule, and with only a landing to come.
  private static final double CLIMB_OUT = 20;
  private static final double CIRCUIT_CLIMB_OUT = 60;

  /** Metres a second of tailwind that are not worth changing ends for. */
  private static final double SLIGHT_WIND = 1;

  // The strip that it imagines on open water, in metres.
  private static final double LANE_LENGTH = 1200;
  private static final double LANE_WIDTH = 30;

  private final World world;
  private final Skill skill;
  private final Consumer<Guide> source;
  private final Sight sight;
  private final Grip grip;
  private final Guide guide;
  private final Airwork airwork;
  private final Groundwork groundwork;
  private final Arrival arrival;
  private final long ticksALook;
  private long ticks;
  private boolean climbing;
  private Guide.Way lastWay = Guide.Way.NONE;
  private List<Spot> via = List.of();
  private int nextVia;
  private List<Spot> path = List.of();
  private @Nullable Curve curve;
  private @Nullable Airport chosenAt;
  private @Nullable Runway chosen;

  /**
   * Takes the controls of the player's aircraft, wherever it is.
   *
   * @param source fills in what to do, at each look
   */
  public Pilot(World world, long aircraft, Skill skill, Consumer<Guide> source) {
    this.world = world;
    this.skill = skill;
    this.source = source;
    Input input = world.resource(Input.class);
    sight = new Sight(world, aircraft);
    grip = skill == Skill.NOVICE ? new Keys(input, sight) : new Stick(input, sight);
    guide = new Guide(grip.lag());
    airwork = new Airwork(sight, grip, guide);
    groundwork = new Groundwork(sight, grip);
    arrival = new Arrival(sight, grip, airwork);
    ticksALook = Math.round(grip.period() / world.tickSeconds());
  }

  /** Returns the end of an airport's main runway on which to land in a wind. */
  public static Runway runwayFor(Airport airport, Wind wind) {
    boolean ship = airport.kind() == Airport.Kind.CARRIER;
    Runway main = ship ? airport.runways().getLast() : airport.runways().getFirst();
    boolean tailwind = wind.velocity().dot(main.directionX(), 0, main.directionZ()) > SLIGHT_WIND;
    boolean turned = !main.way().lands() || (tailwind && main.reciprocal().way().lands());
    return turned ? main.reciprocal() : main;
  }

  /** Works the controls. Call it before each {@link Input#beginTick}. */
  public void tick() {
    if (skill != Skill.IDLE && ticks++ % ticksALook == 0) {
      grip.letGo();
      if (world.isAlive(sight.aircraft)) {
        look();
      }
    }
    grip.tick();
  }

  /** Lets go of every control. */
  public void leave() {
    grip.leave();
  }

  private void look() {
    sight.look();
    guide.wipe();
    source.accept(guide);
    if (guide.way != lastWay) {
      lastWay = guide.way;
      arrival.forget();
    }
    boolean diverted = followVia();
    if (!diverted) {
      switch (guide.way) {
        case WALK ->
            Census.of(world, Walker.ON_FOOT).forEach(it -> groundwork.walk(it, guide.point));
        case TAXI -> groundwork.taxi(guide.path, guide.speed);
        case STOP -> groundwork.stop();
        default -> fly();
      }
    }
    if (!Double.isNaN(guide.throttle) && !diverted) {
      grip.throttle(guide.throttle);
    }
    for (int i = 0; i < guide.actions.size() && !diverted; i++) {
      grip.hold(guide.actions.get(i), guide.values[i]);
    }
  }

  @SuppressWarnings("ReferenceEquality") // A step's list is its identity.
  private boolean followVia() {
    if (guide.via != via) {
      via = guide.via;
      nextVia = 0;
    }
    if (nextVia == via.size()) {
      return false;
    }
    if (takeOff()) {
      return true;
    }
    Spot to = via.get(nextVia);
    if (nextVia < guide.viaSpeeds.size() && !guide.viaSpeeds.get(nextVia).isNaN()) {
      guide.speed = guide.viaSpeeds.get(nextVia);
    }
    double distance = airwork.makeFor(to.x(), to.y(), to.z());
    airwork.cruise();
    double radius = sight.radius();
    double turn = nextVia + 1 < via.size() ? to.bearing(via.get(nextVia + 1)) - sight.track : 0;
    double early = radius * Math.min(1, Math.abs(Trig.wrap(turn)) / 1.6);
    boolean behind = Math.abs(Trig.wrap(sight.bearing(to.x(), to.z()) - sight.track)) > 1.4;
    if (distance < early + sight.groundSpeed || (behind && distance < 2 * radius)) {
      nextVia++;
    }
    return true;
  }

  /** Returns whether it is still busy with that. */
  private boolean takeOff() {
    double enough = guide.way == Guide.Way.LAND ? CIRCUIT_CLIMB_OUT : CLIMB_OUT;
    climbing = sight.down || (climbing && sight.get(Instruments.HEIGHT) < enough);
    if (climbing) {
      curve = null;
      arrival.forget();
      groundwork.takeOff();
    }
    return climbing;
  }

  private void fly() {
    if (guide.way == Guide.Way.NONE && sight.down) {
      groundwork.stop();
      return;
    }
    if (!arrival.rolling() && takeOff()) {
      return;
    }
    Vector3dc point = guide.point;
    switch (guide.way) {
      case POINT -> airwork.makeFor(point.x(), point.y(), point.z());
      case LINE -> airwork.followLine(point, guide.heading, guide.slope);
      case PATH -> airwork.follow(curve());
      case STEER -> airwork.steer(guide.roll, guide.slope);
      case LAND -> land(Objects.requireNonNull(guide.airport));
      case ALIGHT -> arrival.fly(lane(point), null, -1);
      default -> airwork.levelOff();
    }
    if (guide.way != Guide.Way.LAND && guide.way != Guide.Way.ALIGHT) {
      airwork.cruise();
    }
  }

  @SuppressWarnings("ReferenceEquality") // A step's list is its identity.
  private Curve curve() {
    if (curve == null || guide.path != path) {
      path = guide.path;
      Vector3dc at = sight.body.position;
      double y = at.y() + sight.model.parkedHeight();
      curve = new Curve(new Spot(at.x(), y, at.z(), sight.track), path);
    }
    return curve;
  }

  private Runway lane(Vector3dc touch) {
    return new Runway(
        touch.x(), touch.z(), guide.heading, LANE_LENGTH, LANE_WIDTH, touch.y(), Surface.WATER);
  }

  private void land(Airport airport) {
    if (guide.runway == null && !airport.equals(chosenAt)) {
      chosenAt = airport;
      chosen = runwayFor(airport, world.resource(Wind.class));
    }
    Runway runway = Objects.requireNonNull(guide.runway == null ? chosen : guide.runway);
    Runway main = airport.runways().getFirst();
    boolean reversed = Math.abs(Trig.wrap(runway.heading() - main.heading())) > Math.PI / 2;
    arrival.fly(
        runway,
        world.resource(Airports.class).placement(airport.id()),
        (reversed ? -1 : 1) * airport.circuit().sign());
  }
}
