package fulmar.systems.navy;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Ship;
import fulmar.assets.content.Table;
import fulmar.systems.body.Pose;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.ground.Logbook;
import fulmar.systems.ground.Tailhook;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The step of catching one of a carrier's wires. After a bolter, it leads round again. */
final class Trap implements Step {
  /** The slope that the ship's lights show. */
  private static final double GLIDE = 0.0612;

  /** Metres astern of the wires: of each frame, the first being where the final begins. */
  private static final List<Double> FRAMES = List.of(3200.0, 2500.0, 1850.0, 1250.0, 750.0, 350.0);

  /** Metres astern within which it is too late to turn in. */
  private static final double TOO_CLOSE = 2300;

  /** Metres to the side at which a pilot goes astern. */
  private static final double DOWNWIND = 1900;

  /**
   * The metres in which a jet loses a metre a second, with its throttle closed and spoilers out.
   */
  private static final double SLOWING = 55;

  // Multiples of the stall speed: on the way home, round the ship, and too fast to begin the final.
  private static final double HOMING_SPEED = 3.7;
  private static final double CIRCUIT_SPEED = 1.8;
  private static final double TOO_FAST = 2.1;

  /** Radians off the glide path, or off the centreline, that are called. */
  private static final double ASTRAY = 0.02;

  /** Radians off the deck's heading within which it is lined up. */
  private static final double LINED_UP = 0.3;

  /** Metres a second over the deck under which a wire has stopped it. */
  private static final double STOPPED = 1;

  private final Airport airport;
  private final int index;
  private final Runway deck;
  private final double east;
  private final double south;
  private final double aim;
  private final int frameModel;
  private final List<Handle> frames;
  private final Variable inbound;
  private final Variable hook;
  private final Measure wire;
  private final Measure bolters;
  private final Measure passes;
  private final Variable inGroove;
  private final Signal onTrap;
  private final Signal onBolter;
  private final Signal onFinal;
  private final Vector3d point = new Vector3d();
  private final Quaternionf facing = new Quaternionf();

  // As last measured, in the deck's axes: metres to the wires, to the right and above, radians
  // askew, and metres a second.
  private double toGo;
  private double across;
  private double height;
  private double askew;
  private double closing;

  Trap(Table table, Script script, int frameModel) {
    Catapult.requireHook(table, script);
    this.frameModel = frameModel;
    airport = script.airport(table, "airport");
    index = script.landscape().airports().indexOf(airport.id());
    Ship ship =
        script.landscape().ships().stream()
            .filter(it -> it.airport().id().equals(airport.id()))
            .findFirst()
            .orElseThrow(
                () -> table.problem("airport", airport.id() + " has no wires: name a carrier"));
    deck = airport.runways().getLast();
    east = deck.directionX();
    south = deck.directionZ();
    aim = (ship.wires().getFirst() + ship.wires().getLast()) / 2;
    frames = FRAMES.stream().map(_ -> script.handle()).toList();
    inbound = script.variable();
    hook = script.variable();
    inGroove = script.variable();
    wire = script.measure("wire", Measure.Unit.COUNT);
    bolters = script.measure("bolters", Measure.Unit.COUNT);
    passes = script.measure("passes", Measure.Unit.COUNT);
    onTrap = script.signal("trapped");
    onBolter = script.signal("bolter");
    onFinal = script.signal("groove");
  }

  @Override
  public void start(Run run) {
    inbound.set(0);
    inGroove.set(0);
    hook.set(run.get(Tailhook.STATE));
    for (int i = 0; i < frames.size(); i++) {
      long frame = run.spawnForStep(Beacons.FRAME);
      frames.get(i).set(frame);
      run.world().set(frame, Visible.MODEL, frameModel);
      run.world().set(frame, Visible.SCALE, (float) (20 + FRAMES.get(i) / 50));
    }
    moveFrames(run);
  }

  private Placement placement(Run run) {
    return run.world().resource(Airports.class).placement(index);
  }

  /** Returns the point of the glide path that is so many metres astern. */
  private Vector3d onPath(Run run, double astern) {
    double along = aim - astern;
    point.set(deck.x() + along * east, deck.elevation() + GLIDE * astern, deck.z() + along * south);
    return placement(run).toWorld(point);
  }

  private void moveFrames(Run run) {
    double half = -(deck.heading() + placement(run).turn()) / 2;
    facing.set(0, (float) Trig.sin(half), 0, (float) Trig.cos(half));
    for (int i = 0; i < frames.size(); i++) {
      run.world().set(frames.get(i).get(), Pose.POSITION, onPath(run, FRAMES.get(i)));
      run.world().set(frames.get(i).get(), Pose.ORIENTATION, facing);
    }
  }

  private void measure(Run run) {
    Placement ship = placement(run);
    Vector3dc at = run.position();
    ship.toChart(point.set(at)).sub(deck.x(), 0, deck.z());
    toGo = aim - (point.x * east + point.z * south);
    across = point.z * east - point.x * south;
    height = run.get(Instruments.ALTITUDE) - deck.elevation();
    ship.turnToChart(ship.velocityAt(at.x(), at.z(), point).negate().add(run.velocity()));
    askew = Trig.wrap(Trig.atan2(point.x, -point.z) - deck.heading());
    closing = Vector2d.length(point.x, point.z);
  }

