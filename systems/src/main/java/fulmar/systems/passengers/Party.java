package fulmar.systems.passengers;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.systems.body.Pose;
import fulmar.systems.cabin.Cabin;
import fulmar.systems.cabin.Lapse;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.ground.Logbook;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * The step of carrying passengers. They are frightened as fast as the {@link Cabin} loses comfort,
 * and sickened by how much it has lost of late, each according to a nerve of their own.
 */
final class Party implements Step {
  /** How hard each of those whose faces are shown takes the ride. */
  private static final double[] NERVES = {1, 0.55, 1.45, 0.8, 1.2, 0.4};

  /** Radians: the most bank that a considerate pilot uses. */
  static final double GENTLE_BANK = 0.54;

  private static final int MOST = 900;
  private static final double USUAL_MASS = 85;

  /** The comfort lost in a second that terrifies. */
  private static final double TERROR = 0.008;

  // Radians of bank, and g away from one, between which people stop smiling.
  private static final double NOTICED_BANK = 0.5;
  private static final double ALARMING_BANK = 1.6;
  private static final double NOTICED_G = 0.2;
  private static final double ALARMING_G = 1.2;

  // Seconds in which fear comes and goes, and in which a stomach settles.
  private static final double STARTLE_SECONDS = 0.35;
  private static final double CALM_SECONDS = 3;
  private static final double SETTLE_SECONDS = 200;

  /** The comfort whose loss turns a stomach. */
  private static final double STOMACH = 0.2;

  // The fear that shows, and that screams; and the nausea under which one is well again.
  private static final double UNEASY = 0.22;
  private static final double FRIGHTENED = 0.6;
  private static final double RECOVERED = 0.7;

  /** The comfort under which nobody smiles. */
  private static final double GLUM = 0.6;

  /** Metres a second of sink up to which a touchdown is applauded. */
  private static final double APPLAUDED = 1.3;

  private static final double CHEER_SECONDS = 4.5;
  private static final double REMARK_SECONDS = 4;

  // Seconds after a remark before a complaint, and before a kind word.
  private static final double PAUSE_SECONDS = 7;
  private static final double PRAISE_SECONDS = 45;

  final int count;
  private final float mass;
  private final float[] fear;
  private final float[] nausea;
  private final float[] ill;
  private final Variable comfort;
  private final Variable bank;
  private final Variable load;
  private final Variable restless;
  private final Variable failedEngines;
  private final Variable cheerUntil;
  private final Variable remark;
  private final Variable remarkedAt;
  private final Variable remarks;
  private final Variable sightsSeen;
  private final Variable touchdownsSeen;
  private final Measure sick;
  private final Signal closeLook;
  private final Signal touchdown;
  private final Signal onFright;
  private final Signal onSick;
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3f wing = new Vector3f();

  Party(Table table, Script script) {
    script.requireBeside(table);
    count = table.integer("count");
    if (count < 1 || count > MOST) {
      throw table.problem("count", "give from 1 to " + MOST + " passengers");
    }
    mass = (float) (count * table.quantity("each", Dimension.MASS, 1, 500, USUAL_MASS));
    fear = script.floats(faces());
    nausea = script.floats(faces());
    ill = script.floats(faces());
    comfort = script.variable();
    bank = script.variable();
    load = script.variable();
    restless = script.variable();
    failedEngines = script.variable();
    cheerUntil = script.variable();
    remark = script.variable();
    remarkedAt = script.variable();
    remarks = script.variable();
    sightsSeen = script.variable();
    touchdownsSeen = script.variable();
    sick = script.measure("sick", Measure.Unit.COUNT);
    closeLook = script.signal("close-look");
    touchdown = script.signal("touchdown");
    onFright = script.signal("frightened");
    onSick = script.signal("sick");
  }

  @Override
  public void start(Run run) {
    run.weigh(mass);
    comfort.set(run.get(Cabin.COMFORT));
    load.set(1);
    sightsSeen.set(closeLook.times());
    touchdownsSeen.set(touchdown.times());
  }

  @Override
  public void stop(Run run) {
    run.weigh(-mass);
  }

  @Override
  public boolean tick(Run run) {
    double lost = Math.max(0, comfort.get() - run.get(Cabin.COMFORT));
    comfort.set(run.get(Cabin.COMFORT));
    restless.set(run.get(Cabin.RESTLESS));
    run.world().get(run.aircraft(), Pose.ORIENTATION, attitude).transform(wing.set(1, 0, 0));
    bank.set(Trig.asin(Ramp.limit(-wing.y, 1)));
    double pull = run.onGround() ? 1 : run.get(Instruments.LOAD_FACTOR);
    load.add((pull - load.get()) * run.dt() / STARTLE_SECONDS);
    feel(run, lost);
    notice(run);
    return false;
  }

