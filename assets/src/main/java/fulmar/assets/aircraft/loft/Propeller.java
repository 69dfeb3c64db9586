package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Airframe.Engine;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Cowling;
import fulmar.assets.aircraft.internal.Blades;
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
    0.04f, 0.18f, 0.26f, 0.36f, 0.5f, 0.65f, 0.78f, 0.878f, 0.88f, 0.93f, 0.97f, 0.992f, 1
  };

  private static final float WARNING_BAND = 0.879f;

  /** How far the blades would screw forward in a turn, in radii. */
  private static final float PITCH = 1.7f;

  private static final Color BLACK = Color.grey(0.018f);
  private static final Color ALLOY = Color.grey(0.11f);
  private static final Color YELLOW = new Color(0.8f, 0.55f, 0.03f);
  private static final Color WHITE = Color.grey(0.7f);
  private static final Color RED = new Color(0.55f, 0.03f, 0.02f);
  private static final int BLADE_SIDES = 12;
  private static final int DISC_SIDES = 48;

  /**
   * A blade's outline, in radii.
   *
   * @param blunt the power of the curve that closes its tip
   * @param sweep how far its tip trails
   */
  private record Cut(float chord, float blunt, float sweep, Color face, Color band) {}

  private final Assembly assembly;
  private final Engine engine;
  private final int number;
  private final int blades;
  private final Cut cut;

  Propeller(Assembly assembly, Engine engine, int number) {
    this.assembly = assembly;
    this.engine = engine;
    this.number = number;
    blades = Blades.of(assembly.spec);
    cut = cut();
  }

  private Cut cut() {
    return switch (engine.cowling()) {
      case TURBINE ->
          blades > 4
              ? new Cut(0.17f, 5, 0.17f, BLACK, YELLOW)
              : new Cut(0.17f, 14, 0.02f, BLACK, WHITE);
      case RADIAL -> new Cut(0.16f, 6, 0, ALLOY, RED);
      case INLINE -> new Cut(blades > 2 ? 0.19f : 0.13f, 6, 0, BLACK, YELLOW);
      case FLAT, NONE, DUCT -> new Cut(0.155f, 8, 0.04f, BLACK, WHITE);
    };
  }

  void build(Cowl cowl) {
    int angle = Channels.propellerAngle(number);
    int blur = Channels.propellerBlur(number);
    Joint spin = new Joint.Hinge(angle, engine.position(), new Vector3f(0, 0, -1), 1);
    float radius = (engine.cowling() == Cowling.RADIAL ? 0.24f : 1.02f) * cowl.front();
    Mesh spinner = spinner(radius, cowl.gap);
    int hub = assembly.add(new Part("spinner", spinner, spinnerPaint(), Part.NO_PARENT, spin));
    assembly.add(
        new Part("blades", blades(), Paints.SATIN, hub, Joint.FIXED)
            .withDial(new Dial.Opacity(blur, 1, 0)));
    assembly.add(
        new Part("disc", disc(), Paints.SATIN.withOpacity(0.55f), hub, Joint.FIXED)
            .withDial(new Dial.Opacity(blur, 0, 1)));
  }

  private Material spinnerPaint() {
    return switch (assembly.airframe.hull().family()) {
      case WARBIRD -> assembly.paints.accent;
      case AEROBATIC, BUSH, GLIDER -> assembly.paints.main;
      case FREIGHTER, REGIONAL, BOAT -> Material.paint(Color.grey(0.02f));
      default -> Paints.CHROME;
    };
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
      blade.addColoredTo(mesh, row -> STATIONS[row] > WARNING_BAND ? cut.band : cut.face);
    }
    return mesh.build();
  }

  /** A blade that points up, and so moves to the right. */
  private Vector3f bladePoint(int row, int column) {
    float out = STATIONS[row];
    float shank = Curves.ramp(0.4f, 0.12f, out);
    float tip = Curves.pow(1 - Curves.pow(out, cut.blunt), 0.5f);
    float chord = Curves.mix(cut.chord, 0.07f, shank * shank) * tip;
    float thickness = Curves.mix(0.02f * (1.3f - out), 0.055f, shank * shank) * tip;
    float twist = (float) StrictMath.atan(PITCH / (2 * Curves.PI * out));
    float angle = 2 * Curves.PI * column / BLADE_SIDES;
    float lead = chord / 2 * Curves.cos(angle) - cut.sweep * Curves.pow(out, 4);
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
        mesh.color(radii[ring] > WARNING_BAND ? cut.band : ALLOY);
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
