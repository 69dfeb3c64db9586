package fulmar.systems.present;

import fulmar.assets.mesh.Color;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * The resource that lists this frame's lights. It starts each frame empty, so a PRESENT system adds
 * its lights again every time, and moves or switches one just by adding it differently. Nothing
 * here allocates.
 *
 * <p>Give each light as it is at night: daylight drowns it by itself. A lamp that both shows and
 * lights its surroundings is a {@link #glow} and a {@link #point} or a {@link #spot}. Only the few
 * points and spots that matter most to the picture light anything, and none casts a shadow.
 */
public final class Lights {
  /** The PRESENT system that empties the list. */
  public static final String CLEAR = "fulmar:clear-lights";

  /** The most lights in a frame. Any more are left out. */
  public static final int CAPACITY = 2048;

  private final Light[] lights = new Light[CAPACITY];
  private int count;

  private Lights() {
    Arrays.setAll(lights, _ -> new Light());
  }

  /** The application's list. Ask for it before registering a system that adds to it. */
  public static Lights of(App app) {
    return app.resource(
        Lights.class,
        () -> {
          app.system(CLEAR, Phase.PRESENT, Lights::clear);
          return new Lights();
        });
  }

  private static Body clear(Access access) {
    Lights lights = access.writesResource(Lights.class);
    return _ -> lights.count = 0;
  }

  /**
   * Lights what is around a place.
   *
   * @param strength how bright white paint is close by; 1 is as in sunlight
   * @param reach the metres at which it has faded away; at a sixth of that it is half as strong
   */
  public void point(Vector3dc position, Color color, float strength, float reach) {
    add(Light.Kind.POINT, position, color, strength, reach);
  }

  /**
   * Lights what lies in a cone, as a {@link #point} would. The cone shows in fog, rain and snow.
   *
   * @param spread the radians from the cone's axis to its edge, up to 1.4
   */
  public void spot(
      Vector3dc position,
      Vector3fc direction,
      float spread,
      Color color,
      float strength,
      float reach) {
    if (direction.lengthSquared() > 0 && add(Light.Kind.SPOT, position, color, strength, reach)) {
      lights[count - 1].aim(direction, spread);
    }
  }

  /**
   * Shows a point of light, which can be seen from kilometres away and lights nothing.
   *
   * @param strength 1 is a street lamp's
   * @param radius of its lens, in metres
   */
  public void glow(Vector3dc position, Color color, float strength, float radius) {
    add(Light.Kind.GLOW, position, color, strength, radius);
  }

  /**
   * Shows a shaft of light, even in clear air. It lights nothing.
   *
   * @param spread the radians from its axis to its edge, up to 1.4
   * @param strength 1 is a lighthouse's
   * @param reach its length, in metres
   */
  public void beam(
      Vector3dc position,
      Vector3fc direction,
      float spread,
      Color color,
      float strength,
      float reach) {
    if (direction.lengthSquared() > 0 && add(Light.Kind.BEAM, position, color, strength, reach)) {
      lights[count - 1].aim(direction, spread);
    }
  }

  /** The number of lights so far in this frame. */
  public int count() {
    return count;
  }

  /** One of this frame's lights, which is reused in the next. */
  public Light get(int index) {
    return lights[Objects.checkIndex(index, count)];
  }

  /** A light with no strength, no size or no real place is off. */
  private boolean add(
      Light.Kind kind, Vector3dc position, Color color, float strength, float size) {
    boolean on = strength > 0 && size > 0 && Float.isFinite(strength + size) && position.isFinite();
    if (!on || count == CAPACITY) {
      return false;
    }
    lights[count++].set(kind, position, color, strength, size);
    return true;
  }
}
