package fulmar.systems.icing;

import fulmar.assets.content.Table;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.weather.Element;
import fulmar.assets.world.Landscape;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import fulmar.systems.present.Input;
import fulmar.systems.weather.Weather;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * The step that makes the weather's icing worse, and fits de-icing boots with air for a few uses.
 * The flight model gathers the ice, and feels it. It is never done.
 */
final class Ice implements Step {
  /** The ice that is thick enough to crack. A thinner skin mostly stretches with the boots. */
  private static final double BRITTLE = 0.3;

  /** The ice that is a danger. */
  private static final double HEAVY = 0.65;

  // The shares that a use leaves, of brittle ice and of a thin skin.
  private static final double LEFT_OF_THICK = 0.2;
  private static final double LEFT_OF_THIN = 0.75;

  /** Seconds that a use takes. */
  private static final double CYCLE = 1.6;

  /** Metres into the clouds from which the pilot is told. */
  private static final double IN_CLOUD = 20;

  /** The ice at which a bot uses the boots, until it is near the ground. */
  private static final double BOTS_LIMIT = 0.55;

  /** Metres above the ground within which a descent is a landing to it. */
  private static final double SHORT_FINAL = 25;

  private final double severity;
  private final int charges;
  private final Variable last;
  private final Variable used;
  private final Variable cycle;
  private final Variable shedding;
  private final Variable clouded;
  private final Variable laden;
  private final Measure carried;
  private final Measure worst;
  private final Signal brittle;
  private final Signal heavy;
  private final Signal shed;
  private final Signal wasted;
  private final Signal entered;

  Ice(Table table, Script script) {
    script.requireBeside(table);
    severity = table.number("severity", 1, 20, 3);
    charges = table.integer("boots", 3);
    if (charges < 0 || charges > 9) {
      throw table.problem("boots", "give from 0 to 9 uses");
    }
    last = script.variable();
    used = script.variable();
    cycle = script.variable();
    shedding = script.variable();
    clouded = script.variable();
    laden = script.variable();
    carried = script.measure("ice", Measure.Unit.SHARE);
    worst = script.measure("worst-ice", Measure.Unit.SHARE);
    brittle = script.signal("ice-thick");
    heavy = script.signal("ice-heavy");
    shed = script.signal("ice-shed");
    wasted = script.signal("boots-wasted");
    entered = script.signal("in-cloud");
  }

  @Override
  public void start(Run run) {
    last.set(run.get(Aircraft.ICE));
  }

  @Override
  public boolean tick(Run run) {
    double ice = run.get(Aircraft.ICE);
    ice += (severity - 1) * Math.max(0, ice - last.get());
    if (run.world().resource(Input.class).pressed(MissionActions.RELEASE) && cycle.get() <= 0) {
      inflate(run, ice);
    }
    if (cycle.get() > 0) {
      cycle.add(-run.dt());
      ice -= shedding.get() * run.dt();
    }
    run.world().set(run.aircraft(), Aircraft.ICE, (float) Ramp.clamp(ice, 0, 1));
    last.set(run.get(Aircraft.ICE));
    note(run, last.get());
    show(run, last.get());
    return false;
  }

  private void inflate(Run run, double ice) {
    if (used.count() == charges) {
      run.tell("notice.boots-empty", Radio.Tone.BAD);
      return;
    }
    boolean cracks = ice >= BRITTLE;
    used.add(1);
    cycle.set(CYCLE);
    shedding.set(ice * (1 - (cracks ? LEFT_OF_THICK : LEFT_OF_THIN)) / CYCLE);
    (cracks ? shed : wasted).raise();
    run.tell(
        cracks ? "notice.ice-shed" : "notice.ice-thin", cracks ? Radio.Tone.GOOD : Radio.Tone.BAD);
  }

  private void note(Run run, double ice) {
    worst.set(Math.max(worst.get(), ice));
    if (!run.onGround()) {
      carried.set(ice);
    }
    int level = ice >= HEAVY ? 2 : ice >= BRITTLE ? 1 : 0;
    if (level > laden.count()) {
      (level == 2 ? heavy : brittle).raise();
    }
    laden.set(level);
    Weather weather = run.world().resource(Weather.class);
    double depth = run.position().y() - weather.get(Element.CLOUD_BASE);
    boolean under = run.position().y() < weather.get(Element.CLOUD_TOP);
    if (clouded.get() == 0 && depth > IN_CLOUD && under && weather.get(Element.CLOUD_COVER) > 0.5) {
      clouded.set(1);
      entered.raise();
      run.tell("notice.in-cloud", Radio.Tone.BAD);
    } else if (depth < 0) {
      clouded.set(0);
    }
  }

  private void show(Run run, double ice) {
    int left = charges - used.count();
    run.objective().gauge("icing.ice", ice, ice >= HEAVY);
    if (charges > 0) {
      run.objective().gauge("icing.boots", (double) left / charges, left == 0);
    }
    if (left > 0 && due(run)) {
      run.objective().prompt("icing.use");
    }
  }

  /** Whether this is a good moment for the boots. The last use is kept for the landing. */
  private boolean due(Run run) {
    double ice = last.get();
    boolean landing = run.get(Instruments.HEIGHT) < SHORT_FINAL + 3 * closing(run);
    boolean spare = charges - used.count() > 1;
    return cycle.get() <= 0
        && !run.onGround()
        && (landing ? ice >= BRITTLE : ice >= (spare ? BOTS_LIMIT : 0.9));
  }

  /** Metres a second at which the ground ahead comes up to meet it. */
  private static double closing(Run run) {
    Terrain terrain = run.world().resource(Landscape.class).terrain();
    Vector3dc at = run.position();
    Vector3fc velocity = run.velocity();
    double here = Math.max(0, terrain.height(at.x(), at.z()));
    double ahead = Math.max(0, terrain.height(at.x() + velocity.x(), at.z() + velocity.z()));
    return Math.max(0, ahead - here - velocity.y());
  }

  @Override
  public void guide(Run run, Guide guide) {
    if (used.count() < charges && due(run)) {
      guide.press(MissionActions.RELEASE);
    }
  }
}
