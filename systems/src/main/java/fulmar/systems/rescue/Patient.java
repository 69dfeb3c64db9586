package fulmar.systems.rescue;

import fulmar.assets.content.Table;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The step that carries a patient, whose pulse rises with g, bank and jolts. It is never done. */
final class Patient implements Step {
  // Beats a minute: at rest, from which the doctor worries, and which cannot be borne for long.
  static final double RESTING = 84;
  static final double HIGH = 120;
  static final double CRITICAL = 165;

  /** Seconds above the critical pulse that end the mission. */
  private static final double ENDURANCE = 7;

  // What goes unnoticed: g away from one, radians of bank, g of jolt, and metres a second of sink.
  private static final double EASY_G = 0.15;
  private static final double EASY_BANK = Math.toRadians(25);
  private static final double EASY_JOLT = 0.1;
  private static final double EASY_SINK = 1;

  // The beats a minute that each unit beyond those adds.
  private static final double BY_G = 110;
  private static final double BY_BANK = 85;
  private static final double BY_JOLT = 120;
  private static final double BY_SINK = 18;

  // Seconds in which a stretcher passes on a change of g, and in which a body gets used to it.
  private static final double STRETCHER_SECONDS = 0.2;
  private static final double HABIT_SECONDS = 1.5;

  // Seconds in which the pulse rises to the strain and falls from it, and its fastest rise in one.
  private static final double RISE_SECONDS = 2.5;
  private static final double FALL_SECONDS = 8;
  private static final double FASTEST_RISE = 11;

  /** Beats a minute by which it must fall back before the doctor is content, or complains anew. */
  private static final double RELIEF = 14;

  /** Radians of bank to which a bot keeps. */
  private static final double GENTLE_BANK = 0.44;

  /** Beats a minute. */
  final Variable pulse;

  /** The heartbeats so far, with the part of the present one. */
  final Variable beats;

  private final Variable felt;
  private final Variable expected;
  private final Variable airborne;
  private final Variable worried;
  private final Variable crisis;
  private final Measure peak;
  private final Signal racing;
  private final Signal settled;
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3f wing = new Vector3f();

  Patient(Table table, Script script) {
    script.requireBeside(table);
    pulse = script.variable();
    beats = script.variable();
    felt = script.variable();
    expected = script.variable();
    airborne = script.variable();
    worried = script.variable();
    crisis = script.variable();
    peak = script.measure("pulse", Measure.Unit.COUNT);
    racing = script.signal("pulse-high");
    settled = script.signal("pulse-settled");
  }

  @Override
  public void start(Run run) {
    pulse.set(RESTING);
    felt.set(1);
    expected.set(1);
  }

  @Override
  public boolean tick(Run run) {
    double dt = run.dt();
    // A rough strip is not the pilot's doing.
    double load = run.onGround() ? 1 : run.get(Instruments.LOAD_FACTOR);
    felt.add((load - felt.get()) * dt / STRETCHER_SECONDS);
    expected.add((felt.get() - expected.get()) * dt / HABIT_SECONDS);
    run.world().get(run.aircraft(), Pose.ORIENTATION, attitude).transform(wing.set(1, 0, 0));
    double byBank = BY_BANK * Math.max(0, Trig.asin(Math.min(1, Math.abs(wing.y))) - EASY_BANK);
    double byG = BY_G * Math.max(0, Math.abs(felt.get() - 1) - EASY_G);
    double byJolt = BY_JOLT * Math.max(0, Math.abs(felt.get() - expected.get()) - EASY_JOLT);
    double gap = RESTING + byBank + byG + byJolt - pulse.get();
    pulse.add(dt * (gap > 0 ? Math.min(gap / RISE_SECONDS, FASTEST_RISE) : gap / FALL_SECONDS));
    if (run.onGround() && airborne.get() != 0) {
      pulse.add(BY_SINK * Math.max(0, airborne.get() - EASY_SINK));
    }
    // In the air it holds the sink, which is gone by the tick after the touch.
    airborne.set(run.onGround() ? 0 : Math.max(Double.MIN_NORMAL, -run.velocity().y()));
    beats.add(pulse.get() * dt / 60);
    peak.set(Math.max(peak.get(), Math.rint(pulse.get())));
    watch(run, byBank > 0 ? "notice.pulse-bank" : "notice.pulse-jolt");
    return false;
  }

  private void watch(Run run, String cause) {
    if (worried.get() == 0 && pulse.get() > HIGH) {
      worried.set(1);
      racing.raise();
      run.tell(cause, Radio.Tone.BAD);
    } else if (worried.get() != 0 && pulse.get() < HIGH - RELIEF) {
      worried.set(0);
      settled.raise();
    }
    crisis.set(pulse.get() > CRITICAL ? crisis.get() + run.dt() : 0);
    if (crisis.get() > 0) {
      run.objective().prompt("rescue.fly-level");
    }
    if (crisis.get() > ENDURANCE) {
      run.fail("failure.patient");
    }
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.bank(GENTLE_BANK);
  }
}
