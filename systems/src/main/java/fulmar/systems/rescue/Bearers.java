package fulmar.systems.rescue;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Terrain;
import fulmar.ecs.Prefab;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** The step of stopping near a stretcher, which two bearers and a doctor bring to the door. */
final class Bearers implements Step {
  private static final Prefab STRETCHER =
      Visible.showing(Prefab.named("fulmar:stretcher"), -1).with(Pose.MOVING);

  /** Metres a second: under which the aircraft has stopped, and at which they trot. */
  private static final double STOPPED = 0.8;

  private static final double TROT = 3.6;

  /** Radians a second at which they turn. */
  private static final double TURN = 2.5;

  /** Metres from the stretcher's middle to each bearer. */
  private static final double POLES = 1.35;

  /** Metres from the door at which they lift it in, and by which they keep clear of the tail. */
  private static final double STAND_OFF = 2.6;

  /** Seconds that the lifting takes. */
  private static final double LIFT = 2.5;

  /** Kilograms of patient, stretcher and doctor. */
  private static final double LOAD = 160;

  private final Spot from;
  private final double reach;
  private final Terrain terrain;
  private final Kit kit;
  private final Handle stretcher;
  private final Handle front;
  private final Handle rear;
  private final Handle doctor;
  private final Variable x;
  private final Variable z;
  private final Variable heading;
  private final Variable lifted;
  private final Signal aboard;
  private final Doorstep aircraft = new Doorstep();
  private final Placer placer = new Placer();
  private final Vector3d point = new Vector3d();

  Bearers(Table table, Script script, Kit kit) {
    this.kit = kit;
    from = script.place(table, "from");
    reach = table.quantity("reach", Dimension.LENGTH, 12, 500, 60);
    terrain = script.landscape().terrain();
    if (terrain.height(from.x(), from.z()) < 0) {
      throw table.problem("from", "this is in the sea: they must wait on land");
    }
    stretcher = script.handle();
    front = script.handle();
    rear = script.handle();
    doctor = script.handle();
    x = script.variable();
    z = script.variable();
    heading = script.variable();
    lifted = script.variable();
    aboard = script.signal("aboard");
  }

  @Override
  public void prepare(Run run) {
    stretcher.set(run.spawn(STRETCHER));
    run.world().set(stretcher.get(), Visible.MODEL, kit.stretcher());
    front.set(People.spawn(run, kit.islander(), People.CARRYING));
    rear.set(People.spawn(run, kit.islander(), People.CARRYING));
    doctor.set(People.spawn(run, kit.doctor(), People.LANTERN));
    x.set(from.x());
    z.set(from.z());
    heading.set(from.heading());
    place(run, 0);
  }

  @Override
  public boolean tick(Run run) {
    aircraft.look(run);
    boolean near = run.onGround() && distance(run) < reach;
    if (!near || aircraft.speed > STOPPED) {
      run.objective().task(near ? "step.stop" : "step.embark");
      run.objective().goal(x.get(), terrain.height(x.get(), z.get()) + 2, z.get(), 0);
      lifted.set(0);
      place(run, 0);
      return false;
    }
    run.objective().task("step.embark-wait");
    if (lifted.get() == 0 && !carry(run)) {
      place(run, TROT);
      return false;
    }
    Doorstep.open(run, true);
    lifted.add(run.dt() / LIFT);
    aircraft.toWorld(point.set(aircraft.door));
    face(run);
    place(run, 0);
    return lifted.get() >= 1 && finish(run);
  }

  /** Moves them on, and returns whether they are at the door. */
  private boolean carry(Run run) {
    Vector3d here = aircraft.toAircraft(point.set(x.get(), run.position().y(), z.get()));
    double behind = aircraft.tail + STAND_OFF;
    // From the far side they go round the tail, and not under the fuselage or past a propeller.
    boolean round = here.x > -STAND_OFF / 2;
    if (round) {
      point.set(here.z < behind - 1 ? Math.max(here.x, 2 * STAND_OFF) : -2 * STAND_OFF, 0, behind);
    } else {
      point.set(aircraft.door.x - STAND_OFF, 0, aircraft.door.z);
    }
    aircraft.toWorld(point);
    double gap = Vector2d.length(point.x - x.get(), point.z - z.get());
    double share = Math.min(1, TROT * run.dt() / (gap + 1e-6));
    face(run);
    x.add(share * (point.x - x.get()));
    z.add(share * (point.z - z.get()));
    return !round && share == 1;
  }

  private void face(Run run) {
    double bearing = Trig.atan2(point.x - x.get(), z.get() - point.z);
    heading.add(Ramp.limit(Trig.wrap(bearing - heading.get()), TURN * run.dt()));
  }

  private boolean finish(Run run) {
    run.world().set(stretcher.get(), Visible.MODEL, -1);
    run.world().set(doctor.get(), Visible.MODEL, -1);
    run.world().set(front.get(), People.ARMS, People.WAVING);
    run.world().set(rear.get(), People.ARMS, People.LANTERN);
    run.weigh(LOAD);
    run.tell("notice.aboard", Radio.Tone.GOOD);
    aboard.raise();
    return true;
  }

  private void place(Run run, double pace) {
    double in = Ramp.between(lifted.get(), 0.3, 1);
    double sill = lifted.get() > 0 ? point.y - terrain.height(x.get(), z.get()) - 0.75 : 0;
    put(run, stretcher.get(), STAND_OFF * in, 0, sill * Ramp.between(lifted.get(), 0, 0.4));
    put(run, front.get(), POLES, -0.8 * Ramp.between(lifted.get(), 0, 0.3), 0);
    put(run, rear.get(), -POLES + 0.5 * STAND_OFF * in, 0, 0);
    put(run, doctor.get(), (STAND_OFF - 0.5) * in, 1, 0);
    run.world().set(front.get(), People.PACE, (float) pace);
    run.world().set(rear.get(), People.PACE, (float) pace);
    run.world().set(doctor.get(), People.PACE, (float) pace);
  }

  private void put(Run run, long entity, double ahead, double right, double up) {
    double east = Trig.sin(heading.get());
    double south = -Trig.cos(heading.get());
    double atX = x.get() + ahead * east - right * south;
    double atZ = z.get() + ahead * south + right * east;
    placer.stand(run.world(), entity, atX, terrain.height(atX, atZ) + up, atZ, heading.get());
  }

  private double distance(Run run) {
    return Vector2d.length(run.position().x() - x.get(), run.position().z() - z.get());
  }

  @Override
  public void stop(Run run) {
    Doorstep.open(run, false);
  }

  @Override
  public void guide(Run run, Guide guide) {
    if (distance(run) < reach) {
      guide.stop();
    } else {
      guide.taxi(List.of(new Spot(x.get(), 0, z.get(), 0)));
    }
  }
}
