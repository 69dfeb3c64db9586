package fulmar.assets.aircraft.loft;

import fulmar.assets.mesh.MeshBuilder;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Streamlined bars: struts, legs, pylons and blade aerials. */
final class Spars {
  private static final int SIDES = 14;
  private static final int ROWS = 13;

  private Spars() {}

  /** A bar that tapers from one chord to another, its section along the airflow. */
  static void tapered(
      MeshBuilder mesh, Vector3fc from, float fromChord, Vector3fc to, float toChord, float ratio) {
    add(mesh, from, fromChord, to, toChord, ratio, 0);
  }

  /** A bar that swells into a cuff at each end. */
  static void cuffed(MeshBuilder mesh, Vector3fc from, Vector3fc to, float chord, float ratio) {
    add(mesh, from, chord, to, chord, ratio, 1);
  }

  private static void add(
      MeshBuilder mesh,
      Vector3fc from,
      float fromChord,
      Vector3fc to,
      float toChord,
      float ratio,
      float swell) {
    Vector3f across = to.sub(from, new Vector3f()).cross(0, 0, 1).normalize();
    Skin.tube(
            ROWS + 4,
            SIDES,
            (row, column) -> {
              int ring = Math.clamp(row - 2, 0, ROWS - 1);
              float along = (1 - Curves.cos(Curves.PI * ring / (ROWS - 1))) / 2;
              float cuff = Curves.ramp(0.36f, 0.5f, Math.abs(along - 0.5f));
              float chord = Curves.mix(fromChord, toChord, along) * (1 + swell * cuff * cuff);
              float size = row == 0 || row == ROWS + 3 ? 0 : chord / 2;
              float angle = 2 * Curves.PI * column / SIDES;
              float aft = Curves.cos(angle);
              return from.lerp(to, along, new Vector3f())
                  .add(0, 0, size * aft)
                  .fma(size * ratio * Curves.sin(angle) * (1 - 0.35f * aft), across);
            })
        .addTo(mesh);
  }
}
