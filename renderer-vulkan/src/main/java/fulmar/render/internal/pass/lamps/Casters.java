package fulmar.render.internal.pass.lamps;

import fulmar.render.frame.LightList;
import fulmar.render.frame.Quality;
import java.nio.ByteBuffer;
import org.joml.Vector3fc;

/** Chooses the few of a frame's points and spots that light the scene. */
public final class Casters {
  /** The most at any quality, as in {@code lamplight.glsl}. */
  public static final int MOST = 16;

  /** The size of one. */
  public static final int BYTES = 48;

  /** One whose reach looks smaller than this many radians is left out. It fades on the way. */
  private static final float SMALLEST = 0.004f;

  private final LightList.Entry[] chosen;
  private final float[] worth;
  private int count;

  /** Makes room for as many as a quality allows. */
  public Casters(Quality quality) {
    chosen = new LightList.Entry[MOST / 4 * (quality.level() + 1)];
    worth = new float[chosen.length];
  }

  /** Forgets the last frame's. */
  public void clear() {
    count = 0;
  }

  /** Keeps a light, if it is among the largest and brightest so far. */
  public void offer(LightList.Entry light) {
    float size = apparentSize(light);
    if (size <= SMALLEST) {
      return;
    }
    Vector3fc colour = light.colour;
    float value = size * size * (colour.x() + colour.y() + colour.z());
    int at = count;
    for (; at > 0 && worth[at - 1] < value; at--) {
      if (at < chosen.length) {
        chosen[at] = chosen[at - 1];
        worth[at] = worth[at - 1];
      }
    }
    if (at < chosen.length) {
      chosen[at] = light;
      worth[at] = value;
      count = Math.min(count + 1, chosen.length);
    }
  }

  private static float apparentSize(LightList.Entry light) {
    return light.size / (light.size + light.position.length());
  }

  /** Returns how many were kept. */
  public int count() {
    return count;
  }

  /** Writes them. */
  public void write(ByteBuffer out) {
    for (int i = 0; i < count; i++) {
      LightList.Entry light = chosen[i];
      Vector3fc colour = light.colour;
      float fade = Math.min(apparentSize(light) / SMALLEST - 1, 1);
      LampRecords.put(light.position, 1 / (light.size * light.size), out);
      LampRecords.put(fade * colour.x(), fade * colour.y(), fade * colour.z(), 0, out);
      LampRecords.put(light.direction, LampRecords.edge(light.spread), out);
    }
  }
}
