package fulmar.systems.hangar;

import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Canvas;

/** The resource that says what the hangar shows, and from where. The screen works it. */
final class Turntable {
  /** Radians anticlockwise from facing the door: the nose is towards the viewer's left. */
  private static final float FIRST_ANGLE = 2.45f;

  // Radians by which the eye looks down.
  private static final float LEAST_TILT = 0.03f;
  private static final float USUAL_TILT = 0.12f;
  private static final float MOST_TILT = 0.4f;

  // Radians a second: by itself, and at full stick.
  private static final float IDLE_RATE = 0.16f;
  private static final float STICK_RATE = 1.9f;
  private static final float TILT_RATE = 0.45f;

  /** Seconds for which it stays where the player has put it. */
  private static final float REST_SECONDS = 4;

  /** Seconds in which it takes up a new speed. */
  private static final float INERTIA_SECONDS = 0.18f;

  /** The exhibit's place in the row. */
  int shown;

  float angle = FIRST_ANGLE;
  float tilt = USUAL_TILT;

  /** Seconds since the exhibit changed. */
  float age;

  // The part of the canvas that is left for it: its middle from the screen's, and its width.
  float aside;
  float room = Canvas.HEIGHT;

  private float rate;
  private float resting;

  void reset(int place) {
    shown = place;
    angle = FIRST_ANGLE;
    tilt = USUAL_TILT;
    rate = 0;
    resting = 0;
    age = 1;
  }

  void show(int place) {
    age = place == shown ? age : 0;
    shown = place;
  }

  /** Turns and tilts by so many radians at once, as a hand does. */
  void drag(float round, float up) {
    angle += round;
    tilt = Math.clamp(tilt + up, LEAST_TILT, MOST_TILT);
    rate = 0;
    resting = REST_SECONDS;
  }

  void advance(float turn, float rise, float seconds) {
    age += seconds;
    resting = turn != 0 ? REST_SECONDS : resting - seconds;
    float wanted = resting > 0 ? turn * STICK_RATE : IDLE_RATE;
    rate += (wanted - rate) * Math.min(1, seconds / INERTIA_SECONDS);
    angle = (float) Trig.wrap(angle + rate * seconds);
    tilt = Math.clamp(tilt + rise * TILT_RATE * seconds, LEAST_TILT, MOST_TILT);
  }
}
