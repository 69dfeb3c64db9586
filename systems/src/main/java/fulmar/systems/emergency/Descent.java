package fulmar.systems.emergency;

import fulmar.assets.airports.Airport;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Place;
import fulmar.systems.assist.internal.Assistance;
import fulmar.systems.cabin.Cabin;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.ground.Arrival;
import fulmar.systems.ground.Logbook;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.mission.internal.Centreline;
import fulmar.systems.pilot.Guide;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The step of coming down with no power: on a runway, in the sea, or wherever it survives. */
final class Descent implements Step {
  // Metres of height in hand: that fill the gauge, and short by which the runway is given up.
  private static final double PLENTY = 400;
  private static final double HOPELESS = 90;

  /** Height in hand is too much from so many metres, and this share of the way that is left. */
  private static final double TOO_HIGH = 40;

  private static final double TOO_STEEP = 0.05;

  /** Metres of height under which there is nothing left to decide. */
  private static final double COMMITTED = 60;

  /** The multiple of the stall speed from which the wing can spare the lift that spoilers take. */
  private static final double SPOILER_SPEED = 1.38;

  private static final double CLOSED_THROTTLE = 0.12;

  private final Airport airport;
  private final Centreline line;
  private final Vector3d aim = new Vector3d();
  private final Reckoning reckoning = new Reckoning();
  private final Variable givenUp;
  private final Measure reached;
  private final Measure sink;
  private final Measure landing;
  private final Signal onShort;
  private final Signal onLanded;
  private final Signal onDitched;

  Descent(Table table, Script script) {
    airport = script.airport(table, "airport");
    if (airport.kind() == Airport.Kind.CARRIER) {
      throw table.problem("airport", "a glide cannot lead to a ship: choose a field");
    }
    line = Centreline.of(Place.end(airport, Place.runway(table, airport)));
    line.before(0, aim);
    givenUp = script.variable();
    reached = script.measure("runway", Measure.Unit.COUNT);
    sink = script.measure("sink", Measure.Unit.CLIMB);
    landing = script.measure("landing", Measure.Unit.SHARE);
    onShort = script.signal("out-of-reach");
    onLanded = script.signal("landed");
    onDitched = script.signal("ditched");
  }

  @Override
  public void start(Run run) {
    givenUp.set(0);
  }

  @Override
  public boolean tick(Run run) {
    if (run.get(Cabin.ARRIVED) != 0) {
      judge(run);
      return true;
    }
    if (run.onGround()) {
      run.objective().task(run.get(Instruments.ON_WATER) != 0 ? "step.glide-afloat" : "step.stop");
      return false;
    }
    reckoning.reckon(run, line);
    boolean deciding = run.get(Instruments.HEIGHT) > COMMITTED;
    if (deciding && givenUp.get() == 0 && reckoning.spare < -HOPELESS) {
      givenUp.set(1);
      onShort.raise();
    } else if (reckoning.spare > 0) {
      givenUp.set(0);
    }
    show(run, deciding);
    return false;
  }

  private void show(Run run, boolean deciding) {
    Objective objective =
        run.objective().task(givenUp.get() == 0 ? "step.glide" : "step.glide-ditch");
    Vector3dc wind = run.world().resource(Wind.class).velocity();
    objective.area(
        run.position().x() + wind.x() * reckoning.seconds,
        run.position().z() + wind.z() * reckoning.seconds,
        reckoning.range);
    double share = Ramp.between(reckoning.spare, -HOPELESS, PLENTY);
    objective.gauge("step.glide-height", share, deciding && reckoning.spare < 0);
    if (givenUp.get() == 0) {
      objective.goal(aim.x, aim.y, aim.z, 0);
    }
    // The assists lower the gear only for one who has closed the throttle.
    if (run.get(Assistance.THROTTLE_LEVER) > CLOSED_THROTTLE) {
      objective.prompt("step.glide-throttle");
    } else if (deciding && reckoning.spare > TOO_HIGH + TOO_STEEP * reckoning.way) {
      boolean spoiled = run.get(Aircraft.SPOILER_POSITION) > 0;
      boolean fast =
          run.get(Instruments.AIRSPEED) > SPOILER_SPEED * run.get(Assistance.STALL_SPEED);
      objective.prompt(fast || spoiled ? "step.glide-high" : "step.glide-dive");
    }
  }

  private void judge(Run run) {
    int arrival = run.get(Logbook.ARRIVAL);
    boolean home = run.get(Logbook.TOUCHED_AT) >= 0 && arrival == Arrival.WHEELS.code();
    reached.set(home ? 1 : 0);
    sink.set(run.get(Logbook.TOUCHDOWN_SINK));
    landing.set(run.get(Cabin.LANDING));
    (run.get(Instruments.ON_WATER) != 0 ? onDitched : onLanded).raise();
  }

  @Override
  public void guide(Run run, Guide guide) {
    if (givenUp.get() == 0) {
      guide.land(airport, line.runway());
    }
    guide.throttle(0);
  }
}
