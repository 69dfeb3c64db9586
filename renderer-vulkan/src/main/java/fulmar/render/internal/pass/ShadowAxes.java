package fulmar.render.internal.pass;

import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The axes of the shadow maps. Axes that turned with the sun would drag each map across the ground
 * at several texels a second, and every edge would crawl. These keep their level parts while the
 * light stays in one cell of the sky, and only tip to stay square to it, so that a point of level
 * ground keeps its texel. The price is that texels are up to an eighth out of square.
 */
final class ShadowAxes {
  /** A cell's height, as the logarithm of a ratio between sines of the light's elevation. */
  private static final double CELL_HEIGHT = 0.2;

  /** The cosine between the axes that limits a cell's width. */
  private static final double MOST_SKEW = 0.12;

  /** Below this sine, cells would be crossed too quickly to be of use. */
  private static final double LOWEST = 0.015;

  /**
   * Radians by which the grid is turned. Upright edges would otherwise run along it, and jump a
   * texel all at once.
   */
  private static final float ROLL = 0.55f;

  final Vector3f across = new Vector3f();
  final Vector3f along = new Vector3f();
  final Vector3f toLight = new Vector3f();

  private final Vector3f level = new Vector3f();
  private final Vector3f upward = new Vector3f();
  private final Matrix3d toWorld = new Matrix3d();

  void aim(Vector3fc light) {
    toLight.set(light);
    double sine = light.y();
    double bearing = Math.atan2(light.x(), light.z());
    boolean held = sine > LOWEST;
    if (held) {
      sine = Math.min(1, Math.exp(CELL_HEIGHT * Math.rint(Math.log(sine) / CELL_HEIGHT)));
      double cells = Math.max(1, Math.ceil(Math.PI * (1 - sine * sine) / (MOST_SKEW * sine)));
      bearing = Math.rint(bearing / Math.TAU * cells) * Math.TAU / cells;
    }
    double east = Math.sin(bearing);
    double south = Math.cos(bearing);
    level.set(south, 0, -east);
    upward.set(-sine * east, Math.sqrt(Math.max(0, 1 - sine * sine)), -sine * south);
    if (held) {
      tip(level);
      tip(upward);
    }
    float cos = (float) Math.cos(ROLL);
    float sin = (float) Math.sin(ROLL);
    level.mul(cos, across).fma(sin, upward);
    upward.mul(cos, along).fma(-sin, level);
    toWorld
        .set(
            across.x, along.x, toLight.x, across.y, along.y, toLight.y, across.z, along.z,
            toLight.z)
        .invert();
  }

  private void tip(Vector3f axis) {
    axis.y = -(axis.x * toLight.x + axis.z * toLight.z) / toLight.y;
  }

  /** Turns a vector along the world's axes into one along these, and returns it. */
  Vector3d toLightSpace(Vector3d v) {
    return v.set(
        v.dot(across.x, across.y, across.z),
        v.dot(along.x, along.y, along.z),
        v.dot(toLight.x, toLight.y, toLight.z));
  }

  /** The reverse of {@link #toLightSpace}. */
  Vector3d toWorld(Vector3d v) {
    return toWorld.transform(v);
  }
}
