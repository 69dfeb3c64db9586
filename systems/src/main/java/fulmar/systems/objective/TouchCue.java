package fulmar.systems.objective;

import fulmar.assets.Content;
import fulmar.assets.text.Translations;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.devices.internal.TouchControls;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Action;
import fulmar.systems.present.Input;
import fulmar.systems.walker.WalkingActions;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The system that gives a touch screen a button for the action that a mission's prompt or task
 * names. The release stays once it has been named, since its moment is often short.
 */
final class TouchCue implements Body {
  private final Run run;
  private final TouchControls touch;
  private final Translations english;
  private final List<Action> buttons;
  private final Map<String, Optional<Action>> named = new HashMap<>();
  private boolean releasing;

  TouchCue(Access access) {
    run = access.resource(Run.class);
    touch = access.writesResource(Rig.class).touch;
    english = access.resource(Content.class).translations();
    List<Action> elsewhere = List.of(FlyingActions.BRAKES, WalkingActions.JUMP, WalkingActions.RUN);
    buttons =
        access.resource(Input.class).actions().stream()
            .filter(action -> action.kind() != Action.Kind.AXIS && !elsewhere.contains(action))
            .toList();
  }

  @Override
  public void run(Rows rows) {
    Action action = namedIn(run.objective().prompt());
    action = action == null ? namedIn(run.objective().task()) : action;
    action = action == null ? namedIn(run.objective().advice()) : action;
    releasing = run.underWay() && (releasing || MissionActions.RELEASE.equals(action));
    touch.offer(action == null && releasing ? MissionActions.RELEASE : action);
  }

  private @Nullable Action namedIn(String key) {
    Optional<Action> known = named.get(key);
    if (known == null) {
      String text = english.text(key).toLowerCase(Locale.ROOT).replace("<fulmar:", "<");
      known =
          buttons.stream()
              .filter(action -> text.contains("<" + action.id().replace("fulmar:", "") + ">"))
              .findFirst();
      named.put(key, known);
    }
    return known.orElse(null);
  }
}
