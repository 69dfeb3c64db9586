package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Airframe.Engine;
import fulmar.assets.aircraft.Airframe.Mount;
import fulmar.assets.aircraft.Cowling;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Section;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The skin behind a propeller: the fuselage's nose, or a nacelle, which this builds. */
final class Cowl {
  /** A radial's open front, as a share of its drum's radius, and how deep it is. */
  static final float MOUTH = 0.78f;

  static final float RECESS = 0.4f;

  private static final int ROWS = 22;
  private static final int SIDES = 28;

  /** The rows that close the front. */
  private static final int CAP = 4;

  /** How far behind the hub the skin begins. */
  final float gap;

  /** How far it runs, from there to the firewall. */
  final float length;

  private final Assembly assembly;
  private final Engine engine;
  private final Hull hull;
  private final Vector3fc hub;
  private final float girth;
  private final boolean nose;
  private final boolean radial;
  private final float whole;

  /** How far above the hub a nacelle ends. */
  private final float tail;

  Cowl(Assembly assembly, Engine engine) {
    this.assembly = assembly;
    this.engine = engine;
    hull = assembly.airframe.hull();
    hub = engine.position();
    girth = engine.girth();
    nose = engine.mount() == Mount.NOSE;
    radial = engine.cowling() == Cowling.RADIAL;
    gap = nose ? hull.nose() - hub.z() : 0.22f * girth;
    whole = engine.length() - gap;
    length = nose ? whole : Math.min((radial ? 1.9f : 3.4f) * girth, 0.6f * whole);
    tail =
        engine.mount() == Mount.WING
            ? Wings.mainPanel(assembly).point(Math.abs(hub.x()), 0.72f, -0.5f).y - hub.y()
            : 0;
  }

  /** The radius of the skin where it meets the spinner, or of a radial's mouth. */
  float front() {
    return nose ? hull.section(0).halfWidth() : section(0).halfWidth();
  }

  /** The point at a fraction of the way to the firewall, and degrees round from the top. */
  Vector3f point(float along, float degrees) {
    float angle = Curves.radians(degrees);
    return nose
        ? hull.point(along * hull.firewall(), angle)
        : section(along * length).point(gap + along * length, angle).add(hub);
  }

  private Section section(float behind) {
    float full = Curves.ramp(0, radial ? 0.5f * girth : 0.75f * length, behind);
    boolean blunt = radial || engine.cowling() == Cowling.FLAT;
    float grown = Curves.pow(full * (2 - full), blunt ? 0.55f : 0.85f);
    float start = radial ? MOUTH : blunt ? 0.36f : 0.5f;
    float aft = Curves.ramp(length, whole, behind);
    float left = girth * Curves.pow(1 - Curves.pow(aft, 2.3f), 0.8f);
    float power = radial ? 2 : Curves.mix(2, 2.7f, full);
    float waist = tail * Curves.smooth(0, 1, aft);
    float depth = radial ? 1 : blunt ? 0.85f : 1.35f;
    return new Section(
        waist + left * Curves.mix(start, radial ? 1 : blunt ? 0.62f : 0.86f, grown),
        waist,
        waist - left * Curves.mix(start, depth, grown),
        left * Curves.mix(start, blunt ? 1 : 0.9f, grown),
        power,
        power,
        0,
        0);
  }

  /** A nacelle's paint. */
  Material paint() {
    return assembly.paints.main;
  }

  void build() {
    Section[] sections = new Section[ROWS];
    float[] behind = new float[ROWS];
    for (int row = 0; row < ROWS; row++) {
      behind[row] = whole * (1 - Curves.cos(Curves.PI * row / (ROWS - 1))) / 2;
      sections[row] = section(row == ROWS - 1 ? whole : behind[row]);
    }
    Skin skin =
        Skin.tube(
            CAP + ROWS,
            SIDES,
            (row, column) -> {
              int ring = Math.max(row - CAP, 0);
              Vector3f point = sections[ring].point(behind[ring], 2 * Curves.PI * column / SIDES);
              if (row < CAP - 1) {
                float size = row == 0 ? 0 : 0.93f;
                point.mul(size, size, 1).add(0, 0, radial ? RECESS * girth : 0);
              }
              return point.add(hub).add(0, 0, gap);
            });
    MeshBuilder mesh = new MeshBuilder();
    skin.addColoredTo(mesh, row -> row < CAP - 1 ? Paints.SOOT : Color.WHITE);
    assembly.add(new Part("nacelle", mesh.build(), paint()).withDecals(seams()));
    if (engine.mount() == Mount.TOP) {
      Vector3f head = new Vector3f(hub).add(0, 0, 0.48f * engine.length());
      Vector3f foot = new Vector3f(0, hull.y(0.8f), head.z + 0.4f * girth);
      MeshBuilder pylon = new MeshBuilder();
      Spars.tapered(pylon, foot, 4.2f * girth, head, 3 * girth, 0.17f);
      assembly.add("pylon", pylon.build(), assembly.paints.base);
    }
  }

  private List<Decal> seams() {
    List<Decal> seams = new ArrayList<>();
    float width = 0.018f * girth;
    for (float along : new float[] {0.3f, 1}) {
      float z = hub.z() + gap + along * length;
      var ring =
          List.of(new Vector2f(z, hub.y() - 2 * girth), new Vector2f(z, hub.y() + 2 * girth));
      seams.add(Decal.line(Decal.View.SIDES, ring, width, Paints.SEAM));
    }
    float z = hub.z() + gap;
    var split =
        List.of(new Vector2f(z + 0.3f * length, hub.y()), new Vector2f(z + length, hub.y()));
    seams.add(Decal.line(Decal.View.SIDES, split, width, Paints.FAINT_SEAM));
    return seams;
  }
}
