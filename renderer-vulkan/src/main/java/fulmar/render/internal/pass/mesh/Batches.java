package fulmar.render.internal.pass.mesh;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.assets.mesh.Model;
import fulmar.render.frame.RenderFrame;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.pass.Camera;
import fulmar.render.internal.pass.FrameState;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Vector4f;

/**
 * Culls a frame's instances against each view, poses those that some view sees, and groups them by
 * view, model and handedness. View 0 is the eye, and the rest are the shadow cascades.
 */
final class Batches {

  /** The poses that one frame can show: some 3,000 aircraft. Instances beyond are left out. */
  private static final int MOST_POSES = 1 << 17;

  /** A model whose radius spans fewer pixels, or shadow texels, than this is not drawn. */
  private static final float SMALLEST_PIXELS = 0.5f;

  private static final float SMALLEST_TEXELS = 2;

  /** The matrix and dials of each instance's parts, as its {@link Rigging} numbers them. */
  final Buffer poses;

  /** For each instance of each batch, the first of its poses. */
  final Buffer instances;

  private final Cast cast;
  private final ModelStore store;
  private final int views;
  private final int poseCapacity;
  private final int[] counts;
  private final int[] ends;

  /** For each instance that is seen: its batch in view 0, the views that see it, its poses. */
  private final int[] seenBatch;

  private final int[] seenBy;
  private final int[] seenPoses;

  private final Poser poser;
  private final float[] channels = new float[Model.CHANNELS];
  private final Matrix4f matrix = new Matrix4f();

  private final Vector4f sphere = new Vector4f();

  Batches(Resources resources, Cast cast, ModelStore store, int views) {
    this.cast = cast;
    this.store = store;
    this.views = views;
    poser = new Poser(cast.models());
    poseCapacity = (int) Math.min(MOST_POSES, (long) poser.most() * cast.capacity());
    poses =
        resources.perFrameBuffer(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, poseCapacity * Poser.BYTES);
    instances =
        resources.perFrameBuffer(
            VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, views * cast.capacity() * Integer.BYTES);
    counts = new int[views * store.size() * 2];
    ends = new int[counts.length];
    seenBatch = new int[cast.capacity()];
    seenBy = new int[cast.capacity()];
    seenPoses = new int[cast.capacity()];
  }

  int batch(int view, int model, int mirrored) {
    return (view * store.size() + model) * 2 + mirrored;
  }

  int count(int batch) {
    return counts[batch];
  }

  int first(int batch) {
    return ends[batch] - counts[batch];
  }

  void fill(FrameState state) {
    Arrays.fill(counts, 0);
    cast.follow(state.height());
    group(poseWhatIsSeen(state));
  }

  private int poseWhatIsSeen(FrameState state) {
    RenderFrame frame = state.data();
    ByteBuffer out = poses.data();
    int seen = 0;
    int posed = 0;
    for (int member = 0; member < cast.size(frame); member++) {
      cast.place(frame, member, matrix, sphere);
      int viewers = viewers(state);
      int model = cast.model(frame, member);
      ModelStore.Entry entry = store.get(model);
      if (viewers == 0 || posed + entry.rigging().poses() > poseCapacity) {
        continue;
      }
      seenBatch[seen] = batch(0, model, matrix.determinant3x3() < 0 ? 1 : 0);
      seenBy[seen] = viewers;
      seenPoses[seen] = posed;
      for (int view = 0; view < views; view++) {
        counts[batch(view, 0, 0) + seenBatch[seen]] += viewers >> view & 1;
      }
      cast.channels(frame, member, channels);
      poser.write(entry.model(), entry.rigging(), matrix, channels, out);
      posed += entry.rigging().poses();
      seen++;
    }
    return seen;
  }

  /** A counting sort. */
  private void group(int seen) {
    int total = 0;
    for (int batch = 0; batch < counts.length; batch++) {
      ends[batch] = total;
      total += counts[batch];
    }
    ByteBuffer out = instances.data();
    for (int view = 0; view < views; view++) {
      for (int i = 0; i < seen; i++) {
        if ((seenBy[i] >> view & 1) != 0) {
          out.putInt(Integer.BYTES * ends[batch(view, 0, 0) + seenBatch[i]]++, seenPoses[i]);
        }
      }
    }
  }

  /** Returns a bit for each view that sees what is in {@link #sphere}. */
  private int viewers(FrameState state) {
    float x = sphere.x;
    float y = sphere.y;
    float z = sphere.z;
    float radius = sphere.w;
    int viewers = 0;
    for (int view = 0; view < views; view++) {
      Camera camera = view == 0 ? state.eye(0) : state.cascade(view - 1);
      float smallest =
          view == 0 ? SMALLEST_PIXELS * camera.position().distance(x, y, z) : SMALLEST_TEXELS;
      if (radius > smallest * camera.pixelSize() && camera.seesSphere(x, y, z, radius)) {
        viewers |= 1 << view;
      }
    }
    return viewers;
  }
}
