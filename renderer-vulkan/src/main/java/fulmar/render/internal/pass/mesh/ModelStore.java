package fulmar.render.internal.pass.mesh;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Resources;
import java.nio.ByteBuffer;
import java.util.List;

/** The triangles of every model, in one vertex buffer and one index buffer. */
final class ModelStore {
  /** A position, the number of its part among all models', a normal and a colour. */
  static final int VERTEX_BYTES = 32;

  /** A model, and the numbers of its forms' ranges, the finest first. */
  record Entry(Model model, Rigging rigging, int firstRange, int lastRange) {}

  /** A {@link Form}'s place among the indices. Opaque triangles come before translucent ones. */
  record Range(float error, int firstIndex, int firstTranslucentIndex, int endIndex) {}

  final Buffer vertices;
  final Buffer indices;
  private final Entry[] entries;
  private final Range[] ranges;

  ModelStore(Resources resources, List<Model> models) {
    List<Part> parts = models.stream().flatMap(model -> model.parts().stream()).toList();
    int[] firstVertex = new int[parts.size() + 1];
    for (int i = 0; i < parts.size(); i++) {
      firstVertex[i + 1] = firstVertex[i] + parts.get(i).mesh().vertexCount();
    }
    vertices =
        resources.buffer(
            VK_BUFFER_USAGE_VERTEX_BUFFER_BIT,
            firstVertex[parts.size()] * VERTEX_BYTES,
            bytes -> writeVertices(parts, bytes));

    List<List<Form>> forms = new FormCache(resources.device().diskCache()).formsOf(models);
    int[] all = new int[3 * forms.stream().flatMap(List::stream).mapToInt(Form::triangles).sum()];
    ranges = new Range[forms.stream().mapToInt(List::size).sum()];
    int range = 0;
    entries = new Entry[models.size()];
    int firstPart = 0;
    int first = 0;
    for (int i = 0; i < entries.length; i++) {
      Model model = models.get(i);
      entries[i] = new Entry(model, new Rigging(model), range, range + forms.get(i).size() - 1);
      for (Form form : forms.get(i)) {
        int middle = writeIndices(model, form, false, firstVertex, firstPart, all, first);
        int end = writeIndices(model, form, true, firstVertex, firstPart, all, middle);
        ranges[range++] = new Range(form.error(), first, middle, end);
        first = end;
      }
      firstPart += model.parts().size();
    }
    indices = resources.buffer(VK_BUFFER_USAGE_INDEX_BUFFER_BIT, all);
  }

  int size() {
    return entries.length;
  }

  Entry get(int model) {
    return entries[model];
  }

  int rangeCount() {
    return ranges.length;
  }

  Range range(int number) {
    return ranges[number];
  }

  /** Returns the range of a model's simplest form that strays by at most so many metres. */
  int rangeWithin(Entry entry, float metres) {
    int range = entry.lastRange;
    while (ranges[range].error > metres) {
      range--;
    }
    return range;
  }

  private static void writeVertices(List<Part> parts, ByteBuffer bytes) {
    for (int part = 0; part < parts.size(); part++) {
      Mesh mesh = parts.get(part).mesh();
      for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
        writeVertex(mesh, vertex, part, bytes);
      }
    }
  }

  /**
   * Written out, because short inner loops here can crash the optimising compiler of JDK 25.0.3.
   */
  private static void writeVertex(Mesh mesh, int vertex, int part, ByteBuffer bytes) {
    float[] positions = mesh.positions();
    float[] normals = mesh.normals();
    float[] colors = mesh.colors();
    int at = 3 * vertex;
    bytes.putFloat(positions[at]).putFloat(positions[at + 1]).putFloat(positions[at + 2]);
    bytes.putInt(part);
    bytes.putShort(signed(normals[at])).putShort(signed(normals[at + 1]));
    bytes.putShort(signed(normals[at + 2])).putShort((short) 0);
    bytes.putShort(half(colors[4 * vertex])).putShort(half(colors[4 * vertex + 1]));
    bytes.putShort(half(colors[4 * vertex + 2])).putShort(half(colors[4 * vertex + 3]));
  }

  private static short signed(float unit) {
    return (short) Math.round(unit * Short.MAX_VALUE);
  }

  private static short half(float value) {
    return Float.floatToFloat16(value);
  }

  /** Returns where the indices that were written end. */
  private static int writeIndices(
      Model model,
      Form form,
      boolean translucent,
      int[] firstVertex,
      int firstPart,
      int[] into,
      int start) {
    int at = start;
    for (int i = 0; i < model.parts().size(); i++) {
      Part part = model.parts().get(i);
      if (part.translucent() == translucent) {
        for (int index : form.parts().get(i)) {
          into[at++] = firstVertex[firstPart + i] + index;
        }
      }
    }
    return at;
  }
}
