package fulmar.assets.pilot;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.MeshBuilder;
import org.joml.Vector3f;

/** Lofts a smooth, closed body through level ellipses. */
final class Limb {
  private static final int SIDES = 16;

  private Limb() {}

  /**
   * Adds one, about an upright line at {@code x}.
   *
   * @param rings from the bottom up, four numbers each: y, z, half the width and half the depth
   */
  static void add(MeshBuilder mesh, Color colour, float x, float... rings) {
    int count = rings.length / 4;
    int first = mesh.color(colour).vertexCount();
    for (int ring = -1; ring <= count; ring++) {
      for (int side = 0; side < SIDES; side++) {
        Vector3f up = point(rings, ring + 1, side).sub(point(rings, ring - 1, side));
        Vector3f round = point(rings, ring, side + 1).sub(point(rings, ring, side - 1));
        boolean pole = ring < 0 || ring == count;
        Vector3f normal = pole ? new Vector3f(0, ring < 0 ? -1 : 1, 0) : round.cross(up);
        mesh.vertex(point(rings, ring, side).add(x, 0, 0), normal, 0, 0);
      }
    }
    for (int ring = 0; ring <= count; ring++) {
      for (int side = 0; side < SIDES; side++) {
        int here = first + ring * SIDES + side;
        int next = first + ring * SIDES + (side + 1) % SIDES;
        mesh.quad(here, next, next + SIDES, here + SIDES);
      }
    }
  }

  /** Beyond each end lies a pole, which domes it a little. */
  private static Vector3f point(float[] rings, int ring, int side) {
    int last = rings.length / 4 - 1;
    int at = 4 * Math.clamp(ring, 0, last);
    if (ring < 0 || ring > last) {
      float dome = 0.3f * Math.min(rings[at + 2], rings[at + 3]);
      return new Vector3f(0, rings[at] + Math.signum((float) ring) * dome, rings[at + 1]);
    }
    double angle = side * Math.TAU / SIDES;
    return new Vector3f(
        rings[at + 2] * (float) StrictMath.sin(angle),
        rings[at],
        rings[at + 1] + rings[at + 3] * (float) StrictMath.cos(angle));
  }
}
