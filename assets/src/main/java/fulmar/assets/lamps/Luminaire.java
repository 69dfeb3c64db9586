package fulmar.assets.lamps;

import fulmar.assets.mesh.Color;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A lamp that belongs to the landscape. It has a lens that is seen, or casts light, or both. It
 * never changes: start from {@link #of}, and each further method returns another.
 */
public final class Luminaire {
  /** What a lamp is for, which decides when it comes on. */
  public enum Kind {
    /** Over a road, a quay or a square. */
    STREET,
    /** Over an apron, a yard or a pitch, or turned on a building. */
    FLOOD,
    /** A signal to pilots. One that is aimed cannot be seen from behind. */
    AIRFIELD,
    /** A unit of a PAPI: white from above its aim, and its own colour from below. */
    GLIDE_PATH,
    /** A warning on something tall. */
    OBSTRUCTION,
    /** A decoration. It dims between its flashes, and never goes out. */
    ORNAMENT,
    /** One of a lighthouse's beams. */
    LIGHTHOUSE
  }

  private final Kind kind;
  private final Color color;
  private double x;
  private double y;
  private double z;
  private float radius;
  private float glare;
  private float byDay;
  private float candela;
  private float reach;
  private Vector3fc aim = new Vector3f();
  private float spread = (float) Math.PI;
  private float period;
  private float duty = 1;
  private float phase;
  private Vector3fc toPivot = new Vector3f();
  private Vector3fc spin = new Vector3f();

  private Luminaire(Kind kind, Color color) {
    this.kind = kind;
    this.color = color;
  }

  /** Returns a steady lamp at the origin, which has no lens and casts nothing. */
  public static Luminaire of(Kind kind, Color color) {
    return new Luminaire(kind, color);
  }

  /** Returns it at another place. */
  public Luminaire at(double newX, double newY, double newZ) {
    Luminaire next = withColor(color);
    next.x = newX;
    next.y = newY;
    next.z = newZ;
    return next;
  }

  /** Returns it in another colour. */
  public Luminaire withColor(Color newColor) {
    var next = new Luminaire(kind, newColor);
    next.x = x;
    next.y = y;
    next.z = z;
    next.radius = radius;
    next.glare = glare;
    next.byDay = byDay;
    next.candela = candela;
    next.reach = reach;
    next.aim = aim;
    next.spread = spread;
    next.period = period;
    next.duty = duty;
    next.phase = phase;
    next.toPivot = toPivot;
    next.spin = spin;
    return next;
  }

  /** Returns it with a {@link #radius} and a {@link #glare}. */
  public Luminaire withLens(double metres, double newGlare) {
    Luminaire next = withColor(color);
    next.radius = (float) metres;
    next.glare = (float) newGlare;
    return next;
  }

  /** Returns it with a share of its glare that shows {@link #byDay}. */
  public Luminaire showingByDay(double share) {
    Luminaire next = withColor(color);
    next.byDay = (float) share;
    return next;
  }

  /** Returns it with a {@link #candela} and a {@link #reach}. */
  public Luminaire casting(double newCandela, double metres) {
    Luminaire next = withColor(color);
    next.candela = (float) newCandela;
    next.reach = (float) metres;
    return next;
  }

  /** Returns it with an {@link #aim}, along a vector of any length, and a {@link #spread}. */
  public Luminaire aimed(double towardsX, double towardsY, double towardsZ, double radians) {
    Luminaire next = withColor(color);
    next.aim = new Vector3f((float) towardsX, (float) towardsY, (float) towardsZ).normalize();
    next.spread = (float) radians;
    if (!next.aim.isFinite()) {
      throw new IllegalArgumentException("A lamp's aim needs a direction, but it has no length");
    }
    return next;
  }

  /** Returns it with a {@link #period}, a {@link #duty} and a {@link #phase}. */
  public Luminaire flashing(double seconds, double share, double delay) {
    Luminaire next = withColor(color);
    next.period = (float) seconds;
    next.duty = (float) share;
    next.phase = (float) delay;
    return next;
  }

  /** Returns it carried round a pivot with a {@link #spin}, from where it is now at time zero. */
  public Luminaire turning(Vector3fc pivot, Vector3fc newSpin) {
    Luminaire next = withColor(color);
    next.toPivot = new Vector3f(pivot).sub((float) x, (float) y, (float) z);
    next.spin = new Vector3f(newSpin);
    return next;
  }

  /** Takes it from a model's axes to the world's, for a model at a place and on a heading. */
  public Luminaire placed(double originX, double originY, double originZ, double heading) {
    double cos = StrictMath.cos(heading);
    double sin = StrictMath.sin(heading);
    Luminaire next = at(originX + x * cos - z * sin, originY + y, originZ + x * sin + z * cos);
    next.aim = turned(aim, cos, sin);
    next.toPivot = turned(toPivot, cos, sin);
    next.spin = turned(spin, cos, sin);
    return next;
  }

  private static Vector3f turned(Vector3fc v, double cos, double sin) {
    return new Vector3f(
        (float) (v.x() * cos - v.z() * sin), v.y(), (float) (v.x() * sin + v.z() * cos));
  }

  /** Returns what it is for. */
  public Kind kind() {
    return kind;
  }

  /** Returns its colour. */
  public Color color() {
    return color;
  }

  /** Returns its east position. */
  public double x() {
    return x;
  }

  /** Returns its height. */
  public double y() {
    return y;
  }

  /** Returns its south position. */
  public double z() {
    return z;
  }

  /** Returns the radius of its lens, in metres. */
  public float radius() {
    return radius;
  }

  /** Returns the candela that its lens shows to a distant eye. A street lamp's is 100. */
  public float glare() {
    return glare;
  }

  /** Returns the share of its glare that shows in sunlight. */
  public float byDay() {
    return byDay;
  }

  /** Returns the intensity that it casts on its surroundings. A street lamp's is about 3,000. */
  public float candela() {
    return candela;
  }

  /** Returns the metres at which what it casts has faded away. */
  public float reach() {
    return reach;
  }

  /** Returns the unit vector along which it shines, or zero if it shines all round. */
  public Vector3fc aim() {
    return aim;
  }

  /** Returns the radians from its aim to the edge of its light. */
  public float spread() {
    return spread;
  }

  /** Returns the seconds from one flash to the next, which should divide an hour; 0 if steady. */
  public float period() {
    return period;
  }

  /** Returns the share of a period for which its lens is lit. What it casts is steady. */
  public float duty() {
    return duty;
  }

  /** Returns the share of a period by which its flash is delayed. */
  public float phase() {
    return phase;
  }

  /** Returns the way from the lamp to a point of the axis that it turns about. */
  public Vector3fc toPivot() {
    return toPivot;
  }

  /** Returns that axis, times the radians a second by the right-hand rule; zero if it is still. */
  public Vector3fc spin() {
    return spin;
  }
}
