package fulmar.render.internal.pass.mesh;

import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.Arrays;
import java.util.List;

/**
 * Which of a model's parts need a pose of their own. One that is fixed and has no dial shares its
 * carrier's, so a building of many materials costs one matrix.
 */
final class Rigging {
  /** For each part, the number of its pose among the model's. */
  private final int[] poseOf;

  /** For each pose, the first part that has it. */
  private final int[] partOf;

  Rigging(Model model) {
    List<Part> parts = model.parts();
    poseOf = new int[parts.size()];
    var firsts = new int[parts.size()];
    int poses = 0;
    int still = -1;
    for (int i = 0; i < poseOf.length; i++) {
      Part part = parts.get(i);
      boolean plain = part.joint().equals(Joint.FIXED) && part.dial().equals(Dial.NONE);
      boolean root = part.parent() == Part.NO_PARENT;
      if (plain && root && still >= 0) {
        poseOf[i] = still;
      } else if (plain && !root && parts.get(part.parent()).dial().equals(Dial.NONE)) {
        poseOf[i] = poseOf[part.parent()];
      } else {
        still = plain && root ? poses : still;
        firsts[poses] = i;
        poseOf[i] = poses++;
      }
    }
    partOf = Arrays.copyOf(firsts, poses);
  }

  int poses() {
    return partOf.length;
  }

  int poseOf(int part) {
    return poseOf[part];
  }

  int partOf(int pose) {
    return partOf[pose];
  }
}
