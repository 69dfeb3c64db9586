package fulmar.systems.course;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Trig;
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
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The step of landing on whichever of an airport's runways the player judges best in the wind. */
final class RunwayChoice implements Step {
  /** Seconds over which the reported wind is a mean. */
  private static final double MEAN_SECONDS = 10;

  /** Radians further from the wind than the best runway, within which another is as good. */
  private static final double AS_GOOD = 0.1;

  // An aircraft has chosen a runway within so many metres out, and radians of its line and heading.
  private static final double FINAL = 7000;
  private static final double FUNNEL = 0.2;
  private static final double ASKEW = 0.7;

  final List<Runway> ends;
  private final Airport airport;
  private final int index;
  private final Land land;
  private final double speed;
  private final Variable meanX;
  private final Variable meanZ;

  /** The index of the end that it is lined up with, or -1. */
  private final Variable chosen;

  private final Variable touches;
  private final Measure intoWind;
  final Measure crosswind;
  private final Signal touchdown;
  private final Signal onGood;
  private final Signal onPoor;

  RunwayChoice(Table table, Script script) {
    if (table.has("runway")) {
      throw table.problem("runway", "the player chooses here: use do = \"land\" to lead to one");
    }
    land = new Land(table, script);
    airport = script.airport(table, "airport");
    if (airport.kind() == Airport.Kind.CARRIER) {
      throw table.problem("airport", "a ship has no choice of runway: use do = \"land\"");
    }
    index = script.landscape().airports().indexOf(airport.id());
    ends =
        airport.runways().stream()
            .flatMap(runway -> Stream.of(runway, runway.reciprocal()))
            .filter(end -> end.way().lands())
            .toList();
    speed = table.quantity("speed", Dimension.SPEED, 1, 700, Double.NaN);
    meanX = script.variable();
    meanZ = script.variable();
    chosen = script.variable();
    touches = script.variable();
    intoWind = script.measure("into-wind", Measure.Unit.COUNT);
    crosswind = script.measure("crosswind", Measure.Unit.SPEED);
    touchdown = script.signal("touchdown");
    onGood = script.signal("good-runway");
    onPoor = script.signal("poor-runway");
  }

  @Override
  public void start(Run run) {
    land.start(run);
    Vector3dc wind = run.world().resource(Wind.class).velocity();
    meanX.set(wind.x());
    meanZ.set(wind.z());
    chosen.set(-1);
    touches.set(touchdown.times());
  }

  @Override
  public boolean tick(Run run) {
    Vector3dc wind = run.world().resource(Wind.class).velocity();
    meanX.add((wind.x() - meanX.get()) * run.dt() / MEAN_SECONDS);
    meanZ.add((wind.z() - meanZ.get()) * run.dt() / MEAN_SECONDS);
    if (touchdown.times() > touches.count()) {
      touches.set(touchdown.times());
      judge(run, wind);
    }
    if (land.tick(run)) {
      return true;
    }
    if (!run.onGround() || run.get(Logbook.TOUCHED_AT) != index) {
      choose(run);
      lead(run.objective().task("step.choose-runway"));
    }
    return false;
  }

  private void judge(Run run, Vector3dc wind) {
    Runway used = ends.getFirst();
    for (Runway end : ends) {
      used = askew(run, end) < askew(run, used) ? end : used;
    }
    crosswind.set(Math.abs(across(used, wind.x(), wind.z())));
    intoWind.set(isGood(used) ? 1 : 0);
    if (run.get(Logbook.TOUCHED_AT) == index) {
      run.tell(
          isGood(used) ? "notice.into-wind" : "notice.out-of-wind",
          isGood(used) ? Radio.Tone.GOOD : Radio.Tone.BAD);
    }
  }

  private void choose(Run run) {
    int found = -1;
    for (int i = 0; i < ends.size(); i++) {
      if (isLinedUp(run, ends.get(i))
          && (found < 0 || askew(run, ends.get(i)) < askew(run, ends.get(found)))) {
        found = i;
      }
    }
    if (found >= 0 && found != chosen.count() && askew(run, ends.get(found)) > FUNNEL) {
      // It is only crossing that final, so far.
      found = -1;
    }
    if (found >= 0 && found != chosen.count()) {
      (isGood(ends.get(found)) ? onGood : onPoor).raise();
    }
    chosen.set(found);
  }

  private static boolean isLinedUp(Run run, Runway end) {
    Vector3dc at = run.position();
    double out = -end.along(at.x(), at.z());
    return out < FINAL
        && out > -end.length()
        && Math.abs(end.across(at.x(), at.z())) < 2 * end.width() + FUNNEL * Math.max(0, out)
        && askew(run, end) < ASKEW;
  }

  private static double askew(Run run, Runway end) {
    return Math.abs(Trig.wrap(Trig.atan2(run.velocity().x(), -run.velocity().z()) - end.heading()));
  }

  /** Leads to the middle of the field until the player has chosen, so as to give nothing away. */
  private void lead(Objective objective) {
    Runway end = chosen();
    if (end != null) {
      double along = end.aimingPoint();
      objective.goal(end.xAt(along, 0), end.elevationAt(along), end.zAt(along, 0), 0);
    } else {
      objective.goal(middleX(), ends.getFirst().elevation(), middleZ(), 0);
    }
  }

  double middleX() {
    double sum = 0;
    for (int i = 0; i < ends.size(); i++) {
      sum += ends.get(i).x();
    }
    return sum / ends.size();
  }

  double middleZ() {
    double sum = 0;
    for (int i = 0; i < ends.size(); i++) {
      sum += ends.get(i).z();
    }
    return sum / ends.size();
  }

  @Nullable Runway chosen() {
    return chosen.get() < 0 ? null : ends.get(chosen.count());
  }

  /** Radians clockwise from north, from which the mean wind blows. */
  double windFrom() {
    return Trig.atan2(-meanX.get(), meanZ.get());
  }

  double windSpeed() {
    return Vector2d.length(meanX.get(), meanZ.get());
  }

  /** The part of a wind that blows towards a runway's right. */
  static double across(Runway end, double east, double south) {
    return south * end.directionX() - east * end.directionZ();
  }

  private double offWind(Runway end) {
    return Math.abs(Trig.wrap(windFrom() - end.heading()));
  }

  private Runway best() {
    Runway best = ends.getFirst();
    for (int i = 1; i < ends.size(); i++) {
      best = offWind(ends.get(i)) < offWind(best) ? ends.get(i) : best;
    }
    return best;
  }

  private boolean isGood(Runway end) {
    return offWind(end) < offWind(best()) + AS_GOOD;
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.land(airport, best()).speed(speed);
  }
}
