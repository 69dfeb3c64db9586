package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.Gear;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Pontoon;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A floatplane's two floats, or the small ones that steady a flying boat's wings. */
final class Floats {
  private static final int FORE_ROWS = 14;
  private static final int AFT_ROWS = 7;

  /**
   * Half a section from deck to keel: the share of the half beam, and the height from the keel at
   * -1 through the chine at 0 to the deck at 1. The chine is repeated, to crease it.
   */
  private static final float[] SECTION = {
    0, 1, 0.45f, 0.98f, 0.76f, 0.87f, 0.93f, 0.6f, 1, 0, 1, 0, 0.5f, -0.35f, 0, -1, 0, -1
  };

  private final Assembly assembly;
  private final Hull hull;
  private final MeshBuilder struts = new MeshBuilder();

  Floats(Assembly assembly) {
    this.assembly = assembly;
    hull = assembly.airframe.hull();
  }

  void build() {
    if (assembly.airframe.floats().isEmpty()) {
      return;
    }
    Pontoon right = assembly.airframe.floats().getLast();
    boolean twin = assembly.spec.gear() == Gear.FLOATS;
    Mesh body = Assembly.pair(body(right));
    if (twin) {
      assembly.add(new Part("floats", body, assembly.paints.base).withDecals(paintwork(right)));
      rigging(right);
      rudders(right);
    } else {
      assembly.add("floats", body, assembly.paints.main);
      pylon(right);
    }
    assembly.add("float struts", Assembly.pair(struts.build()), assembly.paints.base);
  }

  private static float deck(Pontoon pontoon) {
    return pontoon.step().y() + pontoon.depth();
  }

  /** Rings stand from bow to stern, twice over wherever there is a crease. */
  private static Mesh body(Pontoon pontoon) {
    float step = pontoon.step().z();
    float bow = step - pontoon.fore();
    float stern = step + pontoon.aft();
    float riser = step + 0.01f * pontoon.depth();
    List<Float> rings = new ArrayList<>(List.of(bow - 0.12f * pontoon.beam()));
    for (int row = 0; row < FORE_ROWS; row++) {
      rings.add(Curves.mix(bow, step, Curves.pow((float) row / FORE_ROWS, 1.7f)));
    }
    rings.addAll(List.of(step, step, riser));
    for (int row = 0; row < AFT_ROWS; row++) {
      rings.add(Curves.mix(riser, stern, (float) row / AFT_ROWS));
    }
    rings.addAll(List.of(stern, stern, stern));
    int points = SECTION.length / 2;
    return Skin.tube(
            rings.size(),
            2 * points - 3,
            (row, column) -> {
              float z = rings.get(row);
              float keel = pontoon.keelAt(z);
              float half = pontoon.halfBeamAt(z);
              float deck = deck(pontoon) + 0.05f * pontoon.depth() * Curves.ramp(step, bow, z);
              float chine = keel + Math.min(0.45f * (deck - keel), 0.5f * half);
              if (row == 0 || row == rings.size() - 1) {
                return new Vector3f(pontoon.step().x(), (chine + deck) / 2, z);
              }
              int point = column < points ? column : 2 * points - 3 - column;
              float up = SECTION[2 * point + 1];
              float x = (column < points ? 1 : -1) * SECTION[2 * point] * half;
              float y = chine + up * (up > 0 ? deck - chine : chine - keel);
              return new Vector3f(pontoon.step().x() + x, y, z);
            })
        .addTo(new MeshBuilder())
        .build();
  }

  private List<Decal> paintwork(Pontoon pontoon) {
    Vector3fc step = pontoon.step();
    float depth = pontoon.depth();
    float bow = step.z() - pontoon.fore() - pontoon.beam();
    float stern = step.z() + pontoon.aft() + pontoon.beam();
    var fore = new Vector2f(bow, step.y() + 0.8f * depth);
    var aft = new Vector2f(stern, step.y() + 0.6f * depth);
    var bottom =
        List.of(
            fore, aft, new Vector2f(stern, step.y() - depth), new Vector2f(bow, step.y() - depth));
    List<Decal> decals = new ArrayList<>();
    decals.add(Decal.area(Decal.View.SIDES, bottom, 0, assembly.paints.main));
    decals.add(
        Decal.line(Decal.View.SIDES, List.of(fore, aft), 0.05f * depth, assembly.paints.accent));
    for (Side side : Side.values()) {
      float x = side.sign * step.x();
      var walk =
          List.of(
              new Vector2f(x, step.z() - 0.6f * pontoon.fore()),
              new Vector2f(x, step.z() + 0.45f * pontoon.aft()));
      decals.add(Decal.line(Decal.View.ABOVE, walk, 0.36f * pontoon.beam(), Paints.DULL_BLACK));
    }
    return decals;
  }

