package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Planform;
import fulmar.assets.aircraft.Pontoon;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.World;
import fulmar.game.loop.Game;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.daytime.Sun;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.present.Camera;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Poses an aircraft before a camera, with its sunlit side towards it, and fits it to the frame. */
final class Portrait {
  /** The side from which an aircraft is seen. */
  enum Angle {
    FRONT(136, 18, 6),
    SIDE(98, 0, 2),
    REAR(42, 12, 9);

    // In degrees: the nose from the line of sight, the bank towards the camera, and how far the
    // camera looks down on an aircraft in flight.
    private final double turn;
    private final double bank;
    private final double above;

    Angle(double turn, double bank, double above) {
      this.turn = turn;
      this.bank = bank;
      this.above = above;
    }
  }

  /** A longer lens than the game's, which would swell the nearer wing. */
  private static final float LENS = (float) Math.toRadians(34);

  /** The least spans from the camera. Where that is too far for the lens, it takes a longer one. */
  private static final float NEAREST = 1.05f;

  /** The share of the bank that suits a high wing, which would hide the cabin. */
  private static final double HIGH_WING_BANK = 0.15;

  /** The share of the frame's width or height that the aircraft takes. */
  private static final float FILL = 0.84f;

  /** With the camera lower than this many metres, the aircraft is at rest if it can be there. */
  private static final double LOWEST_FLIGHT = 20;

  // In lengths or spans, whichever is greater: how far ahead it is put, and how high at least.
  private static final double AHEAD = 1.3;
  private static final double CLEARANCE = 1;

  /** The share of its height in flight that the camera keeps over an aircraft at rest. */
  private static final double STOOP = 0.5;

  /** The least metres from the ground to the camera. */
  private static final double EYE_HEIGHT = 1.6;

  private static final int FITTING_ROUNDS = 6;

  private final World world;
  private final Terrain terrain;
  private final Id type;
  private final AircraftSpec spec;
  private final Airframe airframe;
  private final CameraPlace place;
  private final Angle angle;

  private Portrait(World world, Id type, CameraPlace place, Angle angle) {
    this.world = world;
    this.type = type;
    this.place = place;
    this.angle = angle;
    terrain = world.resource(Landscape.class).terrain();
    spec = world.resource(Content.class).aircraft().get(type);
    airframe = Airframe.of(spec);
  }

  /** The ids of the angles. */
  static Catalog<Angle> angles() {
    return Catalog.of(
        "angle", List.of(Angle.values()), each -> Id.base(each.name().toLowerCase(Locale.ROOT)));
  }

  /**
   * Shows an aircraft just ahead of a place, against what is seen from there.
   *
   * @param aspect the picture's width over its height
   */
  static void show(Game game, Id type, CameraPlace place, Angle angle, double aspect) {
    // The first frame finds the sun.
    game.lockstep(1);
    var portrait = new Portrait(game.world(), type, place, angle);
    Start start = portrait.start();
    long aircraft = portrait.spawn(start);
    portrait.frame(aircraft, start.aloft(), (float) aspect);
    // A frame trails its tick by one, so this shows the pose that was framed.
    game.lockstep(1);
  }

  /** 1 if its nose points to the right of the picture, and -1 if to the left. */
  private double way() {
    Vector3fc sun = world.resource(Sun.class).direction();
    double fromTheRight = sun.x() * Math.cos(place.heading()) + sun.z() * Math.sin(place.heading());
    // A flank that is seen from ahead faces away from where the nose points.
    return (fromTheRight > 0) == (angle.turn > 90) ? -1 : 1;
  }

  private Start start() {
    double size = Math.max(spec.span(), airframe.hull().length());
    double x = place.x() + AHEAD * size * Math.sin(place.heading());
    double z = place.z() - AHEAD * size * Math.cos(place.heading());
    double heading = place.heading() + way() * Math.toRadians(angle.turn);
    double ground = terrain.height(x, z);
    boolean floats = !airframe.floats().isEmpty();
    boolean rests = ground > 0 ? !floats || spec.retractable() : floats;
    double floor = Math.max(ground, 0);
    return rests && place.y() - floor < LOWEST_FLIGHT
        ? Start.parked(x, z, heading)
        : Start.aloft(x, Math.max(place.y(), floor + CLEARANCE * size), z, heading);
  }

