package fulmar.systems.course;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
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
import fulmar.systems.mission.internal.Centreline;
import fulmar.systems.pilot.Guide;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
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

  final List<Centreline> ends;
  private final Vector3d middle = new Vector3d();
  private final Vector3d aim = new Vector3d();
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
            .map(Centreline::of)
            .toList();
    ends.forEach(end -> middle.fma(1.0 / ends.size(), end.before(0, aim)));
    speed = script.speed(table);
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
    Centreline used = ends.getFirst();
    for (Centreline end : ends) {
      used = end.askew(run.velocity()) < used.askew(run.velocity()) ? end : used;
    }
    crosswind.set(Math.abs(wind.z() * used.east() - wind.x() * used.south()));
    boolean good = isGood(used);
    intoWind.set(good ? 1 : 0);
    if (run.get(Logbook.TOUCHED_AT) == index) {
      run.tell(
          good ? "notice.into-wind" : "notice.out-of-wind",
          good ? Radio.Tone.GOOD : Radio.Tone.BAD);
    }
  }

  /** A runway is chosen by flying down its final, and stays so through a wider swerve. */
  private void choose(Run run) {
    int found = -1;
    double least = ASKEW;
    for (int i = 0; i < ends.size(); i++) {
      double askew = ends.get(i).askew(run.velocity());
      if (isOnFinal(run, ends.get(i)) && askew < least && (askew < FUNNEL || i == chosen.count())) {
        found = i;
        least = askew;
      }
    }
    if (found >= 0 && found != chosen.count()) {
      (isGood(ends.get(found)) ? onGood : onPoor).raise();
    }
    chosen.set(found);
  }

  private static boolean isOnFinal(Run run, Centreline end) {
    double out = -end.along(run.position());
    double room = 2 * end.runway().width() + FUNNEL * Math.max(0, out);
    return out < FINAL
        && out > -end.runway().length()
        && Math.abs(end.across(run.position())) < room;
  }

  /** Leads to the middle of the field until the player has chosen, so as to give nothing away. */
  private void lead(Objective objective) {
    Vector3dc to = chosen.get() < 0 ? middle : ends.get(chosen.count()).before(0, aim);
    objective.goal(to.x(), to.y(), to.z(), 0);
  }

  @Nullable Runway chosen() {
    return chosen.get() < 0 ? null : ends.get(chosen.count()).runway();
  }

  /** Radians clockwise from north, from which the mean wind blows. */
  double windFrom() {
    return Trig.atan2(-meanX.get(), meanZ.get());
  }

  double windSpeed() {
    return Vector2d.length(meanX.get(), meanZ.get());
  }

  private double offWind(Centreline end) {
    return Math.abs(Trig.wrap(windFrom() - end.runway().heading()));
  }

  private Centreline best() {
    Centreline best = ends.getFirst();
    for (int i = 1; i < ends.size(); i++) {
      best = offWind(ends.get(i)) < offWind(best) ? ends.get(i) : best;
    }
    return best;
  }

  private boolean isGood(Centreline end) {
    return offWind(end) < offWind(best()) + AS_GOOD;
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.land(airport, best().runway()).speed(speed);
  }
}