  /** An N of struts up to the fuselage, bars across, a ladder and cleats. */
  private void rigging(Pontoon pontoon) {
    float beam = pontoon.beam();
    float chord = 0.19f * beam;
    float y = deck(pontoon) - 0.12f * pontoon.depth();
    float x = pontoon.step().x() - 0.2f * beam;
    Vector3f foreFoot = new Vector3f(x, y, pontoon.step().z() - 0.5f * pontoon.fore());
    Vector3f aftFoot = new Vector3f(x, y, pontoon.step().z() + 0.18f * pontoon.aft());
    Vector3f foreHead = head(foreFoot.z);
    Vector3f aftHead = head(aftFoot.z);
    Spars.tapered(struts, foreFoot, chord, foreHead, chord, 0.4f);
    Spars.tapered(struts, aftFoot, chord, aftHead, chord, 0.4f);
    Spars.tapered(struts, aftFoot, chord, foreHead, chord, 0.3f);
    MeshBuilder steel = new MeshBuilder();
    float gauge = 0.02f * beam;
    for (Vector3f foot : List.of(foreFoot, aftFoot)) {
      Spars.tapered(struts, foot, chord, new Vector3f(0, y, foot.z), chord, 0.4f);
      steel.cylinder(foot, 0.4f * gauge, Side.LEFT.point(head(foot.z)), 0.4f * gauge, 4);
    }
    for (float up : new float[] {0.35f, 0.68f}) {
      Vector3f rung = new Vector3f(aftFoot).lerp(aftHead, up);
      steel.cylinder(rung, gauge, new Vector3f(aftFoot).lerp(foreHead, up), gauge, 6);
    }
    for (float behind : new float[] {-0.72f * pontoon.fore(), 0.6f * pontoon.aft()}) {
      var horn =
          new Vector3f(
              pontoon.step().x(), deck(pontoon) + 0.1f * beam, pontoon.step().z() + behind);
      steel.cylinder(horn, gauge, new Vector3f(horn).sub(0, 0.15f * beam, 0), gauge, 6);
      steel.cylinder(
          new Vector3f(horn).sub(0, 0, 5 * gauge), gauge, horn.add(0, 0, 5 * gauge), gauge, 6);
    }
    assembly.add("float rigging", Assembly.pair(steel.build()), Paints.STEEL);
  }

  private Vector3f head(float z) {
    return hull.point(Math.max(hull.along(z), 0.1f), Curves.radians(138)).mul(0.85f, 1, 1);
  }

  private void rudders(Pontoon pontoon) {
    float depth = pontoon.depth();
    float stern = pontoon.step().z() + pontoon.aft();
    var post = new Vector3f(pontoon.step().x(), deck(pontoon), stern);
    var heel = new Vector3f(post.x, pontoon.keelAt(stern) - 0.5f * depth, stern + 0.26f * depth);
    MeshBuilder blade = new MeshBuilder();
    Spars.tapered(blade, post, 0.12f * depth, heel, 0.42f * depth, 0.1f);
    for (Side side : Side.values()) {
      Joint turn = new Joint.Hinge(Channels.RUDDER, side.point(post), new Vector3f(0, 1, 0), 0.6f);
      Mesh mesh = Assembly.on(side, blade.build());
      assembly.add(new Part(side.name("water rudder"), mesh, Paints.STEEL, Part.NO_PARENT, turn));
    }
  }

  private void pylon(Pontoon pontoon) {
    Panel wing = Wings.mainPanel(assembly);
    float out = pontoon.step().x();
    var foot = new Vector3f(out, deck(pontoon) - 0.25f * pontoon.depth(), pontoon.step().z());
    Vector3f head = wing.point(out, 0.38f, 0);
    if (head.y > foot.y + 0.1f * pontoon.depth()) {
      Spars.tapered(
          struts, foot, 0.28f * pontoon.length(), head, 0.5f * wing.plan.chordAt(out), 0.12f);
    }
  }
}
