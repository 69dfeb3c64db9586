package fulmar.assets.sound;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Shaft;
import fulmar.assets.sound.internal.Wave;

/** A propeller: harmonics of the blades' passing, and the swish of the vortices that they shed. */
final class Airscrew {
  private static final int HARMONICS = 64;

  /** How much faster the blades of a second propeller pass, in hertz: the beat of a twin. */
  private static final double BEAT_HERTZ = 0.67;

  private static final double LOWEST_HERTZ = 115;
  private static final double HIGHEST_HERTZ = 2600;

  private Airscrew() {}

  /** Returns its sound at a steady level of 1; {@code gearing} is its turns to the engine's one. */
  static Wave sound(EngineVoice voice, EngineRun run, double gearing, Dice dice) {
    Wave frame = run.frame();
    Curve passing = run.speed().times(gearing * voice.blades());
    var blades = new Shaft(frame, passing);
    // As the tips near the speed of sound their pulses sharpen, and the harmonics rise.
    double[] harmonics = Shaft.ragged(HARMONICS, 1.25 - 0.42 * run.power(), dice);
    Wave drone = blades.tone(1, harmonics);
    // Engines start and fail one at a time.
    if (voice.several() && frame.loops()) {
      var other = new Shaft(frame, passing.plus(run.pace().times(BEAT_HERTZ)));
      drone.add(other.tone(1, harmonics), 0.45);
    }
    // A disc radiates poorly what is much longer than it is wide.
    drone
        .high(LOWEST_HERTZ)
        .low(HIGHEST_HERTZ)
        .times(frame.churn(dice, 3, 0.12).times(run.pace().map(s -> s * s)));
    Wave swish = blades.chop(frame.noise(dice, 250, 1400 + 2600 * run.power()), 1, 0.75);
    swish.times(run.pace().map(s -> s * Math.sqrt(s)));
    return run.level(run.level(drone, 1).add(run.level(swish, 0.3), 1), 1);
  }

  /** Returns the growl of blades that are stalled or reversed. */
  static Wave growl(EngineVoice voice, EngineRun run, double gearing, Dice dice) {
    Wave frame = run.frame();
    var blades = new Shaft(frame, run.speed().times(gearing * voice.blades()));
    Wave wash = frame.blank().rush(dice, 70, 900, frame.churn(dice, 7, 0.3));
    wash.rush(dice, 700, 4500, frame.churn(dice, 9, 0.3).times(0.45));
    return blades.chop(wash, 1, 0.85);
  }
}
