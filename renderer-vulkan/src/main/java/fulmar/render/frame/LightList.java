package fulmar.render.frame;

import fulmar.assets.mesh.Color;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The lights of one frame, each as it is at night. */
public final class LightList {
  /** The most lights in one frame. Any more are left out. */
  public static final int CAPACITY = 2048;

  /** What a light does. */
  public enum Kind {
    /** Lights all around it. */
    POINT,
    /** Lights a cone, which shows in thick air. */
    SPOT,
    /** Is seen as a point of light. */
    GLOW,
    /** Is seen as a shaft, even in clear air. */
    BEAM
  }

  /** One light, which is reused from frame to frame. */
  public static final class Entry {
    /** Relative to the camera. */
    public final Vector3f position = new Vector3f();

    /** A unit vector, or zero for all round. */
    public final Vector3f direction = new Vector3f();

    /** Its colour, times its strength. */
    public final Vector3f colour = new Vector3f();

    public Kind kind = Kind.POINT;

    /** A glow's radius, or any other light's reach, in metres. */
    public float size;

    /** The radians from its axis to its edge. */
    public float spread;

    private Entry() {}

    /** Narrows it to a cone. */
    public void aim(Vector3fc unit, float radians) {
      direction.set(unit);
      spread = radians;
    }
  }

  /** The last is for what does not fit. */
  private final Entry[] entries = new Entry[CAPACITY + 1];

  private int count;

  LightList() {
    Arrays.setAll(entries, _ -> new Entry());
  }

  /** Adds a light that shines all round, and returns it. */
  public Entry add(Kind kind, float x, float y, float z, Color color, float strength, float size) {
    Entry entry = entries[count];
    count = Math.min(count + 1, CAPACITY);
    entry.kind = kind;
    entry.position.set(x, y, z);
    entry.colour.set(color.red(), color.green(), color.blue()).mul(strength);
    entry.size = size;
    entry.direction.zero();
    entry.spread = (float) Math.PI;
    return entry;
  }

  /** Returns the number of lights. */
  public int count() {
    return count;
  }

  /** Returns one of them. */
  public Entry get(int index) {
    return entries[index];
  }

  /** Removes them all. */
  public void clear() {
    count = 0;
  }
}
