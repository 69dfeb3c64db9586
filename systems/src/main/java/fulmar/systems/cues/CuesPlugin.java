package fulmar.systems.cues;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.ecs.App;
import fulmar.ecs.Plugin;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;

/** Defines the steps {@code say}, {@code wait}, {@code timer} and {@code fail}. */
public final class CuesPlugin implements Plugin {
  private static final double LONGEST = 3600;

  /** Creates the plugin. */
  public CuesPlugin() {}

  @Override
  public void build(App app) {
    Missions.of(app)
        .define("say", (_, _) -> run -> run.radio().silent())
        .define("wait", (table, script) -> new Wait(span(table, "for"), script.variable()))
        .define("timer", CuesPlugin::timer)
        .define("fail", CuesPlugin::fail);
  }

  private static double span(Table table, String key) {
    return table.quantity(key, Dimension.TIME, 0, LONGEST);
  }

  private static Step timer(Table table, Script script) {
    boolean fails = table.flag("fails", true);
    if (fails) {
      script.requireBeside(table);
    }
    return new Timer(
        new Wait(span(table, "limit"), script.variable()),
        script.text(table, "reason", "failure.time"),
        fails);
  }

  private static Step fail(Table table, Script script) {
    String reason = script.text(table, "reason");
    return run -> {
      run.fail(reason);
      return true;
    };
  }

  private record Wait(double seconds, Variable left) implements Step {
    @Override
    public void start(Run run) {
      left.set(seconds);
    }

    @Override
    public boolean tick(Run run) {
      left.add(-run.dt());
      return left.get() <= 0;
    }
  }

  private record Timer(Wait clock, String reason, boolean fails) implements Step {
    @Override
    public void start(Run run) {
      clock.start(run);
    }

    @Override
    public boolean tick(Run run) {
      boolean up = clock.tick(run);
      run.objective().countdown(clock.left().get());
      if (up && fails) {
        run.fail(reason);
      }
      return up;
    }
  }
}
