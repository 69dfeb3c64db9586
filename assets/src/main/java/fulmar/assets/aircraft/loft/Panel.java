package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Planform;
import fulmar.assets.aircraft.loft.Outline.Cut;
import fulmar.assets.aircraft.loft.Outline.Root;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The right half of a wing or tailplane, or a fin: an airfoil from root to tip, with bays cut from
 * its trailing edge for the surfaces that move.
 */
final class Panel {
  /** Columns on one face, ahead of the hinge and behind it. */
  private static final int FORE = 11;

  private static final int AFT = 2;
  private static final int FACE = FORE + AFT;
  private static final int TIP_ROWS = 8;
  private static final int FILLET_ROWS = 6;
  private static final int MOVING_ROWS = 6;

  /** The gap at each end of a moving surface, as a fraction of the root chord. */
  private static final float CLEARANCE = 0.003f;

  /**
   * An airfoil, in fractions of the chord.
   *
   * @param thinning the share of the thickness that is lost by the tip
   * @param hinge where the moving surfaces begin
   */
  record Foil(float thickness, float thinning, float camber, float hinge) {}

  /**
   * The blend into the fuselage, between two distances from the root.
   *
   * @param lead how far the leading edge runs forward, in chords
   * @param above how far the upper face swells, in chords
   */
  record Fillet(float from, float to, float lead, float above, float below) {}

  /** The place of a moving surface, between two distances from the root. */
  record Bay(float from, float to) {}

  final Outline outline;
  final Planform plan;
  private final Foil foil;
  private final Fillet fillet;

  Panel(Outline outline, Foil foil, Fillet fillet) {
    this.outline = outline;
    this.plan = outline.plan;
    this.foil = foil;
    this.fillet = fillet;
  }

  /** The distance from the root at which the tip begins. */
  float tipStart() {
    return outline.tipStart();
  }

  /** The fraction of the chord at which the moving surfaces begin. */
  float hinge() {
    return foil.hinge;
  }

  /**
   * A point of the skin.
   *
   * @param chord from 0 at the leading edge to 1
   * @param face 1 for the upper or right face, -1 for the other, 0 for midway
   */
  Vector3f point(float out, float chord, float face) {
    return new Rib(out).point(chord, face);
  }

  /** Where a decal meets the panel, which may be ahead of its leading edge or behind it. */
  Vector2f flat(float out, float chord) {
    Cut cut = outline.cut(out);
    float z = cut.leading() + chord * cut.length();
    return plan.upright() ? new Vector2f(z, cut.y()) : new Vector2f(cut.x(), z);
  }

  /** The part that does not move. */
  Mesh fixed(List<Bay> bays) {
    List<Float> rows = rows(bays);
    List<Rib> ribs = rows.stream().map(Rib::new).toList();
    float[] hinges = new float[rows.size()];
    boolean[] open = new boolean[rows.size()];
    for (int row = 0; row < hinges.length; row++) {
      float out = rows.get(row);
      Optional<Bay> bay = bays.stream().filter(b -> out >= b.from && out < b.to).findFirst();
      hinges[row] = bay.map(each -> hingeAt(each, out)).orElse(foil.hinge);
      open[row] = bay.isPresent();
    }
    Skin skin =
        Skin.sheet(
            rows.size(),
            2 * FACE + 1,
            (row, column) ->
                ribs.get(row)
                    .point(chord(Math.abs(column - FACE), hinges[row]), column < FACE ? 1 : -1));
    MeshBuilder mesh = new MeshBuilder();
    skin.addTo(mesh, (row, column) -> !open[row] || (column >= AFT && column < FACE + FORE));
    if (outline.root() == Root.HEEL) {
      int skipped = open[0] ? AFT : 0;
      List<Vector3fc> sole =
          IntStream.rangeClosed(skipped, 2 * FACE - skipped)
              .mapToObj(column -> skin.point(0, column))
              .toList();
      wall(mesh, new Vector3f(0, -1, 0), sole);
    }
    mesh.color(Paints.GAP);
    for (int row = 0; row < hinges.length; row++) {
      if (open[row]) {
        wall(
            mesh,
            new Vector3f(0, 0, 1),
            List.of(
                skin.point(row, AFT),
                skin.point(row + 1, AFT),
                skin.point(row + 1, FACE + FORE),
                skin.point(row, FACE + FORE)));
      }
      if (row > 0 && open[row] != open[row - 1]) {
        Vector3f outwards = plan.upright() ? new Vector3f(0, 1, 0) : new Vector3f(1, 0, 0);
        wall(mesh, outwards.mul(open[row] ? 1 : -1), tailSection(skin, row));
      }
    }
    return mesh.build();
  }

