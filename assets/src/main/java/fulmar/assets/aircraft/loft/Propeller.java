package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Airframe.Engine;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A spinner and twisted blades, and the disc that the blades fade into as they speed up. */
final class Propeller {
  /** Fractions of the radius. The pair at the warning band keeps its edge sharp. */
  private static final float[] STATIONS = {
    0.08f, 0.18f, 0.26f, 0.36f, 0.5f, 0.65f, 0.78f, 0.878f, 0.88f, 0.93f, 0.97f, 0.992f, 1
  };

  private static final float WARNING_BAND = 0.879f;

  /** How far the blades would screw forward in a turn, in radii. */
  private static final float PITCH = 1.7f;

  private static final Color BLADE = Color.grey(0.018f);
  private static final Color BAND = new Color(0.8f, 0.55f, 0.03f);
  private static final int BLADE_SIDES = 12;
  private static final int DISC_SIDES = 48;

  private final Assembly assembly;
  private final Engine engine;
  private final int blades;

  Propeller(Assembly assembly, Engine engine, int blades) {
    this.assembly = assembly;
    this.engine = engine;
    this.blades = blades;
  }

  /**
   * Adds the parts.
   *
   * @param behind how far behind the hub the spinner meets its cowling
   */
  void build(float spinnerRadius, float behind) {
    Joint spin =
        new Joint.Hinge(Channels.PROPELLER_ANGLE, engine.position(), new Vector3f(0, 0, -1), 1);
    Mesh spinner = spinner(spinnerRadius, behind);
    int hub = assembly.add(new Part("spinner", spinner, Paints.CHROME, Part.NO_PARENT, spin));
    Material satin = new Material(Color.WHITE, 0.42f, 0, 0, 0, 1);
    assembly.add(
        new Part("blades", blades(), satin, hub, Joint.FIXED)
            .withDial(new Dial.Opacity(Channels.PROPELLER_BLUR, 1, 0)));
    assembly.add(
        new Part("disc", disc(), satin.withOpacity(0.55f), hub, Joint.FIXED)
            .withDial(new Dial.Opacity(Channels.PROPELLER_BLUR, 0, 1)));
  }

  private MeshBuilder atHub() {
    return new MeshBuilder().transform(new Matrix4f().translation(engine.position()));
  }

  private Mesh spinner(float radius, float behind) {
    int rows = 10;
    float[] profile = new float[2 * rows + 4];
    for (int row = 0; row < rows; row++) {
      float along = Curves.pow(row / (rows - 1f), 2);
      profile[2 * row] = radius * Curves.pow(along * (2 - along), 0.66f);
      profile[2 * row + 1] = 0.85f * behind - 2.25f * radius * (1 - along);
    }
    profile[2 * rows] = radius;
    profile[2 * rows + 1] = 0.85f * behind;
    profile[2 * rows + 3] = 0.85f * behind;
    return Skin.lathe(24, profile).addTo(atHub()).build();
  }

  private Mesh blades() {
    Skin blade = Skin.tube(STATIONS.length, BLADE_SIDES, this::bladePoint);
    MeshBuilder mesh = new MeshBuilder();
    for (int i = 0; i < blades; i++) {
      Matrix4f place = new Matrix4f().translation(engine.position());
      mesh.transform(place.rotateZ(2 * Curves.PI * i / blades));
      blade.addColoredTo(mesh, row -> STATIONS[row] > WARNING_BAND ? BAND : BLADE);
    }
    return mesh.build();
  }

  /** A blade that points up, and so moves to the right. */
  private Vector3f bladePoint(int row, int column) {
    float out = STATIONS[row];
    float shank = Curves.ramp(0.4f, 0.12f, out);
    float tip = Curves.pow(1 - Curves.pow(out, 7), 0.5f);
    float chord = Curves.mix(0.165f, 0.07f, shank * shank) * tip;
    float thickness = Curves.mix(0.02f * (1.3f - out), 0.055f, shank * shank) * tip;
    float twist = (float) StrictMath.atan(PITCH / (2 * Curves.PI * out));
    float angle = 2 * Curves.PI * column / BLADE_SIDES;
    float lead = chord / 2 * Curves.cos(angle) - 0.03f * Curves.pow(out, 4);
    float face = thickness / 2 * Curves.sin(angle);
    return new Vector3f(
            lead * Curves.cos(twist) + face * Curves.sin(twist),
            out,
            face * Curves.cos(twist) - lead * Curves.sin(twist))
        .mul(engine.radius());
  }

  /** The blades cover less of each wider circle, so the disc thins outwards. */
  private Mesh disc() {
    float[] radii = {0.1f, 0.3f, 0.6f, 0.86f, 0.89f, 0.96f, 1};
    float[] density = {0.75f, 0.6f, 0.36f, 0.22f, 0.42f, 0.32f, 0};
    MeshBuilder mesh = atHub();
    for (int facing = -1; facing <= 1; facing += 2) {
      int first = mesh.vertexCount();
      for (int ring = 0; ring < radii.length; ring++) {
        mesh.color(radii[ring] > WARNING_BAND ? BAND : BLADE);
        float radius = radii[ring] * engine.radius();
        for (int i = 0; i < DISC_SIDES; i++) {
          float angle = 2 * Curves.PI * i / DISC_SIDES;
          mesh.occlusion(density[ring] * (0.85f + 0.15f * Curves.cos(blades * angle)));
          float x = facing * radius * Curves.sin(angle);
          mesh.vertex(x, radius * Curves.cos(angle), 0, 0, 0, facing, 0, 0);
          if (ring > 0) {
            int outer = first + ring * DISC_SIDES;
            int inner = outer - DISC_SIDES;
            int next = (i + 1) % DISC_SIDES;
            mesh.quad(inner + i, inner + next, outer + next, outer + i);
          }
        }
      }
    }
    return mesh.build();
  }
}
