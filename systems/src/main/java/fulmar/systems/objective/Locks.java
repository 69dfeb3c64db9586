package fulmar.systems.objective;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.daytime.DaytimeActions;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Action;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Overlay;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.weather.WeatherPlugin;
import java.util.List;
import java.util.stream.Stream;

/** The system that bars the keys that would fly a mission for the player, or change its setting. */
final class Locks implements Body {
  private record Lock(Action action, String notice) {}

  private final List<Lock> locks;
  private final Run run;
  private final Input input;
  private final Overlay overlay;

  Locks(Access access) {
    run = access.resource(Run.class);
    input = access.writesResource(Input.class);
    overlay = access.writesResource(Overlay.class);
    locks =
        Stream.of(
                new Lock(DaytimeActions.TIME, "objective.no-time"),
                new Lock(DaytimeActions.HOLD_TIME, "objective.no-time"),
                new Lock(WeatherPlugin.NEXT, "objective.no-weather"),
                new Lock(FlyingActions.AUTOPILOT, "objective.no-autopilot"),
                new Lock(ReplayActions.RACE, "objective.no-ghost"))
            .filter(lock -> input.actions().contains(lock.action))
            .toList();
  }

  @Override
  public void run(Rows rows) {
    boolean barred = run.status() != Run.Status.NONE;
    boolean flying = input.applies(InputContext.FLYING);
    for (int i = 0; i < locks.size(); i++) {
      Lock lock = locks.get(i);
      if (barred && flying && input.pressedBehindMenu(lock.action)) {
        overlay.tell(lock.notice);
      }
      input.setBarred(lock.action, barred);
    }
  }
}
