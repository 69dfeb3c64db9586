package fulmar.render.internal.pass.mesh;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;

import fulmar.assets.mesh.Model;
import fulmar.render.frame.MeshInstances;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.pass.FrameState;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The instances that a frame's outlines involve, posed, as indirect commands. */
final class Outlined {
  /** An instance's first pose and its colour. */
  static final int INSTANCE_BYTES = 8;

  /** The most instances in a frame. Further ones get no outline. */
  private static final int CAPACITY = 512;

  /** Room for parts that swing out, and for the outline itself. */
  private static final float MARGIN = 1.5f;

  /** Instances that one call draws. */
  final class Run {
    private final Buffer arguments;
    private int count;

    private Run(Resources resources) {
      arguments =
          resources.perFrameBuffer(
              VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT, CAPACITY * Commands.INDEXED_COMMAND_BYTES);
    }

    boolean isEmpty() {
      return count == 0;
    }

    /** Draws them with the pipeline that is bound. */
    void draw(Commands commands) {
      commands.vertices(0, store.vertices);
      commands.vertices(1, instances);
      commands.indices(store.indices);
      commands.drawIndexedIndirect(arguments, 0, count);
    }
  }

  final Run outlines;
  final Run highlights;

  /** The markers that may lie before an outlined instance. */
  final Run markers;

  final Buffer poses;
  private final ShellStore store;
  private final Poser poser;
  private final Buffer instances;

  /** Holds the count of triangles until its frame has finished. */
  private final Buffer tally;

  private final float[] channels = new float[Model.CHANNELS];
  private final Matrix4f matrix = new Matrix4f();
  private final Vector3f scale = new Vector3f();
  private int added;
  private int posed;
  private long triangles;

  Outlined(Resources resources, List<Model> models) {
    store = new ShellStore(resources, models);
    poser = new Poser(models);
    poses =
        resources.perFrameBuffer(
            VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, CAPACITY * poser.most() * Poser.BYTES);
    instances =
        resources.perFrameBuffer(VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, CAPACITY * INSTANCE_BYTES);
    outlines = new Run(resources);
    highlights = new Run(resources);
    markers = new Run(resources);
    tally = resources.readbackBuffer(Long.BYTES);
  }

  void fill(FrameState frame) {
    outlines.count = 0;
    highlights.count = 0;
    markers.count = 0;
    added = 0;
    posed = 0;
    triangles = 0;
    MeshInstances meshes = frame.data().meshes;
    float farthest = 0;
    for (int i = 0; i < meshes.count() && added < CAPACITY; i++) {
      if (isSeen(meshes.highlight(i)) && place(frame, i)) {
        add(highlights, meshes, i, meshes.highlight(i));
      } else if (isSeen(meshes.outline(i)) && place(frame, i)) {
        add(outlines, meshes, i, meshes.outline(i));
        farthest = Math.max(farthest, range() + radius(meshes, i));
      }
    }
    // Those are drawn twice: as a silhouette, and pushed out.
    triangles *= 2;
    for (int i = 0; farthest > 0 && i < meshes.count() && added < CAPACITY; i++) {
      boolean marker = store.get(meshes.model(i)).marker();
      if (marker && place(frame, i) && range() - radius(meshes, i) < farthest) {
        add(markers, meshes, i, 0);
      }
    }
    tally.data().putLong(triangles);
  }

  private static boolean isSeen(int rgba) {
    return (rgba & 0xff) != 0;
  }

  /** Puts an instance's matrix in {@link #matrix}, and returns whether it may be in view. */
  private boolean place(FrameState frame, int instance) {
    MeshInstances meshes = frame.data().meshes;
    meshes.matrix(instance, matrix);
    float radius = MARGIN * radius(meshes, instance);
    return frame.eye(0).seesSphere(matrix.m30(), matrix.m31(), matrix.m32(), radius);
  }

  private float range() {
    return Vector3f.length(matrix.m30(), matrix.m31(), matrix.m32());
  }

  private float radius(MeshInstances meshes, int instance) {
    matrix.getScale(scale);
    return store.get(meshes.model(instance)).radius() * scale.get(scale.maxComponent());
  }

  private void add(Run run, MeshInstances meshes, int instance, int rgba) {
    ShellStore.Entry entry = store.get(meshes.model(instance));
    ByteBuffer command =
        run.arguments.data().position(Commands.INDEXED_COMMAND_BYTES * run.count++);
    command.putInt(entry.indices()).putInt(1).putInt(entry.firstIndex()).putInt(0).putInt(added);
    instances.data().position(INSTANCE_BYTES * added++).putInt(posed).putInt(rgba);
    for (int channel = 0; channel < channels.length; channel++) {
      channels[channel] = meshes.channel(instance, channel);
    }
    ByteBuffer out = poses.data().position(posed * Poser.BYTES);
    poser.write(entry.model(), entry.rigging(), matrix, channels, out);
    posed += entry.rigging().poses();
    triangles += entry.indices() / 3;
  }

  /** Returns the triangles of the frame that has just finished. */
  long finishedTriangles() {
    return tally.data().getLong();
  }
}
