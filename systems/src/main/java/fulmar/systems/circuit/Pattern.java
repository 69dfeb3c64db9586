package fulmar.systems.circuit;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Place;
import fulmar.assets.mission.Spot;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import java.util.ArrayList;
import java.util.List;

/** The step of flying an airport's traffic pattern, through frames, as far as the final. */
final class Pattern implements Step {
  private static final List<String> LEGS =
      List.of("upwind", "crosswind", "downwind", "base", "final");

  /** Metres between frames. */
  private static final double SPACING = 150;

  private static final int SHOWN = 9;

  /** Metres beside a frame within which it is left behind, though missed. */
  private static final double NEAR = 320;

  /** The corners' radius, as a share of the pattern's width. */
  private static final double CORNER = 0.4;

  // The metres that it climbs and descends in each, and those of runway before the climb.
  private static final double CLIMB = 0.075;
  private static final double GLIDE = 0.0524;
  private static final double TAKE_OFF_RUN = 300;

  /** The multiple of the stall speed at which pilots fly it. */
  private static final double SPEED = 1.7;

  private final List<Spot> frames;
  private final int[] legs;
  private final List<String> tasks = LEGS.stream().map(leg -> "step.pattern-" + leg).toList();
  private final List<Signal> calls;
  private final Trail trail;
  private final Variable called;
  private final Variable inside;
  private final Variable astray;
  private final Measure score;
  private final Signal strayed;

  Pattern(Table table, Script script, int model) {
    Airport airport = script.airport(table, "airport");
    if (airport.kind() == Airport.Kind.CARRIER) {
      throw table.problem("airport", "a pattern stays where it is, and a carrier does not");
    }
    Runway runway = Place.end(airport, Place.runway(table, airport));
    double height = table.quantity("height", Dimension.LENGTH, 60, 1000, 130);
    double width = table.quantity("width", Dimension.LENGTH, 400, 8000, 850);
    double upwind = table.quantity("upwind", Dimension.LENGTH, width + SPACING, 15_000, 2 * width);
    double last = table.quantity("final", Dimension.LENGTH, width, 15_000, 1.8 * width);
    double main = airport.runways().getFirst().heading();
    int side = airport.circuit().sign() * (Trig.cos(runway.heading() - main) < 0 ? -1 : 1);
    double lead = CORNER * width + SPACING;
    var threshold = new Spot(runway.x(), runway.elevation(), runway.z(), runway.heading());
    List<Track.Point> points =
        Track.through(
            List.of(
                threshold.moved(upwind - lead, 0, 0),
                threshold.moved(upwind, 0, 0),
                threshold.moved(upwind, side * width, 0),
                threshold.moved(-last, side * width, 0),
                threshold.moved(-last, 0, 0),
                threshold.moved(lead - last, 0, 0)),
            CORNER * width,
            SPACING);
    Track.Point end = points.getLast();
    double toAim = end.along() + runway.aimingPoint() - runway.along(end.x(), end.z());
    frames = new ArrayList<>();
    for (Track.Point point : points) {
      double climbed = CLIMB * (upwind - lead - TAKE_OFF_RUN + point.along());
      double up = Math.min(height, Math.min(climbed, GLIDE * (toAim - point.along())));
      frames.add(new Spot(point.x(), runway.elevation() + up, point.z(), point.heading()));
    }
    legs = points.stream().mapToInt(Track.Point::leg).toArray();
    trail = new Trail(script, frames, NEAR, model, SHOWN);
    calls = LEGS.stream().map(script::signal).toList();
    called = script.variable();
    inside = script.variable();
    astray = script.variable();
    score = script.measure("pattern", Measure.Unit.SHARE);
    strayed = script.signal("strayed");
  }

  @Override
  public void start(Run run) {
    trail.start(run, Waymarks.PREFAB, 1);
    called.set(0);
    inside.set(0);
    astray.set(0);
    score.set(0);
    calls.getFirst().raise();
  }

  @Override
  public boolean tick(Run run) {
    int passed = trail.advance(run);
    if (passed >= 0) {
      judge(run, passed);
    }
    // A turn is called one frame before it begins.
    int leg = legs[trail.ahead(1)];
    if (leg > called.count()) {
      called.set(leg);
      calls.get(leg).raise();
    }
    Objective objective = run.objective().task(tasks.get(leg));
    objective.goal(frames.get(trail.ahead(2)), 0);
    objective.gauge("pattern.gauge", score.get(), astray.get() != 0);
    if (astray.get() != 0) {
      objective.advise(advice(run));
    }
    for (int i = trail.ahead(4); i < frames.size(); i++) {
      if (i % 3 == 0) {
        objective.pin(frames.get(i).x(), frames.get(i).y(), frames.get(i).z());
      }
    }
    return trail.finished();
  }

  private void judge(Run run, int frame) {
    boolean through =
        Math.abs(trail.beside(frame, run.position())) < Waymarks.HALF_WIDTH
            && Math.abs(run.position().y() - frames.get(frame).y()) < Waymarks.HALF_HEIGHT;
    if (!through && astray.get() == 0) {
      run.tell("notice.strayed", Radio.Tone.BAD);
      strayed.raise();
    } else if (through && astray.get() != 0) {
      run.tell("notice.rejoined", Radio.Tone.GOOD);
    }
    astray.set(through ? 0 : 1);
    inside.add(through ? 1 : 0);
    score.set(inside.get() / (frame + 1));
  }

  private String advice(Run run) {
    double high = run.position().y() - frames.get(trail.ahead(0)).y();
    if (Math.abs(high) > Waymarks.HALF_HEIGHT) {
      return high > 0 ? "pattern.high" : "pattern.low";
    }
    return "pattern.steer";
  }

  @Override
  public void guide(Run run, Guide guide) {
    FlightModel type = run.model();
    guide.follow(frames).speed(SPEED * type.cleanStallSpeed());
  }
}
