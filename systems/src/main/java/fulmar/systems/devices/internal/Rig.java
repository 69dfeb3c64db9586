package fulmar.systems.devices.internal;

import fulmar.ecs.App;
import fulmar.systems.present.Control;
import fulmar.systems.present.PadButton;
import org.jspecify.annotations.Nullable;

/** The resource that stands for the player's hardware. The game feeds it, and screens show it. */
public final class Rig {
  /** Reads axes as they are, before any response. */
  @FunctionalInterface
  public interface Gauge {
    /** An axis's place from -1 to 1; NaN if it is not plugged in, or has never moved. */
    float place(Control axis);
  }

  public final Sticks sticks = new Sticks();
  public final Capture capture = new Capture();
  public final TouchControls touch = new TouchControls();
  public final MouseYoke yoke = new MouseYoke();

  public Gauge gauge = _ -> Float.NaN;

  /** The gamepad's button that has been held for long enough to show its chords. */
  public @Nullable PadButton held;

  /** The axis that is being tuned. Meanwhile its stick does not work the menu. */
  public @Nullable Control tuned;

  /** Nothing is plugged in. */
  public Rig() {}

  /** The application's. */
  public static Rig of(App app) {
    return app.resource(Rig.class, Rig::new);
  }
}
