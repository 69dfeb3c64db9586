package fulmar.assets.landmarks.internal;

import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Things that move together, with a mesh for each material; and the rigs that they carry. */
final class Rig {
  private final Joint joint;
  private final Map<Finish.Stuff, MeshBuilder> meshes = new EnumMap<>(Finish.Stuff.class);
  private final List<Rig> carried = new ArrayList<>();

  Rig(Joint joint) {
    this.joint = joint;
  }

  MeshBuilder mesh(Finish.Stuff stuff) {
    return meshes.computeIfAbsent(stuff, _ -> new MeshBuilder());
  }

  Rig carry(Joint motion) {
    carried.add(new Rig(motion));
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
