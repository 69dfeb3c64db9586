package fulmar.systems.lod;

import fulmar.assets.plants.ChunkLevel;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.present.Camera;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Tests a run of the chunks in each frame, starting where the last frame stopped. The run is the
 * budget, or longer if that is needed to get round them all while the camera moves {@link #LEAD}.
 */
final class LevelSweep {
  /** The metres by which a level is taken early, and so by which its test may be out of date. */
  static final float LEAD = 60;

  /** How far past that a chunk keeps its level, as a factor. */
  static final float HYSTERESIS = 1.15f;

  private final int chunks;
  private final Vector3dc eye;
  private final LodSettings settings;
  private final Query query;
  private final Vec3dField.Reader centre;
  private final FloatField.Reader radius;
  private final FloatField.Reader halfHeight;
  private final IntField.Writer level;
  private final Body visit = this::visit;

  private final Vector3d lastEye = new Vector3d(Double.NaN);
  private float lastDetail;
  private boolean lastEnabled;

  // This frame's run, which wraps round past the last chunk.
  private int start;
  private int length;
  private int rowsPassed;

  LevelSweep(Access access, int chunks) {
    this.chunks = chunks;
    eye = access.resource(Camera.class).position();
    settings = access.resource(LodSettings.class);
    query = access.query();
    centre = query.reads(ForestChunk.CENTRE);
    radius = query.reads(ForestChunk.RADIUS);
    halfHeight = query.reads(ForestChunk.HALF_HEIGHT);
    level = query.writes(ForestChunk.LEVEL);
  }

  void run() {
    double share = lastEye.distance(eye) / LEAD;
    boolean steady =
        share < 1 && settings.detail() == lastDetail && settings.enabled() == lastEnabled;
    lastEye.set(eye);
    lastDetail = settings.detail();
    lastEnabled = settings.enabled();
    length = steady ? Math.max(settings.budget(), (int) Math.ceil(share * chunks)) : chunks;
    length = Math.min(length, chunks);
    rowsPassed = 0;
    query.forEach(visit);
    start = (start + length) % Math.max(1, chunks);
  }

  private void visit(Rows rows) {
    int from = start - rowsPassed;
    rowsPassed += rows.count();
    boolean changed = test(from, from + length, rows);
    changed |= test(from - chunks, from + length - chunks, rows);
    if (!changed) {
      rows.unchanged();
    }
  }

  /** Tests those of the rows that lie in a range, and returns whether any changed its level. */
  private boolean test(int from, int to, Rows rows) {
    boolean changed = false;
    for (int i = Math.max(0, from); i < Math.min(to, rows.count()); i++) {
      double east = centre.x(i) - eye.x();
      double south = centre.z(i) - eye.z();
      double out = Math.max(0, Math.sqrt(east * east + south * south) - radius.get(i));
      double up = Math.max(0, Math.abs(centre.y(i) - eye.y()) - halfHeight.get(i));
      int next = next(level.get(i), Math.sqrt(out * out + up * up) - LEAD);
      changed |= next != level.get(i);
      level.set(i, next);
    }
    return changed;
  }

  private int next(int current, double distance) {
    if (!settings.enabled()) {
      return ChunkLevel.FULL;
    }
    float meshSlack = current == ChunkLevel.MESH ? HYSTERESIS : 1;
    if (distance < ChunkLevel.meshReach(settings.detail()) * meshSlack) {
      return ChunkLevel.MESH;
    }
    float slack = current == ChunkLevel.IMPOSTOR ? HYSTERESIS : 1;
    boolean inReach = distance < ChunkLevel.impostorReach(settings.detail()) * slack;
    return inReach ? ChunkLevel.IMPOSTOR : ChunkLevel.OFF;
  }
}