  private long spawn(Start start) {
    long aircraft = world.resource(Fleet.class).spawn(world, type, start);
    if (start.aloft()) {
      Quaternionf attitude = world.get(aircraft, Pose.ORIENTATION, new Quaternionf());
      boolean high = spec.wing() == AircraftSpec.WingPosition.HIGH;
      attitude.rotateZ((float) (-way() * Math.toRadians(angle.bank) * (high ? HIGH_WING_BANK : 1)));
      Pose.teleport(world, aircraft, world.get(aircraft, Pose.POSITION, new Vector3d()), attitude);
    } else {
      world.set(aircraft, Controls.ENGINES, 0);
      world.set(aircraft, Aircraft.RUNNING, 0);
    }
    return aircraft;
  }

  /** Backs the camera off until the aircraft fits, and slides it until that is in the middle. */
  private void frame(long aircraft, boolean aloft, float aspect) {
    float pitch = (float) -Math.toRadians(aloft ? angle.above : STOOP * angle.above);
    Quaternionf camera = new Quaternionf().rotationYXZ((float) -place.heading(), pitch, 0);
    Quaternionf seen =
        camera
            .conjugate(new Quaternionf())
            .mul(world.get(aircraft, Pose.ORIENTATION, new Quaternionf()));
    List<Vector3f> outline =
        extremities().stream().map(point -> seen.transform(point, new Vector3f())).toList();
    float up = FILL * (float) Math.tan(LENS / 2);
    float nearest = NEAREST * (float) spec.span();
    Vector3f eye = new Vector3f();
    for (int round = 0; round < FITTING_ROUNDS; round++) {
      up *= round > 0 ? Math.min(eye.z / nearest, 1) : 1;
      eye.z = 0;
      for (Vector3f point : outline) {
        float needs = Math.max(Math.abs(point.x - eye.x) / aspect, Math.abs(point.y - eye.y)) / up;
        eye.z = Math.max(eye.z, point.z + needs);
      }
      Vector3f low = new Vector3f(Float.MAX_VALUE);
      Vector3f high = new Vector3f(-Float.MAX_VALUE);
      for (Vector3f point : outline) {
        Vector3f projected = point.sub(eye, new Vector3f()).mul(eye.z / (eye.z - point.z));
        low.min(projected);
        high.max(projected);
      }
      eye.add((low.x + high.x) / 2, (low.y + high.y) / 2, 0);
    }
    Vector3dc at = world.get(aircraft, Pose.POSITION, new Vector3d()).add(camera.transform(eye));
    double lifted = Math.max(Math.max(terrain.height(at.x(), at.z()), 0) + EYE_HEIGHT - at.y(), 0);
    float dip = (float) Math.atan2(lifted, eye.length());
    Camera lens = world.resource(Camera.class);
    lens.setVerticalFov(2 * (float) Math.atan(up / FILL));
    lens.place(at.x(), at.y() + lifted, at.z(), (float) place.heading(), pitch - dip);
  }

  private List<Vector3fc> extremities() {
    List<Vector3fc> points = new ArrayList<>(airframe.probes());
    List<Planform> surfaces =
        new ArrayList<>(List.of(airframe.wing(), airframe.tailplane(), airframe.fin()));
    airframe.upperWing().ifPresent(surfaces::add);
    for (Planform surface : surfaces) {
      for (float out : new float[] {0, surface.reach()}) {
        float x = surface.upright() ? airframe.finOffset() : out;
        float z = surface.quarterChordAt(out) + 0.75f * surface.chordAt(out);
        points.add(new Vector3f(x, surface.heightAt(out), z));
        points.add(new Vector3f(-x, surface.heightAt(out), z));
      }
    }
    for (Pontoon pontoon : airframe.floats()) {
      points.add(new Vector3f(pontoon.step()).add(0, pontoon.depth(), -pontoon.fore()));
      points.add(pontoon.step());
    }
    airframe.wheels().forEach(wheel -> points.add(wheel.contact()));
    airframe
        .engines()
        .forEach(engine -> points.add(new Vector3f(engine.position()).add(0, engine.radius(), 0)));
    return points;
  }
}
