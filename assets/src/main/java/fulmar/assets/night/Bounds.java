package fulmar.assets.night;

import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The box around a model at rest, in its own axes, and its highest point. */
record Bounds(Vector3fc low, Vector3fc high, Vector3fc summit) {
  static Bounds of(Model model) {
    var low = new Vector3f();
    var high = new Vector3f();
    var summit = new Vector3f();
    var point = new Vector3f();
    for (Part part : model.parts()) {
      float[] positions = part.mesh().positions();
      for (int i = 0; i < positions.length; i += 3) {
        point.set(positions[i], positions[i + 1], positions[i + 2]);
        low.min(point);
        high.max(point);
        if (point.y > summit.y) {
          summit.set(point);
        }
      }
    }
    return new Bounds(low, high, summit);
  }
}
