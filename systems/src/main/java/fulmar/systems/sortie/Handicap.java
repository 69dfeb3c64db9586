package fulmar.systems.sortie;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.World;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.FlightModels;

/** An unusual load, or an engine that is to fail. Both outlast a restart. */
final class Handicap {
  private static final Component HANDICAP = Component.named("fulmar:handicap");

  /** The payload, as a multiple of the usual one. */
  private static final IntField LOADS = HANDICAP.intField("loads", 1);

  private static final IntField FAILS = HANDICAP.intField("fails", 0);
  private static final FloatField FLOWN = HANDICAP.floatField("seconds_flown", 0);

  /** Seconds in the air after which the engine fails: time to gain some height. */
  private static final float FAILURE_SECONDS = 60;

  private Handicap() {}

  static void give(World world, long aircraft, FreeFlight.Load load, boolean failure) {
    if (load == FreeFlight.Load.USUAL && !failure) {
      return;
    }
    int loads = load.payloads();
    world.add(aircraft, HANDICAP);
    world.set(aircraft, LOADS, loads);
    world.set(aircraft, FAILS, failure ? 1 : 0);
    world.set(aircraft, Aircraft.PAYLOAD, loads * world.get(aircraft, Aircraft.PAYLOAD));
  }

  static FreeFlight.Load load(World world, long aircraft) {
    return switch (world.has(aircraft, HANDICAP) ? world.get(aircraft, LOADS) : 1) {
      case 0 -> FreeFlight.Load.EMPTY;
      case 1 -> FreeFlight.Load.USUAL;
      default -> FreeFlight.Load.HEAVY;
    };
  }

  /** The system that fails the first engine when its time has come. */
  static Body fail(Access access) {
    var fails = access.reads(FAILS);
    var flown = access.writes(FLOWN);
    var onGround = access.reads(Instruments.ON_GROUND);
    var failed = access.writes(Aircraft.FAILED_ENGINES);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        if (fails.get(i) != 0 && onGround.get(i) == 0 && flown.get(i) < FAILURE_SECONDS) {
          flown.set(i, flown.get(i) + rows.dt());
          failed.set(i, failed.get(i) | (flown.get(i) < FAILURE_SECONDS ? 0 : 1));
        }
      }
    };
  }

  /** The system that loads a restarted aircraft again, and winds its failure back. */
  static Body renew(Access access) {
    access.events(Aircraft.RESTART);
    var restarted = access.reads(Aircraft.RESTARTED);
    var models = access.resource(FlightModels.class);
    var type = access.lookup(Aircraft.TYPE);
    var loads = access.lookup(LOADS);
    var commands = access.commands();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        long aircraft = restarted.get(i);
        if (loads.has(aircraft)) {
          double usual = models.get(type.get(aircraft)).payload();
          commands.set(aircraft, Aircraft.PAYLOAD, (float) (loads.get(aircraft) * usual));
          commands.set(aircraft, FLOWN, 0);
        }
      }
    };
  }
}
