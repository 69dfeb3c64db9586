package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Airframe.Engine;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import org.joml.Matrix4f;

/** The nozzle of an engine within a fighter, and the flame of its reheat. */
final class Nozzle {
  private static final int PETALS = 14;

  /** How far it stands out of the fuselage, in its radii. */
  private static final float LENGTH = 1.7f;

  private static final Color FLAME = new Color(1, 0.27f, 0.025f);
  private static final Color FRINGE = new Color(0.25f, 0.3f, 0.8f);

  private final Assembly assembly;
  private final Matrix4f place;

  Nozzle(Assembly assembly, Engine engine) {
    this.assembly = assembly;
    place = new Matrix4f().translation(engine.position()).translate(0, 0, engine.length());
    place.scale(engine.radius());
  }

  void build() {
    MeshBuilder mesh = new MeshBuilder();
    new Lathe(2 * PETALS)
        .to(0, -4.5f, 0.8f, -4.5f, 1.02f, -2.6f, 1.04f, -LENGTH, 1.02f, -1.2f)
        .paint(Color.grey(0.25f))
        .to(0.93f, -1.2f, 0.76f, -0.06f)
        .paint(Color.grey(0.1f))
        .to(0.72f, -0.06f, 0.74f, -1.3f)
        .paint(Paints.SOOT)
        .to(0, -1.3f)
        .addTo(mesh, place);
    Matrix4f slope = new Matrix4f().translation(0, 0.98f, -1.25f).rotateX(0.165f);
    for (int i = 0; i < PETALS; i++) {
      mesh.transform(new Matrix4f(place).rotateZ(2 * Curves.PI * i / PETALS).mul(slope));
      mesh.color(Color.grey(0.6f)).box(-0.16f, -0.04f, 0, 0.16f, 0.012f, 1.27f);
    }
    assembly.add(
        "nozzle", mesh.build(), Material.metal(new Color(0.3f, 0.27f, 0.25f)).withRoughness(0.4f));

    Lathe burner = new Lathe(20).to(0.25f, -1.28f, 0.45f, -1.15f, 0.68f, -1.28f, 0.25f, -1.28f);
    assembly.add(
        new Part("burner", burner.at(place), Material.glow(FLAME.times(0.04f), 250))
            .withDial(new Dial.Brightness(Channels.REHEAT)));
    assembly.add(
        new Part("flame", flame(), new Material(Color.WHITE, 1, 0, 0, 3.2f, 0.26f))
            .withDial(new Dial.Opacity(Channels.REHEAT, 0, 1)));
  }

  /** Cones within cones, so that it is densest at its heart. They pinch at each shock. */
  private Mesh flame() {
    MeshBuilder mesh = new MeshBuilder().transform(place);
    int rows = 13;
    int sides = 14;
    for (int layer = 0; layer < 3; layer++) {
      int first = mesh.vertexCount();
      mesh.color(layer == 2 ? FRINGE.times(0.4f) : FLAME);
      for (int row = 0; row < rows; row++) {
        float along = row / (rows - 1f);
        float radius =
            (0.36f + 0.17f * layer) * (1 - 0.8f * along * along) * (row % 3 == 2 ? 0.86f : 1);
        float density = Curves.pow(1 - along, 1.5f) * (1 - 0.36f * layer);
        mesh.occlusion(density * (row % 3 == 2 ? 1 : 0.6f));
        for (int i = 0; i < sides; i++) {
          float x = Curves.sin(2 * Curves.PI * i / sides);
          float y = Curves.cos(2 * Curves.PI * i / sides);
          mesh.vertex(radius * x, radius * y, (4.5f + layer) * along - 0.5f, x, y, 0, 0, 0);
          if (row > 0) {
            int ring = first + row * sides;
            int next = (i + 1) % sides;
            mesh.quad(ring - sides + i, ring + i, ring + next, ring - sides + next);
          }
        }
      }
    }
    return mesh.build();
  }
}
