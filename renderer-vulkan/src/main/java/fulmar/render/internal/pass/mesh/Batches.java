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
import java.util.BitSet;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/**
 * Culls a frame's instances against each view, poses those that some view sees, and groups them by
 * view, handedness and {@link Form}. View 0 is the eye, and the rest are the shadow cascades.
 */
final class Batches {

  /** The poses that one frame can show: some 3,000 aircraft. Instances beyond are left out. */
  private static final int MOST_POSES = 1 << 17;

  /** A model whose radius spans fewer pixels, or shadow texels, than this is not drawn. */
  private static final float SMALLEST_PIXELS = 0.5f;

  private static final float SMALLEST_TEXELS = 2;

  /** The pixels by which a form may stray at high quality. */
  private static final float STRAY_PIXELS = 0.35f;

  /** The same in a cascade. It is within the bias, so that a surface does not shade itself. */
  private static final float STRAY_TEXELS = 0.5f;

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

  private final float strayPixels;

  /** The batches that have instances. */
  private final BitSet used;

  /** For each time that a view sees an instance: its batch, and the first of its poses. */
  private final int[] seenBatch;

  private final int[] seenPoses;

  private final Poser poser;
  private final float[] channels = new float[Model.CHANNELS];
  private final Matrix4f matrix = new Matrix4f();

  private final Vector4f sphere = new Vector4f();
  private final Vector3f scale = new Vector3f();

  Batches(Resources resources, Cast cast, ModelStore store, int views, float detail) {
    strayPixels = STRAY_PIXELS / detail;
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
    counts = new int[views * 2 * store.rangeCount()];
    used = new BitSet(counts.length);
    ends = new int[counts.length];
    seenBatch = new int[views * cast.capacity()];
    seenPoses = new int[seenBatch.length];
  }

  /** Returns the batch of the store's first range. Those of the others follow it. */
  int firstBatch(int view, int mirrored) {
    return (view * 2 + mirrored) * store.rangeCount();
  }

  /** Returns the first batch from this one on that has instances, or the largest int. */
  int nextUsed(int batch) {
    int next = used.nextSetBit(batch);
    return next < 0 ? Integer.MAX_VALUE : next;
  }

  int count(int batch) {
    return counts[batch];
  }

  int first(int batch) {
    return ends[batch] - counts[batch];
  }

  void fill(FrameState state) {
    Arrays.fill(counts, 0);
    used.clear();
    cast.follow(state);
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
      int mirrored = matrix.determinant3x3() < 0 ? 1 : 0;
      float largest = matrix.getScale(scale).get(scale.maxComponent());
      for (int view = 0; view < views; view++) {
        if ((viewers >> view & 1) != 0) {
          float stray = frame.simplifies ? allowedStray(state, view, viewers) / largest : 0;
          int batch = firstBatch(view, mirrored) + store.rangeWithin(entry, stray);
          counts[batch]++;
          used.set(batch);
          seenBatch[seen] = batch;
          seenPoses[seen++] = posed;
        }
      }
      cast.channels(frame, member, channels);
      poser.write(entry.model(), entry.rigging(), matrix, channels, out);
      posed += entry.rigging().poses();
    }
    return seen;
  }

  /** A caster is never finer than what the eye sees of it, which it would otherwise shade. */
  private float allowedStray(FrameState state, int view, int viewers) {
    Camera eye = state.eye(0);
    float nearest = Math.max(0, eye.position().distance(sphere.x, sphere.y, sphere.z) - sphere.w);
    float forEye = (viewers & 1) == 0 ? 0 : strayPixels * eye.pixelSize() * nearest;
    return view == 0
        ? forEye
        : Math.max(forEye, STRAY_TEXELS * state.cascade(view - 1).pixelSize());
  }

  /** A counting sort. */
  private void group(int seen) {
    int total = 0;
    for (int batch = nextUsed(0); batch < counts.length; batch = nextUsed(batch + 1)) {
      ends[batch] = total;
      total += counts[batch];
    }
    ByteBuffer out = instances.data();
    for (int i = 0; i < seen; i++) {
      out.putInt(Integer.BYTES * ends[seenBatch[i]]++, seenPoses[i]);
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
      boolean tells = radius > smallest * camera.pixelSize() || !state.data().simplifies;
      if (tells && camera.seesSphere(x, y, z, radius)) {
        viewers |= 1 << view;
      }
    }
    return viewers;
  }
}
