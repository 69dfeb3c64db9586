package fulmar.assets.vessels;

import fulmar.assets.mesh.MeshBuilder;
import java.util.Arrays;
import org.joml.Vector3f;

/**
 * A deckhouse, a funnel or a hatch: a prism about the centre line with a rounded front, whose walls
 * lean in.
 *
 * @param half half its width at the foot
 * @param front the z of its front at the foot, and {@code back} that of its back
 * @param round the metres aft over which its front is rounded
 * @param rake the metres by which its front leans aft for each that it rises
 */
record House(float half, float front, float back, float foot, float top, float round, float rake) {
  /** The metres by which the other walls lean in for each that they rise. */
  private static final float TUMBLE = 0.07f;

  /** A quarter of a superellipse, as shares of the half width and of the rounding. */
  private static final float[] ACROSS = {1, 0.93f, 0.72f, 0.36f};

  private static final float[] AFT = {1, 0.55f, 0.2f, 0};

  /** Returns its corners at a height, moved out by some metres, anticlockwise from above. */
  Vector3f[] outline(float y, float out) {
    float width = half - TUMBLE * (y - foot) + out;
    float nose = front + rake * (y - foot) - out;
    float tail = back - TUMBLE * (y - foot) + out;
    var corners = new Vector3f[2 * ACROSS.length + 2];
    corners[0] = new Vector3f(width, y, tail);
    corners[corners.length - 1] = new Vector3f(-width, y, tail);
    for (int i = 0; i < ACROSS.length; i++) {
      corners[1 + i] = new Vector3f(width * ACROSS[i], y, nose + round * AFT[i]);
      corners[corners.length - 2 - i] = new Vector3f(corners[1 + i]).mul(-1, 1, 1);
    }
    return corners;
  }

  /** Adds the part of it between two heights, moved out by some metres, and closed. */
  void band(MeshBuilder mesh, float from, float to, float out) {
    Vector3f[] low = outline(from, out);
    Vector3f[] high = outline(to, out);
    for (int i = 0; i < low.length; i++) {
      int next = (i + 1) % low.length;
      mesh.face(low[i], low[next], high[next], high[i]);
    }
    mesh.face(high).face(Arrays.asList(low).reversed().toArray(Vector3f[]::new));
  }
}
