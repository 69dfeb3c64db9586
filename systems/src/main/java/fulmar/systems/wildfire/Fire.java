package fulmar.systems.wildfire;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.systems.airdrop.internal.Aim;
import fulmar.systems.airdrop.internal.Fall;
import fulmar.systems.airdrop.internal.RunIn;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import fulmar.systems.present.Input;
import fulmar.systems.present.Stains;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The step of putting out a fire with dropped water, before it reaches what it threatens. */
final class Fire implements Step, Aim.Source {
  /** Metres of land round the seat and what it threatens, on which it can spread. */
  private static final double MARGIN = 260;

  // Crews on the ground beat out what a drop leaves, if that is so few cells, or this share.
  private static final int FEW = 10;
  private static final double BROKEN = 0.33;

  /** Metres from the flames within which the sight shows, and within which water is well aimed. */
  private static final double RANGE = 1800;

  private static final double CLOSE = 32;

  /** The share of the tanks that is not worth another pass. */
  private static final double DREGS = 0.45;

  // The bots' pass: seconds of straight flight, and metres above the flames and past them.
  private static final double RUN_IN = 13;
  private static final double HEIGHT = 55;
  private static final double BEYOND = 250;

  /** Metres that they add on the way in, for what the smoke may hide. */
  private static final double HIGHER = 35;

  /** Seconds that the step goes on once the fire is out, so that the next begins well clear. */
  private static final double PULLING_AWAY = 10;

  private static final double HECTARE = 10_000;

  final Blaze blaze;
  final Tanks tanks;
  private final Spot seat;
  private final Spot homes;
  private final double width;
  private final double radius;
  private final double dryness;
  private final double headStart;
  private final String reason;
  private final Deluge deluge;
  private final Fall fall;
  private final Aim aim;
  private final RunIn runIn;
  private final Variable clock;

  /** Metres from the flames to the homes: now, and when it began. */
  private final Variable gap;

  private final Variable firstGap;

  /** The cell in the middle of its head. */
  private final Variable heart;

  /** The cells that burned as the doors opened, or 0; and 1 once water has met the flames. */
  private final Variable before;

  private final Variable fought;
  private final Measure hectares;
  private final Measure nearness;
  private final Measure firesOut;
  private final Vector3d point = new Vector3d();
  private final Signal onOut;
  private final Signal onHit;
  private final Signal onMiss;

  Fire(Table table, Script script, FlightModels fleet) {
    seat = script.place(table, "at");
    homes = script.place(table, "threatens");
    width = table.quantity("width", Dimension.LENGTH, Blaze.CELL, 500, 100);
    radius = table.quantity("radius", Dimension.LENGTH, 1, 1000, 50);
    dryness = table.number("dryness", 0.2, 5, 1);
    headStart = table.quantity("burnt_for", Dimension.TIME, 0, 600, 60);
    reason = script.text(table, "reason", "failure.fire");
    double distance = seat.distance(homes.x(), homes.z());
    int rows = (int) ((distance + MARGIN) / Blaze.CELL);
    int columns = (int) ((width + 2 * MARGIN) / Blaze.CELL);
    if (distance <= radius || rows * columns > Stains.MOST_CELLS) {
      int farthest = (int) ((double) Stains.MOST_CELLS / columns * Blaze.CELL - MARGIN);
      throw table.problem(
          "threatens", "put this from " + (int) radius + " to " + farthest + " m from the fire");
    }
    Spot centre = seat.facing(seat.bearing(homes)).moved(distance / 2, 0, 0);
    blaze = new Blaze(script, centre, columns, rows);
    if (!blaze.hasFuel(blaze.cellAt(seat.x(), seat.z()))) {
      throw table.problem("at", "nothing here can burn: move it to woods or fields");
    }
    tanks = Tanks.of(script);
    deluge = new Deluge(script, tanks);
    fall = new Fall(script.landscape().terrain());
    aim = new Aim(script);
    runIn = new RunIn(table, script, fleet, RUN_IN);
    clock = script.variable();
    gap = script.variable();
    firstGap = script.variable();
    heart = script.variable();
    before = script.variable();
    fought = script.variable();
    hectares = script.measure("hectares", Measure.Unit.COUNT);
    nearness = script.measure("fire-nearness", Measure.Unit.SHARE);
    firesOut = script.measure("fires-out", Measure.Unit.COUNT);
    onOut = script.signal("fire-out");
    onHit = script.signal("doused");
    onMiss = script.signal("water-missed");
  }

  @Override
  public Aim aim() {
    return aim;
  }

  int heart() {
    return heart.count();
  }

  @Override
  public void start(Run run) {
    for (double along = -width / 2; along <= width / 2; along += Blaze.CELL / 2) {
      blaze.light(blaze.cellAt(seat.x() + along * seat.east(), seat.z() + along * seat.south()));
    }
    hectares.add(blaze.area() / HECTARE);
    for (double seconds = 0; seconds <= headStart; seconds += Blaze.STEP) {
      spread(run);
    }
    firstGap.set(gap.get());
    nearness.set(0);
  }

