package fulmar.render.internal.pass.ground;

import fulmar.assets.terrain.Terrain;
import fulmar.render.internal.pass.Camera;
import java.nio.ByteBuffer;
import org.joml.Vector3dc;

/**
 * Chooses the patches to draw, by Strugar's continuous distance-dependent level of detail (CDLOD).
 *
 * <p>Level n serves out to 2^n times the range, and over the last quarter of that its vertices
 * slide onto those of the next level. Distance counts height only above the highest ground, so that
 * the land under an aircraft is always the very triangles that it can hit.
 */
final class PatchChoice {
  /** A chosen patch is four ints: first column and row of cells, level, and padding. */
  static final int INSTANCE_BYTES = 4 * Integer.BYTES;

  /** Where morphing starts, as a share of a level's range. */
  static final float MORPH_START = 0.75f;

  /** With less than twice the diagonal of four patches, a patch could meet one that is morphing. */
  static final float LEAST_RANGE = 730;

  /** The sea is opaque over ground that is deeper than this many metres. */
  private static final float HIDDEN_DEPTH = 3;

  private final Terrain terrain;
  private final Patches patches;
  private final float range;
  private final int[] bare;
  private final int[] paved;
  private int bareCount;
  private int pavedCount;
  private double eyeX;
  private double eyeY;
  private double eyeZ;

  /** The finest level reaches {@code range} metres, or {@link #LEAST_RANGE} if that is more. */
  PatchChoice(Terrain terrain, float range) {
    this.terrain = terrain;
    this.patches = new Patches(terrain);
    this.range = Math.max(range, LEAST_RANGE);
    bare = new int[4 * capacity()];
    paved = new int[4 * capacity()];
  }

  /** Returns the most patches that can be chosen. */
  int capacity() {
    int perSide = 2 * ((int) Math.ceil(range / Patches.size(0)) + 2);
    return patches.levels() * perSide * perSide;
  }

  void choose(Vector3dc camera, Camera eye) {
    eyeX = camera.x() - terrain.originX();
    eyeY = camera.y();
    eyeZ = camera.z() - terrain.originZ();
    bareCount = 0;
    pavedCount = 0;
    visit(eye, patches.levels() - 1, 0, 0);
  }

  private void visit(Camera eye, int level, int column, int row) {
    if (column >= patches.across(level) || row >= patches.across(level)) {
      return;
    }
    int index = patches.index(level, column, row);
    float size = Patches.size(level);
    float west = (float) (column * (double) size - eyeX);
    float north = (float) (row * (double) size - eyeZ);
    float low = (float) (patches.lowest(level, index) - eyeY);
    float high = (float) (patches.highest(level, index) - eyeY);
    if (patches.highest(level, index) < -HIDDEN_DEPTH
        || !eye.seesBox(west, low, north, west + size, high, north + size)) {
      return;
    }
    float awayX = Math.max(Math.max(west, -west - size), 0);
    float awayZ = Math.max(Math.max(north, -north - size), 0);
    float finer = range * (1 << level) / 2;
    if (level > 0 && awayX * awayX + awayZ * awayZ + lift() * lift() < finer * finer) {
      // The nearest child goes first, so that hills are drawn before what they hide.
      int nearest = (west + size / 2 < 0 ? 1 : 0) | (north + size / 2 < 0 ? 2 : 0);
      for (int turn = 0; turn < 4; turn++) {
        int child = turn ^ nearest;
        visit(eye, level - 1, 2 * column + (child & 1), 2 * row + (child >> 1));
      }
      return;
    }
    boolean isPaved = patches.paved(level, index);
    int[] list = isPaved ? paved : bare;
    int at = 4 * (isPaved ? pavedCount++ : bareCount++);
    list[at] = (column * Patches.SQUARES) << level;
    list[at + 1] = (row * Patches.SQUARES) << level;
    list[at + 2] = level;
  }

  /** Puts the patches without pavements, then those with. */
  void write(ByteBuffer out) {
    for (int i = 0; i < 4 * bareCount; i++) {
      out.putInt(bare[i]);
    }
    for (int i = 0; i < 4 * pavedCount; i++) {
      out.putInt(paved[i]);
    }
  }

  int bareCount() {
    return bareCount;
  }

  int pavedCount() {
    return pavedCount;
  }

  float range() {
    return range;
  }

  /** Returns the camera's height above the highest ground, or 0 below it. */
  float lift() {
    return (float) Math.max(eyeY - terrain.highest(), 0);
  }
}
