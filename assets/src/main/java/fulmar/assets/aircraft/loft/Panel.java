package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Planform;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The right half of a wing or tailplane, or a fin: an airfoil from root to rounded tip, with bays
 * cut from its trailing edge for the surfaces that move.
 */
final class Panel {
  /** Columns on one face, ahead of the hinge and behind it. */
  private static final int FORE = 13;

  private static final int AFT = 3;
  private static final int FACE = FORE + AFT;
  private static final int TIP_ROWS = 7;
  private static final int FILLET_ROWS = 6;
  private static final int SPAN_ROWS = 14;

  /** The gap at each end of a moving surface, as a fraction of the root chord. */
  private static final float CLEARANCE = 0.003f;

  /**
   * An airfoil, in fractions of the chord.
   *
   * @param hinge where the moving surfaces begin
   */
  record Foil(float thickness, float camber, float hinge) {}

  /**
   * The blend into the fuselage, between two distances from the root.
   *
   * @param lead how far the leading edge runs forward, in chords
   * @param above how far the upper face swells, in chords
   */
  record Fillet(float from, float to, float lead, float above, float below) {}

  /** The place of a moving surface, between two distances from the root. */
  record Bay(float from, float to) {}

  private final Planform plan;
  private final Foil foil;
  private final Fillet fillet;

  Panel(Planform plan, Foil foil, Fillet fillet) {
    this.plan = plan;
    this.foil = foil;
    this.fillet = fillet;
  }

  /** The distance from the root at which the tip begins to round off. */
  float tipStart() {
    return plan.reach() - Math.min(0.28f * plan.tipChord(), 0.15f * plan.reach());
  }

  /**
   * A point of the skin.
   *
   * @param chord from 0 at the leading edge to 1
   * @param face 1 for the upper or right face, -1 for the other, 0 for midway
   */
  Vector3f point(float out, float chord, float face) {
    float tip = Curves.ramp(tipStart(), plan.reach(), out);
    float round = (float) Math.sqrt(1 - tip * tip);
    float blend = Curves.pow(Curves.ramp(fillet.to, fillet.from, out), 2.5f);
    float length = plan.chordAt(out);
    float aft = 0.8f + (chord - 0.8f) * Curves.mix(0.42f, 1, round);
    aft -= blend * fillet.lead * Curves.pow(1 - chord / 0.45f, 2);
    float swell = 2 * blend * (face > 0 ? fillet.above : fillet.below);
    float half = Curves.airfoil(chord) * (foil.thickness * round + swell);
    float camber = foil.camber * (4 * chord * (1 - chord) * round - (aft - 0.25f));
    float lift = length * (camber + face * half);
    float z = plan.quarterChordAt(out) + length * (aft - 0.25f);
    return plan.upright()
        ? new Vector3f(lift, plan.heightAt(out), z)
        : new Vector3f(out, plan.heightAt(out) + lift, z);
  }

  /** The part that does not move. */
  Mesh fixed(List<Bay> bays) {
    List<Float> rows = rows(bays);
    Skin skin =
        Skin.sheet(
            rows.size(),
            2 * FACE + 1,
            (row, column) ->
                point(rows.get(row), chord(Math.abs(column - FACE)), column < FACE ? 1 : -1));
    MeshBuilder mesh = new MeshBuilder();
    skin.addTo(
        mesh,
        (row, column) -> {
          boolean behindHinge = column < AFT || column >= FACE + FORE;
          float out = rows.get(row);
          return !behindHinge || bays.stream().noneMatch(bay -> out >= bay.from && out < bay.to);
        });
    mesh.color(Paints.GAP);
    for (Bay bay : bays) {
      Vector3f along = hingeAxis(bay);
      wall(
          mesh,
          new Vector3f(0, 0, 1),
          List.of(
              point(bay.from, foil.hinge, 1),
              point(bay.to, foil.hinge, 1),
              point(bay.to, foil.hinge, -1),
              point(bay.from, foil.hinge, -1)));
      if (bays.stream().noneMatch(other -> other.to == bay.from)) {
        wall(mesh, along, tailSection(bay.from));
      }
      if (bays.stream().noneMatch(other -> other.from == bay.to)) {
        wall(mesh, along.negate(), tailSection(bay.to));
      }
    }
    return mesh.build();
  }

