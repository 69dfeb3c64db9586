package fulmar.systems.camera;

import fulmar.ecs.App;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.Locale;

/** The resource that says how the player's aircraft is watched. */
public final class Cameras {
  /** The cameras, in the order in which {@link CameraActions#NEXT} goes through them. */
  public enum View {
    CHASE,
    COCKPIT,
    ORBIT,
    TOWER,
    FLY_BY;

    /** Its name on the command line, and after {@code camera.} its translation key. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private View view = View.CHASE;

  // What has been asked of the chase camera since it was last placed.
  float further;
  float round;
  float dip;

  private Cameras() {}

  /** The application's. */
  public static Cameras of(App app) {
    return app.resource(Cameras.class, Cameras::new);
  }

  /** The camera in use. */
  public View view() {
    return view;
  }

  /** Cuts to a camera. */
  public void setView(View view) {
    this.view = view;
  }

  /**
   * Has the chase camera ease away, to show something that trails behind. Ask in every frame.
   *
   * @param metres how much further back it stands
   * @param radians how far round to the right
   */
  public void standOff(float metres, float radians) {
    further = metres;
    round = radians;
  }

  /** Has the chase camera ease up, to look down by so many radians more. Ask in every frame. */
  public void lookDown(float radians) {
    dip = radians;
  }

  /** Widens a camera's own field of view, in radians, as much as the player has the usual one. */
  public static float widened(float fov, Settings settings) {
    double set = Math.toRadians(settings.get(GameSettings.FIELD_OF_VIEW));
    double usual = Math.toRadians(GameSettings.FIELD_OF_VIEW.usual());
    double stretch = Math.tan(set / 2) / Math.tan(usual / 2);
    return set == usual ? fov : (float) (2 * Math.atan2(stretch * Math.tan(fov / 2), 1));
  }
}