  @Override
  public boolean tick(Run run) {
    moveFrames(run);
    measure(run);
    int state = run.get(Tailhook.STATE);
    if (state != hook.count()) {
      hook.set(state);
      call(run, state);
    }
    if (state == Tailhook.CAUGHT || (wire.get() > 0 && run.onGround())) {
      run.objective().task("navy.caught");
      return closing < STOPPED;
    }
    keepPlace(run);
    lead(run);
    return false;
  }

  private void call(Run run, int state) {
    if (state == Tailhook.CAUGHT) {
      wire.set(run.get(Logbook.WIRE));
      onTrap.raise();
      run.tell("navy.wire", Radio.Tone.GOOD, wire.get());
    } else if (state == Tailhook.BOLTING) {
      bolters.add(1);
      onBolter.raise();
      run.tell("navy.bolter", Radio.Tone.BAD);
    }
  }

  private boolean linedUp() {
    return toGo > 0 && Math.abs(askew) < LINED_UP && Math.abs(across) < deck.width() + toGo / 8;
  }

  /** Notes whether it is on its way in, and counts each pass that it begins. */
  private void keepPlace(Run run) {
    double entry = FRAMES.getFirst();
    if (toGo > entry + DOWNWIND / 4 || (linedUp() && toGo > TOO_CLOSE / 2)) {
      inbound.set(1);
    } else if (toGo < -deck.length() || (toGo < TOO_CLOSE && Math.abs(across) > 100 + toGo / 3)) {
      inbound.set(0);
      inGroove.set(0);
    }
    if (inGroove.get() == 0 && linedUp() && toGo < TOO_CLOSE && !run.onGround()) {
      inGroove.set(1);
      passes.add(1);
      onFinal.raise();
    }
  }

  private void lead(Run run) {
    boolean onFinal = inbound.get() != 0 && toGo < FRAMES.getFirst() + DOWNWIND / 4;
    Objective objective = run.objective().task(onFinal ? "navy.trap" : "navy.astern");
    Vector3dc goal = onPath(run, onFinal ? 0 : FRAMES.getFirst());
    objective.goal(goal.x(), goal.y(), goal.z(), 0);
    if (run.onGround()) {
      return;
    }
    if (run.get(Instruments.AIRSPEED) > TOO_FAST * Turning.stall(run) + spareSpeed()) {
      objective.prompt("navy.slow");
    } else if (onFinal && toGo > FRAMES.getLast() && Math.abs(askew) < 2 * LINED_UP) {
      objective.prompt(correction());
    }
  }

  /** The metres a second that can still be lost before the final. */
  private double spareSpeed() {
    double beyond = toGo - FRAMES.getFirst();
    return Vector2d.length(inbound.get() != 0 ? Math.max(0, beyond) : beyond, across) / SLOWING;
  }

  /** What the landing officer would call. */
  private String correction() {
    double high = height / toGo - GLIDE;
    double right = across / toGo + askew / 2;
    if (Math.abs(right) > 3 * ASTRAY) {
      return right > 0 ? "navy.left" : "navy.right";
    }
    return high > 2 * ASTRAY ? "navy.high" : high < -1.5 * ASTRAY ? "navy.low" : "";
  }

  @Override
  public void guide(Run run, Guide guide) {
    measure(run);
    double entry = FRAMES.getFirst();
    if (run.onGround() && run.get(Tailhook.STATE) == Tailhook.BOLTING) {
      guide.steer(0, 0);
      return;
    }
    boolean near = Math.abs(across) < deck.width() + toGo / 30 && toGo < entry + DOWNWIND / 2;
    if (run.onGround() || inGroove.get() != 0 || (inbound.get() != 0 && linedUp() && near)) {
      guide.land(airport, deck);
      return;
    }
    double track = Trig.atan2(run.velocity().x(), -run.velocity().z());
    double altitude =
        deck.elevation() + GLIDE * (inbound.get() != 0 ? Math.min(toGo, entry) : entry);
    double course = course(Turning.radius(run, guide));
    Turning.steer(run, guide, track - askew + course, altitude);
    boolean straight = Math.abs(Trig.wrap(course - askew)) < LINED_UP;
    double stall = Turning.stall(run);
    double speed =
        Math.min(HOMING_SPEED * stall, CIRCUIT_SPEED * stall + (straight ? spareSpeed() : 0));
    guide.speed(speed);
    if (run.get(Instruments.AIRSPEED) > speed + stall / 10) {
      guide.press(FlyingActions.BRAKES);
    }
  }

  /** Returns the way to fly, in radians from the deck's heading. */
  private double course(double radius) {
    if (inbound.get() != 0) {
      double reach = Math.max(radius / 2, Math.sqrt(Math.abs(across) * radius));
      double direct = Trig.atan2(across, Math.max(1, toGo - FRAMES.getFirst() - radius / 2));
      double joining = Trig.atan2(across, reach);
      return -(Math.abs(across) > radius ? direct : joining);
    }
    double side = across < 0 ? -DOWNWIND : DOWNWIND;
    return Trig.atan2(side - across, toGo - FRAMES.getFirst() - DOWNWIND / 2);
  }
}