  /** The surface that fills a bay. Its nose is round about the hinge, so it turns in place. */
  Mesh moving(Bay bay) {
    float gap = CLEARANCE * plan.rootChord();
    TreeSet<Float> rows = new TreeSet<>(List.of(bay.from + gap, bay.to - gap));
    for (float out : rows(List.of(bay))) {
      boolean curved = out < outline.heel() || out > tipStart();
      if (curved && out > bay.from + 2 * gap && out < bay.to - 2 * gap) {
        rows.add(out);
      }
    }
    for (int row = 1; row < MOVING_ROWS - 1; row++) {
      offer(rows, Curves.mix(bay.from, bay.to, row / (MOVING_ROWS - 1f)));
    }
    List<List<Vector3fc>> sections = rows.stream().map(out -> movingSection(bay, out)).toList();
    MeshBuilder mesh = new MeshBuilder();
    Skin.sheet(
            sections.size(),
            sections.getFirst().size(),
            (row, column) -> sections.get(row).get(column))
        .addTo(mesh);
    mesh.color(Color.grey(0.6f));
    wall(mesh, hingeAxis(bay), sections.getLast());
    wall(mesh, hingeAxis(bay).negate(), sections.getFirst());
    return mesh.build();
  }

  /** A point on the line about which a surface turns, at either end of its bay. */
  Vector3f hingePoint(float out) {
    return point(out, pivotChord(foil.hinge), 0);
  }

  /** The direction of a bay's hinge, from root to tip. */
  Vector3f hingeAxis(Bay bay) {
    return hingePoint(bay.to).sub(hingePoint(bay.from));
  }

  /** A hinge is straight, however the edges curve. */
  private float hingeAt(Bay bay, float out) {
    Cut inner = outline.cut(bay.from);
    Cut outer = outline.cut(bay.to);
    Cut here = outline.cut(out);
    float z =
        Curves.mix(
            inner.leading() + foil.hinge * inner.length(),
            outer.leading() + foil.hinge * outer.length(),
            Curves.ramp(bay.from, bay.to, out));
    return Math.clamp((z - here.leading()) / here.length(), 0.3f, 0.9f);
  }

  private float pivotChord(float hinge) {
    return hinge + 0.02f * foil.thickness * Curves.airfoil(hinge);
  }

  private List<Vector3fc> movingSection(Bay bay, float out) {
    Rib rib = new Rib(out);
    List<Vector3fc> section = new ArrayList<>();
    float pivot = pivotChord(hingeAt(bay, out));
    for (int i = AFT; i >= 0; i--) {
      section.add(rib.point(Curves.mix(pivot, 1, (float) i / AFT), 1));
    }
    float radius = rib.thickness * Curves.airfoil(pivot);
    for (int i = 0; i <= 4; i++) {
      float angle = Curves.PI * i / 4;
      section.add(rib.point(pivot, Curves.cos(angle)).sub(0, 0, radius * Curves.sin(angle)));
    }
    for (int i = 0; i <= AFT; i++) {
      section.add(rib.point(Curves.mix(pivot, 1, (float) i / AFT), -1));
    }
    return section;
  }

