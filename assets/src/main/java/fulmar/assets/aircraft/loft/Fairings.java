package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.AircraftSpec.WingPosition;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.loft.Outline.Cut;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.List;
import org.joml.Vector3f;

/** What swells from a fuselage: the wing's saddle, sponsons for wheels, and intakes. */
final class Fairings {
  private final Assembly assembly;
  private final Hull hull;
  private final float width;
  private final float height;
  private final MeshBuilder mesh = new MeshBuilder();

  Fairings(Assembly assembly) {
    this.assembly = assembly;
    hull = assembly.airframe.hull();
    width = hull.width();
    height = hull.height();
  }

  void build(List<Decal> paintwork) {
    WingPosition wing = assembly.spec.wing();
    switch (hull.family()) {
      case WARBIRD -> bellyScoop();
      case FIGHTER -> intakes();
      case REGIONAL, FREIGHTER, EXECUTIVE, AIRLINER, WIDE_BODY -> {
        if (wing == WingPosition.HIGH) {
          saddle(0.42f, 0.13f, -0.03f);
          sponsons();
        } else if (wing != WingPosition.MID) {
          float rise = (assembly.airframe.wing().rootY() - hull.belly()) / height;
          saddle(hull.family() == Family.EXECUTIVE ? 0.47f : 0.52f, rise + 0.01f, 0);
        }
      }
      default -> {}
    }
    if (mesh.vertexCount() > 0) {
      assembly.add(new Part("fairings", mesh.build(), assembly.paints.base).withDecals(paintwork));
    }
  }

  /** Sizes are fractions of the fuselage's width and height. */
  private void saddle(float across, float deep, float raised) {
    Cut root = Wings.mainPanel(assembly).outline.cut(width / 2);
    float y = assembly.airframe.wing().rootY() + raised * height;
    var nose = new Vector3f(0, y, root.leading() - 0.5f * root.length());
    Blisters.fairing(mesh, nose, 2.15f * root.length(), across * width, deep * height);
  }

  private void sponsons() {
    if (!assembly.spec.retractable()) {
      return;
    }
    float length = 0.31f * hull.length();
    MeshBuilder right = new MeshBuilder();
    var nose = new Vector3f(0.36f * width, hull.y(0.19f), 0.04f * hull.length() - 0.46f * length);
    Blisters.fairing(right, nose, length, 0.3f * width, 0.19f * height);
    mesh.add(Assembly.pair(right.build()));
  }

  private void bellyScoop() {
    Blisters.scoop(
        mesh,
        0.05f * height,
        3,
        station(0, 0.095f, 0.42f, 0.27f, 0.075f),
        station(0, 0.1f, 0.48f, 0.46f, 0.2f),
        station(0, 0.2f, 0.64f, 0.4f, 0.2f),
        station(0, 0.47f, 0.8f, 0.1f, 0.06f));
  }

  private void intakes() {
    if (assembly.spec.engines().kind() != EngineKind.JET) {
      return;
    }
    MeshBuilder right = new MeshBuilder();
    Blisters.scoop(
        right,
        0.4f * height,
        4.5f,
        station(0.42f, 0.35f, 0.37f, 0.145f, 0.22f),
        station(0.42f, 0.31f, 0.48f, 0.19f, 0.31f),
        station(0.34f, 0.3f, 0.7f, 0.22f, 0.33f),
        station(0.24f, 0.42f, 0.92f, 0.13f, 0.18f));
    mesh.add(Assembly.pair(right.build()));
  }

  private float[] station(float across, float up, float along, float halfX, float halfY) {
    return new float[] {across * width, hull.y(up), hull.z(along), halfX * width, halfY * height};
  }
}
