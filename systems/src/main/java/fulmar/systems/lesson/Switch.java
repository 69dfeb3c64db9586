package fulmar.systems.lesson;

import fulmar.assets.content.Table;
import fulmar.ecs.IntField;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import fulmar.systems.present.Action;

/** The step of setting one of the aircraft's switches, for flight or for parking. */
final class Switch implements Step {
  /** Seconds in which a pilot reads the prompt, and then between one try and the next. */
  private static final double BEAT = 1;

  private enum Kind {
    DOORS(FlyingActions.DOORS, Controls.DOORS, 0, "lesson.shut-doors", "lesson.open-doors"),
    BELTS(FlyingActions.BELTS, Controls.BELTS, 1, "lesson.fasten-belts", "lesson.undo-belts"),
    LIGHTS(FlyingActions.LIGHTS, Controls.LIGHTS, 1, "lesson.lights-on", "lesson.lights-off"),
    ENGINES(FlyingActions.ENGINES, Controls.ENGINES, 1, "lesson.start", "lesson.shut-down");

    @SuppressWarnings("ImmutableEnumChecker") // Its list of bindings is a copy.
    final Action action;

    @SuppressWarnings("ImmutableEnumChecker") // A field is only a key.
    final IntField lever;

    final int inFlight;
    final String forFlight;
    final String forParking;

    Kind(Action action, IntField lever, int inFlight, String forFlight, String forParking) {
      this.action = action;
      this.lever = lever;
      this.inFlight = inFlight;
      this.forFlight = forFlight;
      this.forParking = forParking;
    }
  }

  private final Kind kind;
  private final boolean parking;
  private final double patience;
  private final Variable waited;
  private final Measure lessons;
  private final Signal helped;

  Switch(Table table, Script script) {
    kind = table.choice("switch", Kind.class);
    parking = table.flag("parking", false);
    patience = Prompt.patience(table, Double.POSITIVE_INFINITY);
    waited = script.variable();
    lessons = Prompt.lessons(script);
    helped = script.signal("helped");
  }

  @Override
  public void start(Run run) {
    waited.set(0);
  }

  @Override
  public boolean tick(Run run) {
    int wanted = parking ? 1 - kind.inFlight : kind.inFlight;
    if (!run.world().has(run.aircraft(), Player.PLAYER)) {
      run.objective().task("step.board").prompt("lesson.board");
      return false;
    }
    if (run.get(kind.lever) == wanted) {
      Prompt.credit(run, lessons);
      return true;
    }
    waited.add(run.dt());
    if (waited.get() > patience) {
      run.world().set(run.aircraft(), kind.lever, wanted);
      run.tell("notice.helped", Radio.Tone.PLAIN);
      helped.raise();
      return true;
    }
    run.objective()
        .task(parking ? "step.switch-parking" : "step.switch")
        .prompt(parking ? kind.forParking : kind.forFlight);
    return false;
  }

  @Override
  public boolean needsAircraft() {
    return false;
  }

  @Override
  public void guide(Run run, Guide guide) {
    if ((int) (waited.get() / BEAT) % 2 == 1) {
      guide.press(kind.action);
    }
  }
}
