package fulmar.systems.ground;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3f;

/** The component that records how a flight goes. {@link FlightLog#of} reads it whole. */
public final class Logbook {
  /** Every aircraft's record since it was spawned or restarted. */
  public static final Component LOGBOOK = Component.named("fulmar:logbook");

  /**
   * The index of the airport at which it has landed and stopped; -1 before that, and once aloft.
   */
  public static final IntField LANDED_AT = LOGBOOK.intField("landed_at", -1);

  /** Metres a second into the ground, at the hardest touch of the last landing. */
  public static final FloatField TOUCHDOWN_SINK = LOGBOOK.floatField("touchdown_sink", 0);

  static final FloatField CENTRELINE = LOGBOOK.floatField("centreline", 0);
  static final FloatField MAX_HEIGHT = LOGBOOK.floatField("max_height", 0);
  static final IntField TICKS = LOGBOOK.intField("ticks", 0);
  static final IntField STAGE = LOGBOOK.intField("stage", 0);

  static final int ALOFT = 1;
  static final int ROLLING = 2;
  static final int STOPPED = 3;

  /** Metres below which leaving the ground is a bounce. */
  private static final float FLYING_HEIGHT = 4;

  private static final float STOPPED_SPEED = 0.3f;

  /** Metres from a runway within which the grass and the aprons belong to its airport. */
  private static final double AIRFIELD_MARGIN = 220;

  private Logbook() {}

  static Body keep(Access access) {
    access.without(Aircraft.CRASHED);
    var airports = access.resource(Landscape.class).airports().values();
    var position = access.reads(Pose.POSITION);
    var velocity = access.reads(Motion.VELOCITY);
    var height = access.reads(Instruments.HEIGHT);
    var onGround = access.reads(Instruments.ON_GROUND);
    var lastSink = access.reads(Wheels.SINK);
    var landedAt = access.writes(LANDED_AT);
    var sink = access.writes(TOUCHDOWN_SINK);
    var centreline = access.writes(CENTRELINE);
    var maxHeight = access.writes(MAX_HEIGHT);
    var ticks = access.writes(TICKS);
    var stage = access.writes(STAGE);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        ticks.set(i, ticks.get(i) + (stage.get(i) == STOPPED ? 0 : 1));
        maxHeight.set(i, Math.max(maxHeight.get(i), height.get(i)));
        if (onGround.get(i) == 0 && height.get(i) > FLYING_HEIGHT) {
          stage.set(i, ALOFT);
          landedAt.set(i, -1);
        } else if (onGround.get(i) != 0 && stage.get(i) == ALOFT) {
          stage.set(i, ROLLING);
          sink.set(i, lastSink.get(i));
          centreline.set(i, (float) offCentreline(airports, position.x(i), position.z(i)));
        } else if (stage.get(i) == ROLLING) {
          sink.set(i, Math.max(sink.get(i), lastSink.get(i)));
          if (Vector3f.length(velocity.x(i), velocity.y(i), velocity.z(i)) < STOPPED_SPEED) {
            stage.set(i, STOPPED);
            landedAt.set(i, airportAt(airports, position.x(i), position.z(i)));
          }
        }
      }
    };
  }

  private static double offCentreline(List<Airport> airports, double x, double z) {
    return airports.stream()
        .flatMap(airport -> airport.runways().stream())
        .min(Comparator.comparingDouble(runway -> distance(runway, x, z)))
        .map(runway -> Math.abs(runway.across(x, z)))
        .orElse(0.0);
  }

  private static int airportAt(List<Airport> airports, double x, double z) {
    for (int i = 0; i < airports.size(); i++) {
      if (airports.get(i).runways().stream().anyMatch(r -> distance(r, x, z) < AIRFIELD_MARGIN)) {
        return i;
      }
    }
    return -1;
  }

  private static double distance(Runway runway, double x, double z) {
    double along = runway.along(x, z);
    return Math.max(Math.abs(runway.across(x, z)), Math.max(-along, along - runway.length()));
  }
}
