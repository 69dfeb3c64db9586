package fulmar.systems.lesson;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.content.UnknownIdException;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import fulmar.systems.present.Action;
import fulmar.systems.present.Input;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The step that shows a text until the player has tried a control, or it has been up long enough.
 */
final class Prompt implements Step {
  // Seconds: for which even a prompt that is obeyed at once is shown, and one that is not.
  private static final double LEAST_SHOWN = 2;
  private static final double USUAL_PATIENCE = 12;

  /** The share of its travel by which a control must be moved. */
  private static final double DELIBERATE = 0.2;

  private static final String BASE = Id.BASE_MOD + ":";

  private final Input input;
  private final String text;
  private final @Nullable Action action;

  /** The way that an axis must go: -1, 1, or 0 for either. */
  private final int way;

  private final double hold;
  private final double patience;
  private final boolean optional;
  private final Variable shown;
  private final Variable held;
  private final Measure lessons;

  Prompt(Table table, Script script, Input input) {
    this.input = input;
    text = script.text(table, "text");
    String tag = table.text("action", "").strip().toLowerCase(Locale.ROOT);
    way = tag.endsWith("+") ? 1 : tag.endsWith("-") ? -1 : 0;
    action = table.has("action") ? find(table, tag.substring(0, tag.length() - way * way)) : null;
    hold = table.quantity("hold", Dimension.TIME, 0, 60, 0);
    patience = patience(table, USUAL_PATIENCE);
    optional = table.flag("optional", false);
    shown = script.variable();
    held = script.variable();
    lessons = lessons(script);
  }

  private Action find(Table table, String name) {
    Map<String, Action> known = new TreeMap<>();
    input.actions().forEach(each -> known.put(each.id().replace(BASE, ""), each));
    Action found = known.get(name.replace(BASE, ""));
    if (found == null) {
      var unknown = new UnknownIdException("action", name, known.keySet());
      throw table.problem("action", String.valueOf(unknown.getMessage()));
    }
    if (way != 0 && found.kind() != Action.Kind.AXIS) {
      throw table.problem("action", name + " is not an axis: leave out the + or the -");
    }
    return found;
  }

  static double patience(Table table, double fallback) {
    return table.quantity("patience", Dimension.TIME, 1, 3600, fallback);
  }

  static Measure lessons(Script script) {
    return script.measure("lessons", Measure.Unit.COUNT);
  }

  static void credit(Run run, Measure lessons) {
    lessons.add(1);
    run.tell("notice.learnt", Radio.Tone.GOOD);
  }

  @Override
  public void start(Run run) {
    shown.set(0);
    held.set(0);
  }

  @Override
  public boolean tick(Run run) {
    shown.add(run.dt());
    if (action != null && !tried()) {
      held.add(effort(action, run.dt()));
      if (tried() && !optional) {
        credit(run, lessons);
      }
    }
    run.objective().prompt(text);
    return shown.get() > (tried() ? Math.min(LEAST_SHOWN, patience) : patience);
  }

  private boolean tried() {
    return held.get() > hold;
  }

  /** The seconds that this tick counts for. A wheel, a slider or a lever is a throttle too. */
  private double effort(Action asked, double dt) {
    if (asked.equals(FlyingActions.THROTTLE) && input.pressed(FlyingActions.THROTTLE_LEVER)) {
      return hold + dt;
    }
    double value = input.value(asked);
    return (way == 0 ? Math.abs(value) : way * value) > DELIBERATE ? dt : 0;
  }

  @Override
  public boolean needsAircraft() {
    return false;
  }

  @Override
  public void guide(Run run, Guide guide) {
    if (action != null && !optional && !tried() && shown.get() > LEAST_SHOWN / 2) {
      guide.hold(action, way < 0 ? -1 : 1);
    }
  }
}
