package fulmar.assets.landmarks.internal;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.joml.Vector3f;

/** Things that move together, with a mesh for each material; and the rigs that they carry. */
final class Rig {
  private final Joint joint;
  private final Map<Finish.Stuff, MeshBuilder> meshes = new EnumMap<>(Finish.Stuff.class);
  private final List<Rig> carried = new ArrayList<>();

  /** The whole model's, which all its rigs share. */
  private final List<Luminaire> lamps;

  Rig(Joint joint) {
    this(joint, new ArrayList<>());
  }

  private Rig(Joint joint, List<Luminaire> lamps) {
    this.joint = joint;
    this.lamps = lamps;
  }

  /** Adds a lamp, which turns with this rig's own hinge. */
  void light(Luminaire lamp) {
    lamps.add(
        joint instanceof Joint.Hinge hinge
            ? lamp.turning(hinge.pivot(), hinge.axis().mul(hinge.radians(), new Vector3f()))
            : lamp);
  }

  List<Luminaire> lamps() {
    return lamps;
  }

  MeshBuilder mesh(Finish.Stuff stuff) {
    return meshes.computeIfAbsent(stuff, _ -> new MeshBuilder());
  }

  Rig carry(Joint motion) {
    carried.add(new Rig(motion, lamps));
    return carried.getLast();
  }

  Model model(String name) {
    var parts = new ArrayList<Part>();
    addParts(Part.NO_PARENT, parts);
    return new Model(name, parts);
  }

  /** Its first part has the joint, and carries the rest. */
  private void addParts(int parent, List<Part> parts) {
    int first = meshes.isEmpty() ? parent : parts.size();
    meshes.forEach(
        (stuff, mesh) -> {
          boolean leads = parts.size() == first;
          String name = stuff.name().toLowerCase(Locale.ROOT);
          Joint own = leads ? joint : Joint.FIXED;
          parts.add(new Part(name, mesh.build(), stuff.material(), leads ? parent : first, own));
        });
    carried.forEach(rig -> rig.addParts(first, parts));
  }
}
