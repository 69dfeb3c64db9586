package fulmar.render.internal.pass.ground;

import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.render.internal.pass.Camera;
import fulmar.render.internal.pass.FrameState;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * Chooses the patches to draw, by Strugar's continuous distance-dependent level of detail (CDLOD).
 *
 * <p>Level n serves out to 2^n times the range, and over the last quarter of that its vertices
 * slide onto those of the next level. Distance counts height only above the highest ground, so that
 * the land under an aircraft is always the very triangles that it can hit. Where a coarser level
 * would look the same, as on a plain, that stands in for it.
 */
final class PatchChoice {
  /** Where morphing starts, as a share of a level's range. */
  static final float MORPH_START = 0.75f;

  /** With less than twice the diagonal of four patches, a patch could meet one that is morphing. */
  static final float LEAST_RANGE = 730;

  /** The pixels by which a stand-in may stray, at its very worst point. */
  static final float TOLERANCE = 0.6f;

  /** A patch of mixed contents is split while it is wider than this share of its distance. */
  private static final float WIDEST_MIXED = 0.2f;

  /** Beyond this many metres, the sea hides any ground that lies {@link #AWASH} under it. */
  static final float OPAQUE_SEA = 700;

  static final float AWASH = 0.6f;

  /** Takes the patches that are chosen, the nearest first. */
  interface Taker {
    /**
     * Takes one.
     *
     * @param mesh which of the {@link PatchMeshes}; its squares are those of {@code level + mesh}
     * @param contents bits of {@link Contents}
     */
    void take(int level, int column, int row, int mesh, int contents);
  }

  private final Terrain terrain;
  private final Patches patches;
  private final Roughness roughness;
  private final Taker taker;
  private float range;
  private float lift;
  private boolean simplifies;
  private double eyeX;
  private double eyeY;
  private double eyeZ;

  PatchChoice(Landscape landscape, Taker taker) {
    this.terrain = landscape.terrain();
    this.taker = taker;
    patches = new Patches(landscape);
    roughness = new Roughness(terrain, patches);
  }

  /** Returns the most patches that can be chosen: all of the finest. */
  int capacity() {
    return patches.across(0) * patches.across(0);
  }

  /** The finest level reaches {@code metres}, which is at least {@link #LEAST_RANGE}. */
  void choose(FrameState frame, float metres) {
    Vector3dc camera = frame.data().camera;
    eyeX = camera.x() - terrain.originX();
    eyeY = camera.y();
    eyeZ = camera.z() - terrain.originZ();
    range = metres;
    simplifies = frame.data().simplifies;
    lift = (float) Math.max(eyeY - terrain.highest(), 0);
    visit(frame.eye(0), frame.cascade(frame.cascadeCount() - 1), patches.levels() - 1, 0, 0);
  }

  private void visit(Camera eye, Camera shadows, int level, int column, int row) {
    int index = patches.index(level, column, row);
    if (column >= patches.across(level)
        || row >= patches.across(level)
        || patches.sunken(level, index)) {
      return;
    }
    float size = Patches.size(level);
    float west = (float) (column * (double) size - eyeX);
    float north = (float) (row * (double) size - eyeZ);
    float low = (float) (patches.lowest(level, index) - eyeY);
    float high = (float) (patches.highest(level, index) - eyeY);
    if (!eye.seesBox(west, low, north, west + size, high, north + size)) {
      return;
    }
    float awayX = gap(west, west + size);
    float awayZ = gap(north, north + size);
    float distance = Vector3f.length(awayX, gap(low, high), awayZ);
    if (distance > OPAQUE_SEA && patches.highest(level, index) < -AWASH) {
      return;
    }
    int ranges = (int) (Vector3f.length(awayX, lift, awayZ) / range);
    int mesh = Integer.SIZE - Integer.numberOfLeadingZeros(ranges) - level;
    mesh = Math.clamp(mesh, -1, PatchMeshes.COUNT - 1);
    float allowed = TOLERANCE * eye.pixelSize() * distance;
    while (simplifies
        && mesh < PatchMeshes.COUNT - 1
        && roughness.error(level, index, mesh + 1) <= allowed) {
      mesh++;
    }
    boolean worthSplitting = size > WIDEST_MIXED * distance && patches.mixed(level, index);
    if (mesh < 0 || worthSplitting) {
      // The nearest child goes first, so that hills are drawn before what they hide.
      int nearest = (west + size / 2 < 0 ? 1 : 0) | (north + size / 2 < 0 ? 2 : 0);
      for (int turn = 0; turn < 4; turn++) {
        int child = turn ^ nearest;
        visit(eye, shadows, level - 1, 2 * column + (child & 1), 2 * row + (child >> 1));
      }
      return;
    }
    // Pixels are measured along the line of sight, which is shorter towards a picture's corners.
    boolean near =
        0.75f * distance * eye.pixelSize() < Shading.DISTANT_PIXEL
            || shadows.seesBox(west, low, north, west + size, high, north + size);
    taker.take(
        level, column, row, mesh, patches.contents(level, index) | (near ? Contents.NEAR : 0));
  }

  private static float gap(float from, float to) {
    return from > 0 ? from : to < 0 ? -to : 0;
  }

  /** Returns the camera's height above the highest ground, or 0 below it. */
  float lift() {
    return lift;
  }
}
