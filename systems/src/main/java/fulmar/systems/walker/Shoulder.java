package fulmar.systems.walker;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Entity;
import fulmar.ecs.FloatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.camera.Cameras;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Visible;
import fulmar.systems.settings.Settings;
import org.joml.Vector3d;

/** The system that holds the camera behind the pilot, out of walls, the ground and the sea. */
final class Shoulder implements Body {
  private static final float FOV = (float) Math.toRadians(55);

  // Metres.
  private static final double HEAD = 1.55;
  private static final double BEHIND = 4.6;
  private static final double ABOVE = 0.75;
  private static final double CLEARANCE = 0.35;

  /** Metres by which it ducks to look under a wing that is this near its line of sight. */
  private static final double DUCK = 0.95;

  private static final double WING_ROOM = 1.2;
  private static final int SIGHTINGS = 4;

  /** The pilot stands this many radians below the middle of the picture, to show the sky. */
  private static final double LOOKS_OVER = 0.1;

  // How quickly, per second, it follows the view and the pilot's height, and backs away from a
  // wall.
  private static final double SWING = 14;
  private static final double BOB = 7;
  private static final double RECOVERY = 3;

  private final Camera camera;
  private final Settings settings;
  private final Footing footing;
  private final Airframes airframes;
  private final Vector3d aside = new Vector3d();
  private final Vec3dField.Reader position;
  private final FloatField.Reader view;
  private final Vector3d head = new Vector3d();
  private final Vector3d arm = new Vector3d();
  private long followed = Entity.NONE;
  private double heading;
  private double height;
  private double extension;
  private double ducked;

  Shoulder(Access access) {
    camera = access.writesResource(Camera.class);
    settings = access.resource(Settings.class);
    footing = new Footing(access);
    airframes = new Airframes(access);
    position = access.reads(Visible.POSITION);
    view = access.reads(Walker.VIEW);
  }

  @Override
  public void run(Rows rows) {
    // A new pilot is not eased to.
    double dt = rows.entity(0) == followed ? rows.dt() : Double.POSITIVE_INFINITY;
    followed = rows.entity(0);
    position.get(0, head);
    heading = Trig.wrap(heading + Trig.wrap(view.get(0) - heading) * Ramp.eased(SWING, dt));
    height =
        Math.clamp(height + (head.y - height) * Ramp.eased(BOB, dt), head.y - HEAD, head.y + HEAD);
    head.y = height + HEAD;

    arm.set(-BEHIND * Math.sin(heading), ABOVE, BEHIND * Math.cos(heading));
    ducked += ((wingIsInTheWay() ? DUCK : 0) - ducked) * Ramp.eased(BOB, dt);
    arm.y = Math.max(arm.y - ducked, lowest(rows) - head.y);
    double room = footing.solids.sweep(head, arm, CLEARANCE / 2, rows.shownSeconds());
    extension = Math.min(room, extension + (1 - extension) * Ramp.eased(RECOVERY, dt));
    float pitch = (float) (LOOKS_OVER - Math.atan2(arm.y, BEHIND));
    arm.mul(extension);
    // Round an aircraft it slides aside, as a walker at its height would.
    aside.set(head).add(arm).sub(0, HEAD / 2 + ducked, 0);
    arm.add(airframes.repel(aside, CLEARANCE, aside));
    camera.place(
        head.x + arm.x,
        Math.max(head.y + arm.y, lowest(rows)),
        head.z + arm.z,
        (float) heading,
        pitch);
    camera.setVerticalFov(Cameras.widened(FOV, settings));
  }

  private boolean wingIsInTheWay() {
    for (int i = 1; i <= SIGHTINGS; i++) {
      double share = (double) i / SIGHTINGS;
      if (airframes.isUnderWing(aside.set(head).add(share * arm.x, 0, share * arm.z), WING_ROOM)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the least height for a camera at the end of the arm. */
  private double lowest(Rows rows) {
    double x = head.x + arm.x;
    double z = head.z + arm.z;
    double water = footing.afloat(x, z, rows.shownSeconds()) + Footing.WADING;
    return Math.max(footing.floors.height(x, head.y, z), water) + 2 * CLEARANCE;
  }
}
