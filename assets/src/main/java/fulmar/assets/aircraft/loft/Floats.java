package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.Gear;
import fulmar.assets.aircraft.Airframe.Wheel;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Planform;
import fulmar.assets.mesh.MeshBuilder;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A floatplane's two floats, or the small ones that steady a flying boat's wings. */
final class Floats {
  private static final int ROWS = 17;

  /** Half a cross-section from deck to keel, in half beams. The chine is repeated to crease it. */
  private static final float[] SECTION = {
    0, 0.8f, 0.55f, 0.72f, 0.92f, 0.35f, 1, -0.35f, 1, -0.35f, 0, -0.9f
  };

  private final Assembly assembly;
  private final MeshBuilder body = new MeshBuilder();
  private final MeshBuilder struts = new MeshBuilder();

  Floats(Assembly assembly) {
    this.assembly = assembly;
  }

  void build() {
    Hull hull = assembly.airframe.hull();
    if (assembly.spec.gear() == Gear.FLOATS) {
      Wheel main = assembly.airframe.wheels().get(2);
      float half = 0.28f * hull.height();
      Vector3f centre = new Vector3f(main.contact()).add(0, main.travel() + half, 0);
      pontoon(centre, half, 0.74f * hull.length());
      for (float along : new float[] {0.17f, 0.4f}) {
        Vector3f head = Fuselage.point(hull, along, Curves.radians(140)).mul(0.8f, 1, 1);
        Spars.cuffed(struts, new Vector3f(centre.x, centre.y, head.z), head, 0.35f * half, 0.35f);
      }
    } else if (assembly.spec.gear() == Gear.HULL) {
      Planform wing = assembly.airframe.wing();
      float out = 0.78f * wing.reach();
      float half = 0.13f * wing.chordAt(out);
      Vector3f head = new Vector3f(out, wing.heightAt(out), wing.quarterChordAt(out) + half);
      Vector3f centre = new Vector3f(out, Math.min(hull.y(0.4f), head.y - 2 * half), head.z);
      pontoon(centre, half, 10 * half);
      Spars.tapered(struts, centre, 2.5f * half, head, 3 * half, 0.15f);
    } else {
      return;
    }
    assembly.add("floats", Assembly.pair(body.build()), assembly.paints.main);
    assembly.add("float struts", Assembly.pair(struts.build()), assembly.paints.base);
  }

  private void pontoon(Vector3fc centre, float half, float length) {
    int points = SECTION.length / 2;
    Skin.tube(
            ROWS,
            2 * points - 1,
            (row, column) -> {
              float along = (1 - Curves.cos(Curves.PI * row / (ROWS - 1))) / 2;
              float girth = Curves.pow(4 * along * (1 - along), 0.6f) * (1.15f - 0.4f * along);
              int point = column < points ? column : 2 * points - 1 - column;
              float x = (column < points ? 1 : -1) * SECTION[2 * point] * girth;
              float y = 0.6f + (SECTION[2 * point + 1] - 0.6f) * girth;
              return new Vector3f(x * half, y * half, (along - 0.52f) * length).add(centre);
            })
        .addTo(body);
  }
}
