package fulmar.systems.course;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Place;
import fulmar.systems.cabin.Cabin;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.ground.Logbook;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.mission.internal.Centreline;
import fulmar.systems.pilot.Guide;
import fulmar.systems.pilot.Pilot;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** The step of landing at an airport, and slowing to a taxi there. */
final class Land implements Step {
  /** Metres beyond which the runway is only a marker. */
  private static final double IN_SIGHT = 4000;

  /** Metres of height within which a landing goes on. */
  private static final double BOUNCE = 4;

  private final Airport airport;
  private final int index;
  private final List<Runway> ends;
  private final List<Centreline> lines;
  private final Variable chosen;
  private final Vector3d aim = new Vector3d();
  private final Variable flown;
  private final Variable told;
  private final Measure landing;
  private final Measure sink;
  private final Measure centreline;
  private final Variable rolled;
  private final Measure used;
  private final Signal landed;

  Land(Table table, Script script) {
    airport = script.airport(table, "airport");
    index = script.landscape().airports().indexOf(airport.id());
    Optional<String> objection =
        Start.objection(airport, script.content().aircraft().get(script.spec().aircraft()));
    if (objection.isPresent()) {
      throw table.problem("airport", objection.get());
    }
    int number = Place.runway(table, airport);
    boolean ship = airport.kind() == Airport.Kind.CARRIER;
    Runway main = ship ? airport.runways().getLast() : airport.runways().getFirst();
    ends =
        number != 0
            ? List.of(Place.end(airport, number))
            : Stream.of(main, main.reciprocal()).filter(end -> end.way().lands()).toList();
    lines = ends.stream().map(Centreline::of).toList();
    chosen = script.variable();
    flown = script.variable();
    told = script.variable();
    landing = script.measure("landing", Measure.Unit.SHARE);
    sink = script.measure("sink", Measure.Unit.CLIMB);
    centreline = script.measure("centreline", Measure.Unit.LENGTH);
    rolled = script.variable();
    used = script.measure("runway-used", Measure.Unit.LENGTH);
    landed = script.signal("landed");
  }

  @Override
  public void start(Run run) {
    Runway windward = Pilot.runwayFor(airport, run.world().resource(Wind.class));
    chosen.set(Math.max(0, ends.indexOf(windward)));
    flown.set(0);
    told.set(0);
  }

  @Override
  public boolean tick(Run run) {
    boolean aloft = run.get(Instruments.HEIGHT) > BOUNCE;
    rolled.set(aloft || (rolled.get() == 0 && !run.onGround()) ? 0 : rolled.get() + step(run));
    if (run.get(Cabin.ARRIVED) == 0) {
      flown.set(1);
      told.set(0);
    } else if (flown.get() != 0 && run.get(Logbook.TOUCHED_AT) == index) {
      landing.set(run.get(Cabin.LANDING));
      sink.set(run.get(Logbook.TOUCHDOWN_SINK));
      centreline.set(Math.abs(run.get(Logbook.CENTRELINE)));
      used.set(run.get(Logbook.TOUCHDOWN_POINT) + rolled.get());
      landed.raise();
      return true;
    } else if (flown.get() != 0 && told.get() == 0) {
      told.set(1);
      run.tell("notice.landed-elsewhere", Radio.Tone.BAD);
    }
    boolean there = run.onGround() && run.get(Logbook.TOUCHED_AT) == index;
    // A landing elsewhere does not count, and nor does one that was over before the step began.
    if (run.onGround() && (told.get() != 0 || (there && flown.get() == 0))) {
      run.objective().advise("step.spot-go");
    }
    if (there && flown.get() != 0) {
      run.objective().task("step.land-stop");
    } else {
      lines.get(chosen.count()).before(0, aim);
      run.world().resource(Airports.class).placement(index).toWorld(aim);
      run.objective().task(aim.distance(run.position()) > IN_SIGHT ? "step.land-far" : "step.land");
      run.objective().goal(aim.x, aim.y, aim.z, 0);
    }
    return false;
  }

  private static double step(Run run) {
    return run.velocity().length() * run.dt();
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.land(airport, ends.get(chosen.count()));
  }
}