  private void feel(Run run, double lost) {
    double alarm =
        lost / run.dt() / TERROR
            + Ramp.between(Math.abs(bank.get()), NOTICED_BANK, ALARMING_BANK)
            + Ramp.between(Math.abs(load.get() - 1), NOTICED_G, ALARMING_G);
    for (int seat = 0; seat < faces(); seat++) {
      double before = fear[seat];
      double wanted = Math.min(1, alarm * NERVES[seat]);
      double seconds = wanted > before ? STARTLE_SECONDS : CALM_SECONDS;
      fear[seat] += (float) ((wanted - before) * run.dt() / seconds);
      if (before < FRIGHTENED && fear[seat] >= FRIGHTENED && isQuiet(run, PAUSE_SECONDS)) {
        onFright.raise();
        speak(run, cause(run), seat);
      }
      double turned = nausea[seat] + lost * NERVES[seat] / STOMACH - run.dt() / SETTLE_SECONDS;
      nausea[seat] = (float) Ramp.clamp(turned, 0, 1);
      if (nausea[seat] == 1 && ill[seat] == 0) {
        ill[seat] = 1;
        sick.add(1);
        onSick.raise();
        speak(run, Remark.SICK, seat);
      } else if (nausea[seat] < RECOVERED) {
        ill[seat] = 0;
      }
    }
  }

  private Remark cause(Run run) {
    int lapsing = run.get(Cabin.LAPSING);
    if (Lapse.DOORS.isIn(lapsing)) {
      return Remark.DOORS;
    } else if (Lapse.BELTS.isIn(lapsing)) {
      return Remark.BELTS;
    } else if (Math.abs(bank.get()) > NOTICED_BANK) {
      return Remark.BANK;
    } else if (Math.abs(load.get() - 1) > NOTICED_G) {
      return load.get() > 1 ? Remark.PULL : Remark.DROP;
    }
    return Remark.JOLT;
  }

  /** Answers what has happened outside. */
  private void notice(Run run) {
    int next = remarks.count() % faces();
    if (run.get(Aircraft.FAILED_ENGINES) != failedEngines.count() && !run.onGround()) {
      failedEngines.set(run.get(Aircraft.FAILED_ENGINES));
      Arrays.fill(fear, 1);
      speak(run, Remark.ENGINE, next);
    } else if (closeLook.times() > sightsSeen.count()) {
      sightsSeen.set(closeLook.times());
      cheerUntil.set(run.seconds() + CHEER_SECONDS);
      speak(run, Remark.SIGHT, next);
    } else if (touchdown.times() > touchdownsSeen.count()) {
      touchdownsSeen.set(touchdown.times());
      boolean soft = run.get(Logbook.TOUCHDOWN_SINK) <= APPLAUDED;
      cheerUntil.set(soft ? run.seconds() + 3 * CHEER_SECONDS : 0);
      Arrays.fill(fear, soft ? 0 : 1);
      speak(run, soft ? Remark.GREASER : Remark.THUMP, next);
    } else if (isQuiet(run, PRAISE_SECONDS) && !run.onGround() && failedEngines.get() == 0) {
      if (restless.get() != 0) {
        speak(run, Remark.RESTLESS, next);
      } else if (mood(next, run.seconds()) == Mood.CONTENT) {
        speak(run, Remark.SMOOTH, next);
      }
    }
  }

  private boolean isQuiet(Run run, double seconds) {
    return run.seconds() - remarkedAt.get() > seconds;
  }

  private void speak(Run run, Remark about, int seat) {
    remark.set(Remark.ALL.indexOf(about) * NERVES.length + seat);
    remarkedAt.set(run.seconds());
    remarks.add(1);
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.bank(GENTLE_BANK);
  }

  /** How many faces stand for them all. */
  int faces() {
    return Math.min(count, NERVES.length);
  }

  Mood mood(int seat, double now) {
    if (ill[seat] != 0) {
      return Mood.SICK;
    } else if (fear[seat] >= FRIGHTENED) {
      return Mood.FRIGHTENED;
    } else if (now < cheerUntil.get()) {
      return Mood.CHEERING;
    } else if (fear[seat] >= UNEASY || (failedEngines.get() != 0 && NERVES[seat] > 0.6)) {
      return Mood.UNEASY;
    }
    boolean weary = restless.get() != 0 && NERVES[seat] > 1;
    return weary || comfort.get() < GLUM ? Mood.GLUM : Mood.CONTENT;
  }

  /** From 0 to 1, where the passenger is sick. */
  float nausea(int seat) {
    return nausea[seat];
  }

  double comfort() {
    return comfort.get();
  }

  /** Radians to the right. */
  float bank() {
    return (float) bank.get();
  }

  /** The g that they feel. */
  float load() {
    return (float) load.get();
  }

  /** The seat of whoever is speaking, or -1. */
  int speaker(double now) {
    boolean speaking = remarks.get() > 0 && now - remarkedAt.get() < REMARK_SECONDS;
    return speaking ? remark.count() % NERVES.length : -1;
  }

  /** The translation key of the latest remark. */
  String words() {
    return Remark.ALL.get(remark.count() / NERVES.length).text(remarks.count());
  }
}
