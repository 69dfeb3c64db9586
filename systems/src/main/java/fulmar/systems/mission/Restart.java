package fulmar.systems.mission;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Commands;
import fulmar.ecs.EntityField;
import fulmar.ecs.ObjectField;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.systems.flight.Aircraft;

/** The system that begins a mission afresh when its aircraft is restarted. */
final class Restart implements Body {
  private final Missions missions;
  private final Commands commands;
  private final EntityField.Reader restarted;
  private final ObjectField.Lookup<MissionState> states;
  private final Query rings;
  private final EntityField.Reader ringAircraft;

  Restart(Access access) {
    access.events(Aircraft.RESTART);
    restarted = access.reads(Aircraft.RESTARTED);
    missions = access.resource(Missions.class);
    states = access.lookup(MissionState.class);
    commands = access.commands();
    rings = access.query();
    ringAircraft = rings.reads(Rings.AIRCRAFT);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      long aircraft = restarted.get(i);
      if (states.has(aircraft) && isFirstRequest(i)) {
        rings.forEach(batch -> despawnRings(batch, aircraft));
        missions.begin(commands, aircraft, states.get(aircraft).mission(), rows.tick());
      }
    }
  }

  /** Two requests in one tick must not spawn two sets of rings. */
  private boolean isFirstRequest(int row) {
    for (int earlier = 0; earlier < row; earlier++) {
      if (restarted.get(earlier) == restarted.get(row)) {
        return false;
      }
    }
    return true;
  }

  private void despawnRings(Rows batch, long aircraft) {
    for (int i = 0; i < batch.count(); i++) {
      if (ringAircraft.get(i) == aircraft) {
        commands.despawn(batch.entity(i));
      }
    }
  }
}