  /** The surface that fills a bay. Its nose is round about the hinge, so it turns in place. */
  Mesh moving(Bay bay) {
    float gap = CLEARANCE * plan.rootChord();
    int rows = 5;
    List<List<Vector3fc>> sections = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      sections.add(movingSection(Curves.mix(bay.from + gap, bay.to - gap, row / (rows - 1f))));
    }
    MeshBuilder mesh = new MeshBuilder();
    Skin.sheet(rows, sections.getFirst().size(), (row, column) -> sections.get(row).get(column))
        .addTo(mesh);
    mesh.color(Color.grey(0.6f));
    wall(mesh, hingeAxis(bay), sections.getLast());
    wall(mesh, hingeAxis(bay).negate(), sections.getFirst());
    return mesh.build();
  }

  /** The corners of a bay, from the trailing edge round by the hinge and back. */
  List<Vector3f> outline(Bay bay) {
    return List.of(
        point(bay.from, 1, 0),
        point(bay.from, foil.hinge, 0),
        point(bay.to, foil.hinge, 0),
        point(bay.to, 1, 0));
  }

  /** A point on the line about which a surface turns. */
  Vector3f hingePoint(float out) {
    return point(out, pivotChord(), 0);
  }

  /** The direction of a bay's hinge, from root to tip. */
  Vector3f hingeAxis(Bay bay) {
    return hingePoint(bay.to).sub(hingePoint(bay.from));
  }

  private float pivotChord() {
    return foil.hinge + 0.02f * foil.thickness * Curves.airfoil(foil.hinge);
  }

  private List<Vector3fc> movingSection(float out) {
    List<Vector3fc> section = new ArrayList<>();
    float pivot = pivotChord();
    for (int i = AFT; i > 0; i--) {
      section.add(point(out, Curves.mix(pivot, 1, (float) i / AFT), 1));
    }
    section.add(point(out, pivot, 1));
    for (int i = 0; i <= 6; i++) {
      float angle = Curves.PI * i / 6;
      float ahead = foil.thickness * Curves.airfoil(pivot) * plan.chordAt(out) * Curves.sin(angle);
      section.add(point(out, pivot, Curves.cos(angle)).sub(0, 0, ahead));
    }
    section.add(point(out, pivot, -1));
    for (int i = 1; i <= AFT; i++) {
      section.add(point(out, Curves.mix(pivot, 1, (float) i / AFT), -1));
    }
    return section;
  }

  private List<Vector3fc> tailSection(float out) {
    List<Vector3fc> section = new ArrayList<>();
    for (int column = -AFT; column <= AFT; column++) {
      section.add(point(out, chord(FACE - Math.abs(column)), column < 0 ? 1 : -1));
    }
    return section;
  }

  /** Columns crowd at the leading edge, and one lies on the hinge. */
  private float chord(int column) {
    return column <= FORE
        ? foil.hinge * Curves.pow((float) column / FORE, 2.2f)
        : Curves.mix(foil.hinge, 1, (float) (column - FORE) / AFT);
  }

  private List<Float> rows(List<Bay> bays) {
    TreeSet<Float> rows = new TreeSet<>();
    rows.add(plan.upright() ? -0.04f * plan.reach() : 0);
    for (Bay bay : bays) {
      rows.add(bay.from);
      rows.add(bay.to);
    }
    List<Float> wanted = new ArrayList<>();
    for (int i = TIP_ROWS; i >= 0; i--) {
      wanted.add(Curves.mix(tipStart(), plan.reach(), Curves.sin(Curves.PI / 2 * i / TIP_ROWS)));
    }
    for (int i = 0; i <= FILLET_ROWS; i++) {
      wanted.add(Curves.mix(fillet.from, fillet.to, (float) i / FILLET_ROWS));
    }
    for (int i = 1; i < SPAN_ROWS; i++) {
      wanted.add(Curves.mix(fillet.to, tipStart(), (float) i / SPAN_ROWS));
    }
    float apart = 0.0005f * plan.reach();
    for (float out : wanted) {
      if (rows.subSet(out - apart, out + apart).isEmpty()) {
        rows.add(out);
      }
    }
    return List.copyOf(rows);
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
}
