package fulmar.systems.present;

import fulmar.ecs.App;

/**
 * The resource by which PRESENT systems shake the gamepad in the player's hands. It has a heavy
 * motor and a light one, each from 0 to 1; of several wishes, the strongest counts.
 */
public final class Rumble {
  private final Motor heavy = new Motor();
  private final Motor light = new Motor();

  private static final class Motor {
    float hum;
    float jolt;
    float fadeRate;
    float level;

    void hum(float strength) {
      hum = strength > hum ? Math.min(strength, 1) : hum;
    }

    void jolt(float strength, float seconds) {
      if (strength > 0 && strength >= jolt && seconds > 0) {
        jolt = Math.min(strength, 1);
        fadeRate = jolt / seconds;
      }
    }

    void advance(float seconds) {
      level = Math.max(hum, jolt);
      hum = 0;
      jolt = Math.max(0, jolt - fadeRate * seconds);
    }
  }

  /** Starts still. */
  public Rumble() {}

  /** The application's rumble. */
  public static Rumble of(App app) {
    return app.resource(Rumble.class, Rumble::new);
  }

  /** Runs the motors for this frame. */
  public void hum(float heavyMotor, float lightMotor) {
    heavy.hum(heavyMotor);
    light.hum(lightMotor);
  }

  /** Kicks the motors, which then die away in so many seconds. */
  public void jolt(float heavyMotor, float lightMotor, float seconds) {
    heavy.jolt(heavyMotor, seconds);
    light.jolt(lightMotor, seconds);
  }

  /** Sums up a frame's wishes. The loop does so after each presentation. */
  public void advance(float seconds) {
    heavy.advance(seconds);
    light.advance(seconds);
  }

  /** The heavy motor's strength, as of the last {@link #advance}. */
  public float heavy() {
    return heavy.level;
  }

  /** The light motor's strength, as of the last {@link #advance}. */
  public float light() {
    return light.level;
  }
}
