package fulmar.systems.aerobatics;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.content.UnknownIdException;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.EntityField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import fulmar.systems.present.Input;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Visible;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The step that fits smoke, which the release key turns on and off. It is never done. */
final class Smoke implements Step {
  private static final Component NOZZLE = Component.named("fulmar:smoke-nozzle");
  private static final EntityField AIRCRAFT = NOZZLE.entityField("aircraft");
  private static final IntField KIND = NOZZLE.intField("kind", 0);
  private static final IntField OPEN = NOZZLE.intField("open", 0);

  /** Metres along the right wing. */
  private static final FloatField STATION = NOZZLE.floatField("station", 0);

  private static final Prefab PREFAB = Prefab.named("fulmar:smoke-nozzle").with(NOZZLE);
  private static final List<String> USUAL = List.of("smoke-red", "smoke-white", "smoke-blue");

  /** The share of the oil under which it is running out. */
  private static final double LOW = 0.2;

  /**
   * What the smoke and the figures know of each other. Each is 0 or 1.
   *
   * @param fitted whether there is smoke to be had
   * @param wanted whether a figure is near
   */
  record Valve(Variable fitted, Variable open, Variable wanted) {
    static Valve of(Script script) {
      return script.shared(
          Valve.class, () -> new Valve(script.variable(), script.variable(), script.variable()));
    }

    boolean isForgotten() {
      return fitted.get() != 0 && open.get() == 0;
    }
  }

  private final int[] kinds;
  private final List<Handle> nozzles = new ArrayList<>();
  private final double oil;
  private final Valve valve;
  private final Measure used;

  Smoke(Table table, Script script, Particles particles) {
    script.requireBeside(table);
    List<String> names = table.has("particles") ? table.texts("particles") : USUAL;
    try {
      kinds = names.stream().mapToInt(particles::kind).toArray();
    } catch (UnknownIdException e) {
      throw table.problem("particles", String.valueOf(e.getMessage()));
    }
    names.forEach(_ -> nozzles.add(script.handle()));
    oil = table.quantity("oil", Dimension.TIME, 1, 3600, Double.POSITIVE_INFINITY);
    valve = Valve.of(script);
    used = script.measure("smoke", Measure.Unit.TIME);
  }

  @Override
  public void start(Run run) {
    World world = run.world();
    double span = run.model().spec().span();
    for (int i = 0; i < kinds.length; i++) {
      long nozzle = run.spawnForStep(PREFAB);
      nozzles.get(i).set(nozzle);
      world.set(nozzle, AIRCRAFT, run.aircraft());
      world.set(nozzle, KIND, kinds[i]);
      double share = kinds.length == 1 ? 0 : (double) i / (kinds.length - 1) - 0.5;
      world.set(nozzle, STATION, (float) (span * share));
    }
  }

  @Override
  public boolean tick(Run run) {
    boolean left = used.get() < oil;
    boolean pressed = run.world().resource(Input.class).pressed(MissionActions.RELEASE);
    boolean was = valve.open().get() != 0;
    if (!left && (was || pressed)) {
      run.tell("figure.no-oil", Radio.Tone.BAD);
    }
    int open = left && was != pressed ? 1 : 0;
    valve.fitted().set(left ? 1 : 0);
    valve.open().set(open);
    used.add(open * run.dt());
    for (int i = 0; i < nozzles.size(); i++) {
      run.world().set(nozzles.get(i).get(), OPEN, open);
    }
    double share = 1 - used.get() / oil;
    run.objective().gauge(open != 0 ? "figure.smoke-on" : "figure.smoke-off", share, share < LOW);
    return false;
  }

  @Override
  public void stop(Run run) {
    valve.fitted().set(0);
    valve.open().set(0);
  }

  @Override
  public void guide(Run run, Guide guide) {
    if (valve.fitted().get() != 0 && valve.open().get() != valve.wanted().get()) {
      guide.press(MissionActions.RELEASE);
    }
  }

  /** Sets up the system that trails it. */
  static Body trail(Access access) {
    Particles particles = access.writesResource(Particles.class);
    var aircraft = access.reads(AIRCRAFT);
    var kind = access.reads(KIND);
    var open = access.reads(OPEN);
    var station = access.reads(STATION);
    var position = access.lookup(Visible.POSITION);
    var orientation = access.lookup(Visible.ORIENTATION);
    var attitude = new Quaternionf();
    var offset = new Vector3f();
    var at = new Vector3d();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        if (open.get(i) != 0 && position.has(aircraft.get(i))) {
          orientation
              .get(aircraft.get(i), attitude)
              .transform(offset.set(station.get(i), -0.5f, 1));
          position.get(aircraft.get(i), at).add(offset);
          particles.at(at).emit(kind.get(i), rows.entity(i), 0);
        }
      }
    };
  }
}
