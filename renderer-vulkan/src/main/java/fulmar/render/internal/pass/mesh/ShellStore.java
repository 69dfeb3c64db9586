package fulmar.render.internal.pass.mesh;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;

import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Resources;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** The {@link Shell} of every model that a frame can show, in one pair of buffers. */
final class ShellStore {
  /** A position, its pose among the model's, a normal, and its height above the model's foot. */
  static final int VERTEX_BYTES = 24;

  /**
   * A model's place in the buffers.
   *
   * @param marker whether it is all light, as a ring is, and so counts as hiding nothing
   */
  record Entry(
      Model model, Rigging rigging, float radius, boolean marker, int firstIndex, int indices) {}

  private record Piece(Shell shell, int pose, float foot) {}

  final Buffer vertices;
  final Buffer indices;
  private final Entry[] entries;
  private int vertexCount;
  private int indexCount;

  ShellStore(Resources resources, List<Model> models) {
    List<Piece> pieces = new ArrayList<>();
    IntStream.Builder all = IntStream.builder();
    entries = models.stream().map(model -> add(model, pieces, all)).toArray(Entry[]::new);
    vertices =
        resources.buffer(
            VK_BUFFER_USAGE_VERTEX_BUFFER_BIT,
            vertexCount * VERTEX_BYTES,
            out -> pieces.forEach(piece -> write(piece, out)));
    indices = resources.buffer(VK_BUFFER_USAGE_INDEX_BUFFER_BIT, all.build().toArray());
  }

  Entry get(int model) {
    return entries[model];
  }

  private Entry add(Model model, List<Piece> pieces, IntStream.Builder all) {
    var rigging = new Rigging(model);
    float foot = foot(model);
    int firstIndex = indexCount;
    for (int i = 0; i < model.parts().size(); i++) {
      Part part = model.parts().get(i);
      if (part.material().opacity() == 1) {
        var shell = new Shell(part.mesh());
        int[] triangles =
            IntStream.concat(IntStream.of(part.mesh().indices()), shell.skirts()).toArray();
        for (int index : triangles) {
          all.add(vertexCount + index);
        }
        indexCount += triangles.length;
        pieces.add(new Piece(shell, rigging.poseOf(i), foot));
        vertexCount += shell.vertexCount();
      }
    }
    boolean marker = model.parts().stream().allMatch(part -> part.material().emission() > 0);
    return new Entry(model, rigging, model.radius(), marker, firstIndex, indexCount - firstIndex);
  }

  private static float foot(Model model) {
    float lowest = Float.POSITIVE_INFINITY;
    for (Part part : model.parts()) {
      float[] positions = part.mesh().positions();
      for (int y = 1; y < positions.length; y += 3) {
        lowest = Math.min(lowest, positions[y]);
      }
    }
    return lowest;
  }

  private static void write(Piece piece, ByteBuffer out) {
    for (int vertex = 0; vertex < piece.shell.vertexCount(); vertex++) {
      Vector3f position = piece.shell.position(vertex);
      Vector3f normal = piece.shell.normal(vertex);
      out.putFloat(position.x).putFloat(position.y).putFloat(position.z).putInt(piece.pose);
      out.putShort(Float.floatToFloat16(normal.x)).putShort(Float.floatToFloat16(normal.y));
      out.putShort(Float.floatToFloat16(normal.z));
      out.putShort(Float.floatToFloat16(position.y - piece.foot));
    }
  }
}