  private static List<Vector3fc> tailSection(Skin skin, int row) {
    return IntStream.concat(
            IntStream.rangeClosed(0, AFT), IntStream.rangeClosed(FACE + FORE, 2 * FACE))
        .mapToObj(column -> skin.point(row, column))
        .toList();
  }

  /** Columns crowd at the leading edge, and one lies on the hinge. */
  private static float chord(int column, float hinge) {
    float fore = (float) column / FORE;
    return column <= FORE
        ? hinge * fore * fore * (0.7f + 0.3f * fore)
        : Curves.mix(hinge, 1, (float) (column - FORE) / AFT);
  }

  private List<Float> rows(List<Bay> bays) {
    TreeSet<Float> rows = new TreeSet<>(List.of(outline.start(), outline.end()));
    for (Bay bay : bays) {
      rows.add(bay.from);
      rows.add(bay.to);
    }
    offer(rows, outline.kink());
    boolean winglet = outline.end() > plan.reach();
    for (int i = TIP_ROWS - 1; i >= 0; i--) {
      float share = (float) i / TIP_ROWS;
      float spaced = winglet ? share * (0.5f + 0.5f * share) : Curves.sin(Curves.PI / 2 * share);
      offer(rows, Curves.mix(tipStart(), outline.end(), spaced));
      offer(rows, outline.heel() * (1 - Curves.cos(Curves.PI / 2 * share)));
    }
    for (int i = 0; i <= FILLET_ROWS; i++) {
      offer(rows, Curves.mix(fillet.from, fillet.to, (float) i / FILLET_ROWS));
    }
    int spanRows = Math.clamp((int) (4 * plan.reach() / plan.rootChord()), 5, 14);
    for (int i = 1; i < spanRows; i++) {
      offer(rows, Curves.mix(fillet.to, tipStart(), (float) i / spanRows));
    }
    return List.copyOf(rows);
  }

  private void offer(SortedSet<Float> rows, float out) {
    float apart = 0.0005f * plan.reach();
    if (rows.subSet(out - apart, out + apart).isEmpty()) {
      rows.add(out);
    }
  }

  /** A flat wall, fanned from its middle, that faces the given way. */
  private static void wall(MeshBuilder mesh, Vector3fc facing, List<Vector3fc> corners) {
    Vector3f middle = new Vector3f();
    corners.forEach(corner -> middle.fma(1f / corners.size(), corner));
    for (int i = 0; i < corners.size(); i++) {
      Vector3fc a = corners.get(i);
      Vector3fc b = corners.get((i + 1) % corners.size());
      if (a.distance(b) > 1e-4f) {
        float way = a.sub(middle, new Vector3f()).cross(b.sub(middle, new Vector3f())).dot(facing);
        mesh.face(middle, way > 0 ? a : b, way > 0 ? b : a);
      }
    }
  }

  /** The section at one distance from the root. */
  private final class Rib {
    private final Cut cut;
    private final float blend;
    private final float thickness;
    private final float upX;
    private final float upY;

    Rib(float out) {
      cut = outline.cut(out);
      blend = cut.length() * Curves.pow(Curves.ramp(fillet.to, fillet.from, out), 2.5f);
      thickness =
          cut.depth() * foil.thickness * (1 - foil.thinning * Curves.ramp(0, plan.reach(), out));
      upX = -Curves.sin(cut.roll());
      upY = Curves.cos(cut.roll());
    }

    Vector3f point(float chord, float face) {
      float nose = Math.max(1 - chord / 0.45f, 0);
      float aft = chord * cut.length() - blend * fillet.lead * nose * nose;
      float swell = 2 * blend * (face > 0 ? fillet.above : fillet.below);
      float arch = foil.camber * 4 * chord * (1 - chord) * cut.depth();
      float lift = arch + face * Curves.airfoil(chord) * (thickness + swell);
      float incidence = foil.camber * (aft - 0.25f * cut.length());
      return new Vector3f(
          cut.x() + upX * lift, cut.y() + upY * lift - incidence, cut.leading() + aft);
    }
  }
}
