package fulmar.systems.freight;

import fulmar.assets.aircraft.Planform;
import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.ecs.World;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.present.Visible;

/**
 * The step that winches a load up under the wings, and watches how it is handled until it is off.
 */
final class Load implements Step {
  /** How far out it hangs, as a share of the span. */
  private static final float STATION = 0.3f;

  /** The g more or less than in level flight that it does not mind. */
  private static final double EASY_G = 0.3;

  /** The share of its condition that each further g costs in a second. */
  private static final double BY_G = 0.12;

  // Metres a second of sink at a touch that it does not mind, and the cost of each further one.
  private static final double EASY_SINK = 1.4;
  private static final double BY_SINK = 0.15;

  // Seconds: in which the slings pass a jolt on, and in which the load settles afterwards.
  private static final double SLING_SECONDS = 0.5;
  private static final double SETTLING_SECONDS = 6;

  /** The loss of condition that shakes it as much as can be. */
  private static final double FULL_SHAKE = 0.05;

  private static final double ALARMING = 0.5;

  private final Cargo cargo;
  private final int model;
  private final double mass;
  private final String label;
  private final Variable felt;
  private final Variable shaken;
  private final Variable sinking;
  private final Measure condition;
  private final Signal jolted;

  Load(Table table, Script script, Looks looks) {
    script.requireBeside(table);
    cargo = Cargo.of(script);
    model = looks.of(table.choice("look", Looks.Kind.CRATES));
    mass = table.quantity("mass", Dimension.MASS, 1, 100_000);
    label = script.text(table, "gauge", "load.gauge");
    felt = script.variable();
    shaken = script.variable();
    sinking = script.variable();
    condition = script.measure("load", Measure.Unit.SHARE);
    jolted = script.signal("jolted");
  }

  @Override
  public void start(Run run) {
    World world = run.world();
    FlightModel type = run.model();
    Planform wing = type.airframe().wing();
    float out = STATION * wing.span();
    float up = wing.rootY() + out * wing.dihedral() - 0.05f * wing.rootChord();
    float drop = (float) Math.max(0, up + type.parkedHeight() - Looks.DEPTH);
    for (int i = 0; i < cargo.slings.size(); i++) {
      if (!world.isAlive(cargo.slings.get(i).get())) {
        cargo.slings.get(i).set(run.spawn(Slings.PREFAB));
      }
      long sling = cargo.slings.get(i).get();
      world.set(sling, Visible.MODEL, model);
      world.set(sling, Slings.AIRCRAFT, run.aircraft());
      world.set(sling, Slings.HOOK, i == 0 ? -out : out, up, wing.rootZ());
      world.set(sling, Slings.DROP, drop);
      world.set(sling, Pose.POSITION, run.position());
      world.set(sling, Pose.CONTINUOUS, 0);
    }
    cargo.set(run, Slings.LOWERED, run.onGround() ? 1 : 0);
    cargo.set(run, Slings.WANTED, 0);
    cargo.weigh(run, mass);
    condition.set(1);
    felt.set(1);
  }

  @Override
  public boolean tick(Run run) {
    felt.add((run.get(Instruments.LOAD_FACTOR) - felt.get()) * run.dt() / SLING_SECONDS);
    double harm = BY_G * Math.max(0, Math.abs(felt.get() - 1) - EASY_G) * run.dt();
    if (run.onGround()) {
      harm += BY_SINK * Math.max(0, sinking.get() - EASY_SINK);
    }
    sinking.set(run.onGround() ? 0 : -run.velocity().y());
    condition.set(Math.max(0, condition.get() - harm));
    double before = shaken.get();
    shaken.set(Math.clamp(before + harm / FULL_SHAKE - run.dt() / SETTLING_SECONDS / 2, 0, 1));
    if (before < ALARMING && shaken.get() >= ALARMING) {
      run.tell("notice.jolted", Radio.Tone.BAD);
      jolted.raise();
    }
    cargo.set(run, Slings.SHAKEN, shaken.get());
    run.objective().gauge(label, condition.get(), shaken.get() >= ALARMING);
    return cargo.aboard.get() == 0;
  }
}
