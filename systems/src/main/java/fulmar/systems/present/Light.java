package fulmar.systems.present;

import fulmar.assets.mesh.Color;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One entry of {@link Lights}, whose methods say what its values mean. */
public final class Light {
  /** Which method added it. */
  public enum Kind {
    POINT,
    SPOT,
    GLOW,
    BEAM
  }

  // Radians.
  private static final float NARROWEST = 0.005f;
  private static final float WIDEST = 1.4f;

  private final Vector3d position = new Vector3d();
  private final Vector3f direction = new Vector3f();
  private Kind kind = Kind.POINT;
  private Color color = Color.WHITE;
  private float strength;
  private float size;
  private float spread;

  Light() {}

  void set(Kind newKind, Vector3dc at, Color newColor, float newStrength, float newSize) {
    kind = newKind;
    position.set(at);
    color = newColor;
    strength = newStrength;
    size = newSize;
    direction.zero();
    spread = (float) Math.PI;
  }

  void aim(Vector3fc towards, float newSpread) {
    towards.normalize(direction);
    spread = newSpread > NARROWEST ? Math.min(newSpread, WIDEST) : NARROWEST;
  }

  /** What sort of light it is. */
  public Kind kind() {
    return kind;
  }

  /** Its place in the world. */
  public Vector3dc position() {
    return position;
  }

  /** The unit vector along which it shines, or zero if it shines all round. */
  public Vector3fc direction() {
    return direction;
  }

  /** The radians from its axis to its edge; π if it shines all round. */
  public float spread() {
    return spread;
  }

  /** Its colour. */
  public Color color() {
    return color;
  }

  /** The factor on its colour. */
  public float strength() {
    return strength;
  }

  /** A glow's radius, or any other light's reach, in metres. */
  public float size() {
    return size;
  }
}
