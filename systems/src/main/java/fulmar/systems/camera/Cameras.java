package fulmar.systems.camera;

import fulmar.ecs.App;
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
  private boolean comfort;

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

  /** Whether the horizon is kept level, and no camera shakes or zooms by itself. */
  public boolean comfort() {
    return comfort;
  }

  /** Switches {@link #comfort} on or off. */
  public void setComfort(boolean comfort) {
    this.comfort = comfort;
  }
}
