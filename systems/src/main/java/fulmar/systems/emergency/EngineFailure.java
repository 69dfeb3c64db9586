package fulmar.systems.emergency;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.content.Table;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import fulmar.systems.present.Input;
import java.util.Arrays;
import java.util.List;

/** The step in which engines stop for good. If they burn, it lasts until the fire is put out. */
final class EngineFailure implements Step {
  /** Seconds for which a fire burns before anyone could have seen it and answered. */
  private static final double NOTICED = 2.5;

  /** The engines' numbers, from 1 at the left; none for all of them. */
  private final List<Integer> numbers;

  private final boolean burns;
  private final Measure burning;

  /** Its bits of {@link Aircraft#FAILED_ENGINES}, once it has happened. */
  final Variable engines;

  // The mission's times at which it happened, and at which the fire was out.
  final Variable failedAt;
  final Variable quenchedAt;

  EngineFailure(Table table, Script script) {
    int count =
        Airframe.of(script.content().aircraft().get(script.spec().aircraft())).engines().size();
    if (count == 0) {
      throw table.problem("do", "this mission's aircraft has no engine to fail");
    }
    double[] given = table.has("engines") ? table.numbers("engines") : new double[0];
    boolean known = Arrays.stream(given).allMatch(n -> n >= 1 && n <= count && n == Math.rint(n));
    if (!known || (table.has("engines") && given.length == 0)) {
      throw table.problem("engines", "give whole numbers from 1, at the left, to " + count);
    }
    numbers = Arrays.stream(given).mapToObj(n -> (int) n).toList();
    burns = table.flag("fire", false);
    burning = script.measure("engine-fire", Measure.Unit.TIME);
    engines = script.variable();
    failedAt = script.variable();
    quenchedAt = script.variable();
  }

  @Override
  public void start(Run run) {
    List<Airframe.Engine> all = run.model().airframe().engines();
    int bits = 0;
    for (int i = 0; i < all.size(); i++) {
      float x = all.get(i).position().x();
      int number = 1 + (int) all.stream().filter(other -> other.position().x() < x).count();
      bits |= numbers.isEmpty() || numbers.contains(number) ? 1 << i : 0;
    }
    run.world()
        .set(run.aircraft(), Aircraft.FAILED_ENGINES, run.get(Aircraft.FAILED_ENGINES) | bits);
    engines.set(bits);
    failedAt.set(run.seconds());
    quenchedAt.set(0);
    run.tell(
        Integer.bitCount(bits) > 1 ? "notice.engines-out" : "notice.engine-out", Radio.Tone.BAD);
  }

  @Override
  public boolean tick(Run run) {
    if (!burns) {
      return true;
    }
    burning.add(run.dt());
    run.objective().prompt("step.engine-fire");
    if (run.world().resource(Input.class).pressed(MissionActions.RELEASE)) {
      quenchedAt.set(run.seconds());
      run.tell("notice.engine-fire-out", Radio.Tone.GOOD);
      return true;
    }
    return false;
  }

  @Override
  public void guide(Run run, Guide guide) {
    if (burns && run.seconds() - failedAt.get() > NOTICED) {
      guide.press(MissionActions.RELEASE);
    }
  }
}
