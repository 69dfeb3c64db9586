package fulmar.assets.aircraft;

import org.joml.Vector3fc;

/**
 * A float, or the planing bottom of a flying boat. Its keel runs level from the bow's curve to the
 * step, and climbs from there to the stern, so that the aircraft can rotate on the step.
 *
 * @param step the keel just ahead of the step, which is its lowest point
 * @param fore metres from the step to the bow
 * @param aft metres from the step to the stern
 * @param beam its width at the step
 * @param depth metres from the keel to the deck, at the step
 * @param draught metres of that under water at rest, with the nose up by {@link #REST_TRIM}; 0 for
 *     a wing-tip float, which is then just clear
 */
public record Pontoon(
    Vector3fc step, float fore, float aft, float beam, float depth, float draught) {
  /** Radians by which a seaplane at rest holds its nose up. */
  public static final float REST_TRIM = 0.05f;

  /** The tangent of the keel's climb behind the step. */
  private static final float STERNPOST = 0.13f;

  // Shares of the depth: the step's height, and the most that the keel climbs at either end.
  private static final float STEP_HEIGHT = 0.07f;
  private static final float HIGHEST_KEEL = 0.85f;

  /** The share of the forebody over which the keel is level. */
  private static final float FLAT = 0.45f;

  /** Returns metres from bow to stern. */
  public float length() {
    return fore + aft;
  }

  /** Returns the y of the keel at a z between bow and stern. */
  public float keelAt(float z) {
    float behind = z - step.z();
    if (behind > 0) {
      return step.y() + Math.min(STEP_HEIGHT * depth + STERNPOST * behind, HIGHEST_KEEL * depth);
    }
    float curve = Math.clamp((-behind / fore - FLAT) / (1 - FLAT), 0f, 1f);
    return step.y() + HIGHEST_KEEL * depth * curve * curve * curve;
  }

  /** Returns half the width at a z between bow and stern. */
  public float halfBeamAt(float z) {
    float behind = z - step.z();
    float out = Math.min(behind > 0 ? behind / aft : -behind / fore, 1);
    return beam / 2 * (behind > 0 ? 1 - 0.8f * out * out : 1 - 0.85f * out * out * out * out);
  }
}
