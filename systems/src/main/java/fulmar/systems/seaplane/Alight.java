package fulmar.systems.seaplane;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.systems.flight.Instruments;
import fulmar.systems.ground.Logbook;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import java.util.List;
import org.joml.Vector3fc;

/** The step of coming down on open water near a place, and slowing to a taxi there. */
final class Alight implements Step {
  /** Metres of height from which the next touch is an alighting, and no bounce. */
  private static final double FLYING = 4;

  /** Metres a second at which it is off the step. */
  private static final double TAXIING = 6;

  // The lane, in metres: half its width, between its buoys, and the circle to touch in.
  private static final double HALF_WIDTH = 32;
  private static final double SPACING = 70;
  private static final double CIRCLE = 22;
  private static final int PAIRS_SHORT = 2;
  private static final int PAIRS_BEYOND = 4;

  // The approach on which advice is given: its length and slope, and the error that passes.
  private static final double FINAL = 1500;
  private static final double GLIDE = 0.0524;
  private static final double TOLERANCE = 0.35;

  /** Metres from the mark at which to close the throttle. */
  private static final double ROUND_OUT = 170;

  /** Metres by which rounding out carries a seaplane past the point that it was aimed at. */
  private static final double FLOAT = 30;

  private final Buoys buoys;
  private final Spot mark;
  private final List<Spot> markAlone;
  private final double east;
  private final double south;
  private final double radius;
  private final boolean marked;
  private final Variable aloft;
  private final Variable touched;
  private final Variable settled;
  private final Measure miss;
  private final Measure sink;
  private final Signal alighted;

  Alight(Table table, Script script, Buoys buoys) {
    this.buoys = buoys;
    Spot at = script.place(table, "at");
    if (script.landscape().terrain().height(at.x(), at.z()) >= 0) {
      throw table.problem("at", "this place is on land: move it on to the water");
    }
    requireFloats(table, script);
    mark = new Spot(at.x(), 0, at.z(), at.heading());
    markAlone = List.of(mark);
    east = mark.east();
    south = mark.south();
    radius = table.quantity("radius", Dimension.LENGTH, 10, 50_000, 600);
    marked = table.flag("marked", true);
    aloft = script.variable();
    touched = script.variable();
    settled = script.variable();
    miss = script.measure("mark", Measure.Unit.LENGTH);
    sink = script.measure("sink", Measure.Unit.CLIMB);
    alighted = script.signal("alighted");
  }

  static void requireFloats(Table table, Script script) {
    AircraftSpec type = script.content().aircraft().get(script.spec().aircraft());
    if (Airframe.of(type).floats().isEmpty()) {
      throw table.problem("do", "the " + type.name() + " has no floats: lend a seaplane");
    }
  }

  @Override
  public void start(Run run) {
    aloft.set(run.onGround() ? 0 : 1);
    touched.set(0);
    settled.set(0);
    if (marked) {
      buoys.layCircle(run, mark, CIRCLE, 24, 1.1f);
      for (int pair = -PAIRS_SHORT; pair <= PAIRS_BEYOND; pair++) {
        float size = pair == 0 ? 2.2f : 1;
        buoys.layPillar(run, mark.moved(pair * SPACING, -HALF_WIDTH, 0), size);
        buoys.layPillar(run, mark.moved(pair * SPACING, HALF_WIDTH, 0), size);
      }
    }
  }

  @Override
  public boolean tick(Run run) {
    double away = mark.distance(run.position().x(), run.position().z());
    if (run.get(Instruments.HEIGHT) > FLYING) {
      aloft.set(1);
      touched.set(0);
      settled.set(0);
    } else if (aloft.get() != 0 && run.get(Instruments.ON_WATER) != 0) {
      aloft.set(0);
      touched.set(1);
      miss.set(away);
      tellOfTouch(run, away);
    }
    boolean slow = run.groundSpeed() < TAXIING;
    if (touched.get() != 0 && settled.get() == 0 && slow) {
      settled.set(1);
      sink.set(run.get(Logbook.TOUCHDOWN_SINK));
      alighted.raise();
    }
    show(run);
    return settled.get() != 0 && away <= radius;
  }

  private void tellOfTouch(Run run, double away) {
    if (away > radius) {
      run.tell("notice.alighted-far", Radio.Tone.BAD);
    } else if (marked && away < 2 * CIRCLE) {
      run.tell("notice.on-the-mark", Radio.Tone.GOOD);
    } else if (marked) {
      run.tell(toGo(run) > 0 ? "notice.short" : "notice.long", Radio.Tone.PLAIN);
    }
  }

  private double toGo(Run run) {
    return (mark.x() - run.position().x()) * east + (mark.z() - run.position().z()) * south;
  }

  private void show(Run run) {
    Objective objective = run.objective();
    if (settled.get() != 0) {
      objective.task("step.alight-taxi").goal(mark, 0).advise("taxi.to-marker");
    } else if (touched.get() != 0) {
      objective.task("step.land-stop");
    } else {
      objective.task(marked ? "step.alight" : "step.alight-near").goal(mark, 0);
      if (aloft.get() == 0 && run.onGround()) {
        objective.advise("step.spot-go");
      }
      coach(run);
    }
  }

  private void coach(Run run) {
    double toGo = toGo(run);
    Vector3fc velocity = run.velocity();
    boolean inbound = velocity.x() * east + velocity.z() * south > 0.9 * velocity.length();
    double away = mark.distance(run.position().x(), run.position().z());
    if (run.onGround() || !inbound || away > FINAL || away > Math.abs(toGo) * 1.1 + ROUND_OUT) {
      return;
    }
    double height = run.get(Instruments.HEIGHT);
    double error = (height - GLIDE * toGo) / (FLYING + TOLERANCE * GLIDE * Math.abs(toGo));
    if (toGo < ROUND_OUT) {
      run.objective().prompt(height < 4 * FLYING ? "alight.settle" : "alight.high");
    } else {
      run.objective().advise(error > 1 ? "alight.high" : error < -1 ? "alight.low" : "alight.good");
    }
  }

  @Override
  public void guide(Run run, Guide guide) {
    if (settled.get() != 0) {
      guide.taxi(markAlone);
    } else {
      guide.alight(mark.x() - FLOAT * east, 0, mark.z() - FLOAT * south, mark.heading());
    }
  }
}
