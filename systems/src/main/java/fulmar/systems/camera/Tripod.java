package fulmar.systems.camera;

import fulmar.assets.plants.TreeGrid;
import fulmar.assets.world.Landscape;
import fulmar.systems.camera.internal.Clearance;
import fulmar.systems.present.Camera;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The cameras that stand still and turn to follow: the tower's, and the one that is flown past. */
final class Tripod {
  /** The picture's height, in the quarry's ranges. */
  private static final float FRAMING = 1.15f;

  private static final float NARROWEST = (float) Math.toRadians(1);
  private static final float WIDEST = (float) Math.toRadians(55);
  private static final float COMFORT_TOWER_FOV = (float) Math.toRadians(20);
  private static final float COMFORT_FLY_BY_FOV = (float) Math.toRadians(40);

  /** A fly-by zooms in no further, so that the aircraft is seen to come and go. */
  private static final float NARROWEST_FLY_BY = (float) Math.toRadians(14);

  /** The seconds of flight by which a fly-by is set up ahead, and the least way, in ranges. */
  private static final float LEAD_SECONDS = 3;

  private static final float LEAST_LEAD = 1.4f;

  /** Its distance from the path, and its height over it, in ranges. */
  private static final float ASIDE = 0.85f;

  private static final float ABOVE = 0.1f;

  /** Seconds for which a hill must hide the aircraft, or not, before the tower gives way. */
  private static final float PATIENCE = 1.5f;

  private static final double LENS = 0.6;

  /** Metres that a fly-by keeps from a tree, and over the ground. */
  private static final double TREE_CLEARANCE = 4;

  private static final double LEGS = 1.8;
  private static final int TALLEST_TREE = 60;

  private final Clearance clearance;
  private final Towers towers;
  private final TreeGrid trees;
  private final Vector3d stand = new Vector3d();
  private final Vector3d eye = new Vector3d();
  private final Vector3f way = new Vector3f();

  /** The fly-by moves on when the aircraft is this many metres off. Negative before the first. */
  private double leash = -1;

  private int side = 1;
  private boolean towerIsBlind;
  private float doubt;

  Tripod(Clearance clearance, Landscape landscape, TreeGrid trees) {
    this.clearance = clearance;
    towers = new Towers(landscape, clearance);
    this.trees = trees;
  }

  /** While the land hides the aircraft from the nearest tower, a fly-by stands in. */
  void tower(Quarry quarry, Glance glance, boolean comfort, Camera camera) {
    boolean manned = towers.nearest(quarry.position, eye);
    boolean blind = !manned || clearance.hidden(eye, quarry.position);
    doubt = blind == towerIsBlind ? 0 : doubt + quarry.dt;
    if (quarry.cut || doubt > PATIENCE) {
      towerIsBlind = blind;
      leash = -1;
    }
    if (towerIsBlind) {
      flyBy(quarry, glance, comfort, camera);
    } else {
      aim(quarry, comfort ? COMFORT_TOWER_FOV : framing(quarry, NARROWEST), glance, camera);
    }
  }

  void flyBy(Quarry quarry, Glance glance, boolean comfort, Camera camera) {
    if (quarry.cut || stand.distance(quarry.position) > leash) {
      setUp(quarry);
    }
    eye.set(stand);
    aim(quarry, comfort ? COMFORT_FLY_BY_FOV : framing(quarry, NARROWEST_FLY_BY), glance, camera);
  }

  private void setUp(Quarry quarry) {
    float lead = LEAD_SECONDS * quarry.velocity.length();
    if (lead > LEAST_LEAD * quarry.range) {
      way.set(quarry.velocity).normalize();
    } else {
      lead = LEAST_LEAD * quarry.range;
      quarry.orientation.transform(way.set(0, 0, -1));
    }
    side = -side;
    double heading = Math.atan2(way.x, -way.z);
    double aside = side * ASIDE * quarry.range;
    stand.set(quarry.position).fma(lead, way);
    stand.add(aside * Math.cos(heading), ABOVE * quarry.range, aside * Math.sin(heading));
    stand.y = Math.max(stand.y, clearance.calmSurface(stand.x, stand.z) + LEGS);
    for (int i = 0; i < TALLEST_TREE && inATree(); i++) {
      stand.y++;
    }
    clearance.lift(stand, LEGS);
    leash = 1.1 * stand.distance(quarry.position) + 0.2 * quarry.range;
  }

  private boolean inATree() {
    return trees.sweep(stand.x, stand.y, stand.z, stand.x, stand.y + 1, stand.z, TREE_CLEARANCE)
        != TreeGrid.MISS;
  }

  private float framing(Quarry quarry, float narrowest) {
    double angle = 2 * Math.atan2(FRAMING * quarry.range / 2, eye.distance(quarry.position));
    return Math.clamp((float) angle, narrowest, WIDEST);
  }

  private void aim(Quarry quarry, float fov, Glance glance, Camera camera) {
    clearance.lift(eye, LENS);
    double east = quarry.position.x - eye.x;
    double south = quarry.position.z - eye.z;
    double pitch = Math.atan2(quarry.position.y - eye.y, Vector2d.length(east, south));
    float zoomed = Math.min(fov / glance.zoom(), 1.5f * WIDEST);
    // A look goes as far across the picture, however long the lens.
    float reach = 0.4f * zoomed;
    float heading = (float) Math.atan2(east, -south) + reach * glance.across;
    camera.place(eye.x, eye.y, eye.z, heading, (float) pitch + reach * glance.up);
    camera.setVerticalFov(zoomed);
  }
}