  @Override
  public void stop(Run run) {
    tanks.flow.set(0);
    aim.stow();
  }

  private void spread(Run run) {
    double area = blaze.area();
    blaze.spread(run.world().resource(Wind.class).velocity(), dryness);
    hectares.add((blaze.area() - area) / HECTARE);
    if (blaze.alight() == 0) {
      return;
    }
    heart.set(blaze.heart());
    int head = blaze.nearest(homes.x(), homes.z());
    gap.set(homes.distance(blaze.x(head), blaze.z(head)) - radius);
    nearness.set(Ramp.between(gap.get(), Math.max(firstGap.get(), 1), 0));
  }

  @Override
  public boolean tick(Run run) {
    aim.stow();
    if (blaze.isOver()) {
      run.objective().task("step.fire-out");
      return blaze.secondsOver(run.seconds()) > PULLING_AWAY;
    }
    workDoors(run);
    if (deluge.land(blaze, run.dt())) {
      fought.set(1);
    }
    clock.add(run.dt());
    if (clock.get() >= Blaze.STEP) {
      clock.add(-Blaze.STEP);
      spread(run);
      if (!deluge.falls() && tanks.flow.get() >= 0) {
        judge(run);
      }
    }
    if (gap.get() <= 0) {
      run.fail(reason);
    }
    show(run);
    return false;
  }

  private void workDoors(Run run) {
    boolean held = run.world().resource(Input.class).held(MissionActions.RELEASE);
    tanks.flow.set(Math.max(0, tanks.flow.get()));
    if (held && tanks.level.get() > 0 && !run.onGround()) {
      before.set(before.get() == 0 ? blaze.alight() : before.get());
      deluge.pour(run);
    } else if (tanks.level.get() < DREGS && !deluge.falls()) {
      tanks.charged.set(0);
    }
  }

  /** Tells how a drop has gone. */
  private void judge(Run run) {
    if (blaze.alight() <= fought.get() * Math.max(FEW, BROKEN * before.get())) {
      blaze.beatOut(run.seconds());
      run.tell("notice.fire-out", Radio.Tone.GOOD);
      firesOut.add(1);
      onOut.raise();
    } else if (before.get() > 0) {
      boolean hit = blaze.alight() < 0.9 * before.get();
      double share = 100 * (1 - blaze.alight() / before.get());
      run.tell(
          hit ? "notice.doused" : "notice.water-missed",
          hit ? Radio.Tone.GOOD : Radio.Tone.BAD,
          share);
      (hit ? onHit : onMiss).raise();
      before.set(0);
    }
  }

  private void show(Run run) {
    Objective objective = run.objective().pin(homes.x(), homes.y(), homes.z());
    objective.gauge("gauge.fire", nearness.get(), nearness.get() > 0.7);
    if (blaze.alight() == 0) {
      return;
    }
    double x = blaze.x(heart());
    double z = blaze.z(heart());
    objective.area(x, z, width);
    if (tanks.charged.get() == 0) {
      return;
    }
    objective.task("step.fire").goal(x, blaze.y(heart()), z, 0);
    Vector3dc at = run.position();
    if (run.onGround()
        || Vector2d.length(at.x() - x, at.z() - z) > RANGE
        || tanks.level.get() == 0) {
      return;
    }
    Vector3dc wind = run.world().resource(Wind.class).velocity();
    Vector3dc impact = fall.leave(run).forecast(Deluge.DRAG, wind, blaze.y(heart()));
    int cell = blaze.nearest(impact.x(), impact.z());
    aim.take(run, impact, blaze.x(cell), blaze.z(cell), 1.5 * CLOSE);
    if (aim.onTarget()) {
      objective.prompt(
          Deluge.isTooHigh(at.y() - impact.y()) ? "prompt.water-lower" : "prompt.water");
    }
  }

  @Override
  public void guide(Run run, Guide guide) {
    var line = new Spot(blaze.x(heart()), blaze.y(heart()), blaze.z(heart()), seat.heading());
    if (blaze.alight() == 0) {
      runIn.lead(run, guide, line, 0, HEIGHT, 0);
      return;
    }
    double far = Ramp.between(-RunIn.along(line, run.position()), BEYOND, 3 * BEYOND);
    double right = -fall.drift(run, Deluge.DRAG, line, HEIGHT);
    runIn.lead(run, guide, line, right, HEIGHT + far * HIGHER, BEYOND);
    aim.addTo(point.set(run.position())).fma(guide.lag(), run.velocity());
    int cell = blaze.nearest(point.x, point.z);
    if (aim.radius() > 0
        && Vector2d.length(blaze.x(cell) - point.x, blaze.z(cell) - point.z) < CLOSE) {
      guide.press(MissionActions.RELEASE);
    }
  }
}
