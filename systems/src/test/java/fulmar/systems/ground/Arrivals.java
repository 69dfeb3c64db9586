package fulmar.systems.ground;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Aircraft for the ground's tests, and the little flying that those need. */
final class Arrivals {
  static final double EAST = Math.PI / 2;

  /**
   * The base fleet, the test fleet, and seaplanes from 320 kg to 70 t that give only the basics.
   */
  static final Content FLEET =
      Content.load(Mods.base().with(mod("test-fleet")).with(mod("test-seaplanes")));

  private Arrivals() {}

  private static Mod mod(String name) {
    return Mod.open(Path.of(System.getProperty("fulmar.root"), "systems/src/test/resources", name));
  }

  static Stream<Id> seaplanes() {
    return FLEET.aircraft().ids().stream().filter(Arrivals::floats);
  }

  static Stream<Id> landplanes() {
    return FLEET.aircraft().ids().stream().filter(id -> !floats(id));
  }

  static Stream<Id> wheeled() {
    return FLEET.aircraft().ids().stream()
        .filter(id -> !floats(id) || FLEET.aircraft().get(id).retractable());
  }

  private static boolean floats(Id id) {
    AircraftSpec.Gear gear = FLEET.aircraft().get(id).gear();
    return gear == AircraftSpec.Gear.FLOATS || gear == AircraftSpec.Gear.HULL;
  }

  static FlightModel model(Rig rig) {
    return rig.world.resource(FlightModels.class).get(rig.world.get(rig.aircraft, Aircraft.TYPE));
  }

  /**
   * Puts an aircraft a hand above a surface, at 1.2 times its stall speed with the flaps down and
   * the throttle closed, after a flight.
   */
  static void arrive(Rig rig, Id type, Vector3d over, double heading, double sink, boolean gear) {
    rig.spawn(type, Start.aloft(over.x, over.y + 50, over.z, heading));
    rig.tick();
    FlightModel model = model(rig);
    int down = gear || !model.spec().retractable() ? 1 : 0;
    rig.world.set(rig.aircraft, Controls.GEAR, down);
    rig.set(Aircraft.GEAR_POSITION, down);
    rig.set(Controls.THROTTLE, 0);
    rig.set(Aircraft.POWER, 0);
    rig.set(Controls.FLAPS, 1);
    rig.set(Aircraft.FLAP_POSITION, 1);
    var attitude = new Quaternionf().rotationY((float) -heading).rotateX(0.09f);
    var underside = new Underside(model);
    double lowest = 0;
    for (Vector3fc point : underside.skin) {
      lowest = Math.min(lowest, attitude.transform(new Vector3f(point)).y);
    }
    if (down == 1 && underside.wheeled) {
      for (Airframe.Wheel wheel : model.airframe().wheels()) {
        lowest = Math.min(lowest, attitude.transform(new Vector3f(wheel.contact())).y);
      }
    }
    Pose.teleport(rig.world, rig.aircraft, new Vector3d(over).add(0, 0.1 - lowest, 0), attitude);
    var velocity =
        new Vector3f(0, 0, (float) (-1.2 * model.flapStallSpeed())).rotateY((float) -heading);
    rig.world.set(rig.aircraft, Motion.VELOCITY, velocity.x, (float) -sink, velocity.z);
  }

  static double pitch(Rig rig) {
    var attitude = rig.world.get(rig.aircraft, Pose.ORIENTATION, new Quaternionf());
    return Math.asin(attitude.transform(new Vector3f(0, 0, -1)).y);
  }

  /** Flies one tick, with the wings level and the nose held near an angle. */
  static void hold(Rig rig, double pitch) {
    Vector3f spin = rig.world.get(rig.aircraft, Motion.SPIN, new Vector3f());
    rig.set(Controls.PITCH, 0.15 + 8 * (pitch - pitch(rig)) - 3 * spin.x);
    rig.set(Controls.ROLL, spin.z - 3 * rig.bank());
    rig.tick();
  }

  /** Holds the landing attitude until it has stopped or crashed. */
  static FlightLog rollOut(Rig rig) {
    for (int tick = 0; tick < 120 * 120 && !rig.log().finished(); tick++) {
      hold(rig, 0.07);
    }
    return rig.finish(0);
  }

  static double level(Vector3d way) {
    return Math.hypot(way.x, way.z);
  }
}
