package fulmar.systems.cabin;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Commands;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.ground.Arrival;
import fulmar.systems.ground.Logbook;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** The system that marks each landing from the {@link Logbook}, and scores the flight. */
final class Examiner implements Body {
  /** Metres of height from which the logbook counts the next touch as a landing. */
  private static final float FLYING_HEIGHT = 4;

  /** Metres a second at which a landing is over. */
  private static final double ARRIVAL_SPEED = 6;

  // The points for the landing and for the comfort.
  private static final int LANDING_POINTS = 60;
  private static final int COMFORT_POINTS = 40;

  // The shares of the landing's mark.
  private static final double SINK_SHARE = 0.5;
  private static final double CENTRELINE_SHARE = 0.25;
  private static final double POINT_SHARE = 0.25;
  private static final double BOUNCE_SHARE = 0.1;

  /** What is left of the mark after a belly landing or a ditching. */
  private static final double SURVIVED = 0.3;

  // Metres a second of sink: that is perfect, that is so on a deck, and more that earns nothing.
  private static final double SOFT = 0.6;
  private static final double DECK_SOFT = 4.5;
  private static final double SINK_RANGE = 3;

  /** The comfort lost for each metre a second beyond twice the perfect sink on land. */
  private static final double BY_SINK = 0.08;

  // Shares of the runway's width from the centreline: that is perfect, and that earns nothing.
  private static final double CENTRED = 0.03;
  private static final double ASTRAY = 0.5;

  // The touchdown zone, as multiples of the aiming point, and a share of the length past its end.
  private static final double ZONE_START = 0.6;
  private static final double ZONE_END = 1.6;
  private static final double LONG = 0.35;

  /** The wire to aim for, and what each one away from it costs of the mark. */
  private static final int BEST_WIRE = 3;

  private static final double BY_WIRE = 0.2;

  private final List<Airport> airports;
  private final FlightModels models;
  private final Floors floors;
  private final Commands commands;
  private final Vec3dField.Reader position;
  private final Vec3Field.Reader velocity;
  private final IntField.Reader type;
  private final IntField.Reader onGround;
  private final FloatField.Reader height;
  private final IntField.Reader belts;
  private final IntField.Reader touchedAt;
  private final FloatField.Reader sink;
  private final FloatField.Reader centreline;
  private final FloatField.Reader point;
  private final IntField.Reader bounces;
  private final IntField.Reader arrival;
  private final IntField.Reader wire;
  private final IntField.Reader lapses;
  private final IntField.Writer flown;
  private final IntField.Writer arrived;
  private final IntField.Writer score;
  private final FloatField.Writer comfort;
  private final FloatField.Writer landing;
  private final FloatField.Writer sinkMark;
  private final FloatField.Writer centrelineMark;
  private final FloatField.Writer pointMark;
  private final Vector3d floor = new Vector3d();

  Examiner(Access access) {
    access.with(Player.PLAYER);
    access.without(Aircraft.CRASHED);
    airports = access.resource(Landscape.class).airports().values();
    models = access.resource(FlightModels.class);
    floors = access.resource(Floors.class);
    commands = access.commands();
    position = access.reads(Pose.POSITION);
    velocity = access.reads(Motion.VELOCITY);
    type = access.reads(Aircraft.TYPE);
    onGround = access.reads(Instruments.ON_GROUND);
    height = access.reads(Instruments.HEIGHT);
    belts = access.reads(Controls.BELTS);
    touchedAt = access.reads(Logbook.TOUCHED_AT);
    sink = access.reads(Logbook.TOUCHDOWN_SINK);
    centreline = access.reads(Logbook.CENTRELINE);
    point = access.reads(Logbook.TOUCHDOWN_POINT);
    bounces = access.reads(Logbook.BOUNCES);
    arrival = access.reads(Logbook.ARRIVAL);
    wire = access.reads(Logbook.WIRE);
    lapses = access.reads(Cabin.LAPSES);
    flown = access.writes(Cabin.FLOWN);
    arrived = access.writes(Cabin.ARRIVED);
    score = access.writes(Cabin.SCORE);
    comfort = access.writes(Cabin.COMFORT);
    landing = access.writes(Cabin.LANDING);
    sinkMark = access.writes(Cabin.SINK_MARK);
    centrelineMark = access.writes(Cabin.CENTRELINE_MARK);
    pointMark = access.writes(Cabin.POINT_MARK);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      floors.velocity(position.x(i), position.y(i), position.z(i), floor);
      double speed = Vector2d.length(velocity.x(i) - floor.x, velocity.z(i) - floor.z);
      if (arrived.get(i) != 0) {
        if (speed > 1.5 * Passengers.TAXI_SPEED || height.get(i) > FLYING_HEIGHT) {
          CabinPlugin.refresh(commands, rows.entity(i));
        }
      } else if (height.get(i) > FLYING_HEIGHT) {
        flown.set(i, 1);
      } else if (flown.get(i) != 0 && onGround.get(i) != 0 && speed < ARRIVAL_SPEED) {
        arrived.set(i, 1);
        mark(i);
        score(i);
      }
    }
  }

  private void mark(int i) {
    Airport airport = touchedAt.get(i) < 0 ? null : airports.get(touchedAt.get(i));
    double soft = wire.get(i) > 0 ? DECK_SOFT : SOFT;
    sinkMark.set(i, (float) Ramp.between(sink.get(i), soft + SINK_RANGE, soft));
    double blow =
        Math.max(0, sink.get(i) - soft - SOFT)
            / Math.sqrt(Passengers.hardiness(models.get(type.get(i))));
    comfort.set(
        i, (float) Math.max(0, comfort.get(i) - BY_SINK * blow * (belts.get(i) == 0 ? 2 : 1)));
    if (airport == null) {
      // All open water is a seaplane's runway, but a field is nobody's.
      float anywhere = arrival.get(i) == Arrival.WATER.code() ? sinkMark.get(i) : 0;
      centrelineMark.set(i, anywhere);
      pointMark.set(i, anywhere);
      return;
    }
    Runway runway =
        airport.kind() == Airport.Kind.CARRIER
            ? airport.runways().getLast()
            : airport.runways().getFirst();
    centrelineMark.set(
        i, (float) Ramp.between(Math.abs(centreline.get(i)) / runway.width(), ASTRAY, CENTRED));
    double end = ZONE_END * runway.aimingPoint();
    double zone =
        Ramp.between(point.get(i), 0, ZONE_START * runway.aimingPoint())
            * Ramp.between(point.get(i), end + LONG * runway.length(), end);
    pointMark.set(
        i, (float) (wire.get(i) > 0 ? 1 - BY_WIRE * Math.abs(wire.get(i) - BEST_WIRE) : zone));
  }

  private void score(int i) {
    double marks =
        SINK_SHARE * sinkMark.get(i)
            + CENTRELINE_SHARE * centrelineMark.get(i)
            + POINT_SHARE * pointMark.get(i);
    boolean damaged =
        arrival.get(i) == Arrival.BELLY.code() || arrival.get(i) == Arrival.DITCHED.code();
    landing.set(
        i, (float) (Math.max(0, marks - BOUNCE_SHARE * bounces.get(i)) * (damaged ? SURVIVED : 1)));
    int points = Math.round(LANDING_POINTS * landing.get(i) + COMFORT_POINTS * comfort.get(i));
    score.set(i, Math.max(0, points - Lapse.POINTS * Integer.bitCount(lapses.get(i))));
  }
}
