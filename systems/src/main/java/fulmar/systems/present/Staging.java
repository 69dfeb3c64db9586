package fulmar.systems.present;

import fulmar.assets.weather.Conditions;
import fulmar.ecs.App;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The resource by which a screen shows the world at another hour and in another weather than the
 * simulation's, which stays as it is. Outlines are not drawn meanwhile.
 */
public final class Staging {
  private final Vector3d focus = new Vector3d();
  private @Nullable Conditions weather;
  private double timeOfDay;
  private float radius;

  private Staging() {}

  /** The application's staging. */
  public static Staging of(App app) {
    return app.resource(Staging.class, Staging::new);
  }

  /** Shows so many seconds after midnight, in a weather, until {@link #end}. */
  public void show(double seconds, Conditions conditions) {
    timeOfDay = seconds;
    weather = conditions;
  }

  /** Gives the sharpest shadows to a sphere, in place of the player's aircraft. */
  public void focusOn(Vector3dc centre, float metres) {
    focus.set(centre);
    radius = metres;
  }

  /** Shows the world as it is again. */
  public void end() {
    weather = null;
    radius = 0;
  }

  /** The weather that is shown, or null while nothing is staged. */
  public @Nullable Conditions weather() {
    return weather;
  }

  /** The seconds after midnight that are shown: {@code actual}, while nothing is staged. */
  public double timeOfDay(double actual) {
    return weather == null ? actual : timeOfDay;
  }

  /** The middle of what has the sharpest shadows. */
  public Vector3dc focus() {
    return focus;
  }

  /** Its radius, or 0 for none. */
  public float focusRadius() {
    return radius;
  }
}
