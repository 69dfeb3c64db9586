package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.aircraft.loft.Panel.Bay;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.Part;
import java.util.List;
import org.joml.Vector3f;

/** Adds a panel's fixed and moving parts to the aircraft, all in one finish. */
record Surfaces(Assembly assembly, Panel panel, Material paint, List<Decal> decals) {

  void fixed(String name, Mesh mesh) {
    assembly.add(new Part(name, mesh, paint).withDecals(decals));
  }

  /**
   * Adds a surface, and returns its index. A positive throw lowers a trailing edge, or swings the
   * right rudder's to the right.
   *
   * @param drop how far below the surface its hinge lies, which carries it aft as it turns
   */
  int hinged(Side side, String name, Bay bay, int channel, float radians, float drop) {
    Vector3f pivot = panel.hingePoint(bay.from()).sub(0, drop, 0);
    Joint hinge = side.hinge(channel, pivot, panel.hingeAxis(bay), radians);
    return moving(name, Assembly.on(side, panel.moving(bay)), hinge);
  }

  int moving(String name, Mesh mesh, Joint joint) {
    return assembly.add(new Part(name, mesh, paint, Part.NO_PARENT, joint).withDecals(decals));
  }
}
