package fulmar.render.internal.pass.mesh;

import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.render.internal.device.DiskCache;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Keeps large models' forms on disk, named for their meshes and the code that simplifies them. */
final class FormCache {
  private static final String PREFIX = "forms-";
  private static final long MOST_BYTES = 128 << 20;

  /** A model with fewer triangles is simplified about as soon as a file is read. */
  private static final int FEWEST_TRIANGLES = 2000;

  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private final DiskCache disk;
  private final long code =
      DiskCache.codeChecksum(Form.class, Simplifier.class, Fan.class, FormCache.class);

  FormCache(DiskCache disk) {
    this.disk = disk;
  }

  /** Returns {@link Form#allOf} each model. */
  List<List<Form>> formsOf(List<Model> models) {
    List<List<Form>> forms = models.parallelStream().map(this::formsOf).toList();
    disk.trim(PREFIX, MOST_BYTES);
    return forms;
  }

  private List<Form> formsOf(Model model) {
    if (model.closeUp() || model.triangleCount() < FEWEST_TRIANGLES) {
      return Form.allOf(model);
    }
    String name = PREFIX + Long.toHexString(hash(model));
    byte[] kept = disk.read(name);
    if (kept.length > 0) {
      return unpack(ByteBuffer.wrap(kept).asIntBuffer(), model.parts().size());
    }
    List<Form> forms = Form.allOf(model);
    disk.write(name, pack(forms, model.parts().size()));
    return forms;
  }

  private static byte[] pack(List<Form> forms, int parts) {
    int words = forms.stream().mapToInt(form -> 1 + parts + 3 * form.triangles()).sum();
    var bytes = new byte[words * Integer.BYTES];
    IntBuffer out = ByteBuffer.wrap(bytes).asIntBuffer();
    for (Form form : forms) {
      out.put(Float.floatToIntBits(form.error()));
      form.parts().forEach(indices -> out.put(indices.length).put(indices));
    }
    return bytes;
  }

  private static List<Form> unpack(IntBuffer in, int partCount) {
    List<Form> forms = new ArrayList<>();
    while (in.hasRemaining()) {
      float error = Float.intBitsToFloat(in.get());
      List<int[]> parts = new ArrayList<>();
      while (parts.size() < partCount) {
        parts.add(new int[in.get()]);
        in.get(parts.getLast());
      }
      forms.add(new Form(error, parts));
    }
    return forms;
  }

  private long hash(Model model) {
    long hash = code;
    for (Part part : model.parts()) {
      Mesh mesh = part.mesh();
      for (float[] numbers : List.of(mesh.positions(), mesh.normals(), mesh.colors())) {
        for (float number : numbers) {
          hash = mix(hash, Float.floatToRawIntBits(number));
        }
      }
      hash = mix(hash, Arrays.hashCode(mesh.indices()));
    }
    return hash;
  }

  private static long mix(long hash, int word) {
    return Long.rotateLeft((hash + word) * GOLDEN, 31);
  }
}
