package fulmar.systems.lights;

import fulmar.assets.Content;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.mesh.Color;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.IntField;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Lights;
import fulmar.systems.present.Visible;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The system that shows aircraft's lights. */
final class AircraftLights implements Body {
  private static final Color RED = new Color(1, 0.02f, 0.01f);
  private static final Color GREEN = new Color(0.02f, 0.85f, 0.22f);
  private static final Color WHITE = new Color(1, 0.88f, 0.7f);
  private static final Color XENON = new Color(0.85f, 0.92f, 1);

  // The metres within which an aircraft's lights are seen, its small ones are, and they light it.
  private static final double SEEN = 15_000;
  private static final double DETAILED = 3000;
  private static final double CLOSE = 200;

  /** From nearer than this many metres a lens would dazzle, and is dimmed. */
  private static final double DAZZLING = 60;

  // A landing light: radians below the nose and from its axis to its edge, its strength, its
  // metres.
  private static final float DIP = 0.085f;
  private static final float SPREAD = 0.27f;
  private static final float LANDING_STRENGTH = 4.2f;
  private static final float LANDING_REACH = 720;

  private final Fitting[] fittings;
  private final Lights lights;
  private final Camera camera;
  private final IntField.Reader type;
  private final Vec3dField.Reader position;
  private final QuatField.Reader orientation;
  private final FloatArrayField.Reader channels;
  private final Vector3d centre = new Vector3d();
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3f offset = new Vector3f();
  private final Vector3f aim = new Vector3f();
  private final Vector3d place = new Vector3d();

  AircraftLights(Access access) {
    access.without(Aircraft.CHOCKED);
    fittings =
        access.resource(Content.class).aircraft().values().stream()
            .map(Fitting::of)
            .toArray(Fitting[]::new);
    lights = access.writesResource(Lights.class);
    camera = access.resource(Camera.class);
    type = access.reads(Aircraft.TYPE);
    position = access.reads(Visible.POSITION);
    orientation = access.reads(Visible.ORIENTATION);
    channels = access.reads(Visible.CHANNELS);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      double range = position.get(i, centre).distance(camera.position());
      if (range < SEEN) {
        orientation.get(i, attitude);
        Fitting fitting = fittings[type.get(i)];
        float navigation = channels.get(i, Channels.NAVIGATION_LIGHTS);
        flashing(
            fitting, range, channels.get(i, Channels.BEACON), channels.get(i, Channels.STROBES));
        steady(fitting, range, navigation);
        landing(fitting, range, channels.get(i, Channels.LANDING_LIGHT));
      }
    }
  }

  private void steady(Fitting fitting, double range, float on) {
    float glare = on * glare(range) * (float) Ramp.between(range, DETAILED, 0.6 * DETAILED);
    float cast = on * cast(range);
    lights.glow(at(fitting.at().tail(), 1), WHITE, 0.2f * glare, fitting.lens());
    lights.point(place, WHITE, 0.5f * cast, 6 * fitting.scale());
    for (int side = -1; side <= 1; side += 2) {
      Color color = side < 0 ? RED : GREEN;
      lights.glow(at(fitting.at().tip(), side), color, 0.45f * glare, fitting.lens());
      lights.point(above(0.25), color, 1.1f * cast, 6 * fitting.scale());
    }
  }

  private void flashing(Fitting fitting, double range, float beacon, float strobes) {
    lights.glow(at(fitting.at().beacon(), 1), RED, 1.2f * beacon * glare(range), fitting.lens());
    lights.point(above(0.3), RED, 1.2f * beacon * cast(range), 12 * fitting.scale());
    lights.glow(at(fitting.at().belly(), 1), RED, 1.2f * beacon * glare(range), fitting.lens());
    for (int side = -1; side <= 1; side += 2) {
      lights.glow(
          at(fitting.at().strobe(), side), XENON, 5 * strobes * glare(range), fitting.lens());
      lights.point(above(0.25), XENON, 2 * strobes * cast(range), 12 * fitting.scale());
    }
  }

  private void landing(Fitting fitting, double range, float on) {
    if (on <= 0) {
      return;
    }
    attitude.transform(aim.set(0, -DIP, -1)).normalize();
    Vector3dc eye = camera.position();
    double facing =
        (aim.x * (eye.x() - centre.x) + aim.y * (eye.y() - centre.y) + aim.z * (eye.z() - centre.z))
            / Math.max(range, 1);
    float glare = (float) (Ramp.between(facing, 0, 0.9) + 9 * Ramp.between(facing, 0.9, 1));
    float cast = LANDING_STRENGTH * on * (float) Ramp.between(range, DETAILED, 0.6 * DETAILED);
    for (int side = -1; side <= 1; side += 2) {
      lights.glow(
          at(fitting.at().landing(), side), WHITE, on * glare * glare(range), 2 * fitting.lens());
      lights.spot(place, aim, SPREAD, WHITE, cast, LANDING_REACH * fitting.scale());
    }
  }

  private static float glare(double range) {
    return (float) Math.min(range / DAZZLING, 1);
  }

  private static float cast(double range) {
    return (float) Ramp.between(range, CLOSE, CLOSE / 2);
  }

  /** Puts {@link #place} at a point of the aircraft; a side of -1 mirrors that to the left. */
  private Vector3dc at(Vector3fc point, int side) {
    return place
        .set(centre)
        .add(attitude.transform(offset.set(side * point.x(), point.y(), point.z())));
  }

  /** Lifts it, so that it lights the skin that its lens stands on. */
  private Vector3dc above(double metres) {
    return place.add(attitude.transform(offset.set(0, metres, 0)));
  }
}
