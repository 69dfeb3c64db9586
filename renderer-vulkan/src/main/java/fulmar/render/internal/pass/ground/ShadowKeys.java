package fulmar.render.internal.pass.ground;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Times the mountains' shadows. Their map holds three key frames: the picture blends from the first
 * to the second while the third is drawn, a few rows a frame. All that keeps pace with the light
 * and not with the clock, so at any speed an edge glides, two key frames behind the light.
 */
final class ShadowKeys {
  static final int KEYS = 3;

  /** The radians between key frames, which at the clock's usual rate is a second. */
  private static final float USUAL_STEP = (float) Math.toRadians(0.25);

  /** A fast light takes longer steps, up to this. One that moves further in a frame has jumped. */
  private static final float LONGEST_STEP = (float) Math.toRadians(1.5);

  /** The most of a key frame that is drawn in a frame while steps can still be lengthened. */
  private static final float MOST_WORK = 1 / 8f;

  /** The least, by which the shadows catch up with a light that has stopped. */
  private static final float LEAST_WORK = 1 / 240f;

  /** A light that moves so many times further than in the last frame has jumped too. */
  private static final float SUDDEN = 20;

  private final Vector3f[] lights = {new Vector3f(), new Vector3f(), new Vector3f()};
  private final Vector3f last = new Vector3f();
  private float lastMove;
  private int oldest;
  private float progress;

  /** Takes a frame's light, and returns whether it has jumped: then {@link #reset} is due. */
  boolean jumped(Vector3fc toLight) {
    float move = last.distance(toLight);
    return move > LONGEST_STEP || (move > 0.5f * USUAL_STEP && move > SUDDEN * lastMove);
  }

  /** Records that every key frame is drawn for this light. */
  void reset(Vector3fc toLight) {
    for (Vector3f light : lights) {
      light.set(toLight);
    }
    lastMove = Math.min(last.distance(toLight), LONGEST_STEP);
    last.set(toLight);
    progress = 0;
  }

  /** Moves on by a frame, and returns the share of the hidden key frame that was already drawn. */
  float advance(Vector3fc toLight) {
    lastMove = last.distance(toLight);
    last.set(toLight);
    if (progress == 1) {
      oldest = (oldest + 1) % KEYS;
      progress = 0;
    }
    float before = progress;
    if (progress == 0) {
      lights[hidden()].set(toLight);
    }
    if (!lights[0].equals(lights[1]) || !lights[1].equals(lights[2])) {
      float work = Math.max(Math.min(lastMove / USUAL_STEP, MOST_WORK), lastMove / LONGEST_STEP);
      progress = Math.min(progress + Math.max(work, LEAST_WORK), 1);
    }
    return before;
  }

  /** Returns the share of the hidden key frame that is to be drawn by the end of this frame. */
  float progress() {
    return progress;
  }

  /** Returns the key frame that is being drawn. */
  int hidden() {
    return (oldest + 2) % KEYS;
  }

  Vector3fc light(int key) {
    return lights[key];
  }

  /** Returns a key frame's share of the picture. */
  float weight(int key) {
    return key == hidden() ? 0 : key == oldest ? 1 - progress : progress;
  }
}
