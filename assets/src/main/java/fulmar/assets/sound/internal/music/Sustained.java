package fulmar.assets.sound.internal.music;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Shaft;
import fulmar.assets.sound.internal.Sine;
import fulmar.assets.sound.internal.Wave;

/** One note of something blown or bowed. It swells, and its vibrato comes in as a player's does. */
record Sustained(Wave wave, double hertz, double force, Dice dice) {
  private static final int PLAYERS = 4;

  Wave flute() {
    Curve vibrato = vibrato(5.1);
    Curve breath = swell(0.06).times(vibrato.map(v -> 1 + 0.1 * v));
    Curve pitch = vibrato.map(v -> hertz * (1 + 0.0045 * v));
    wave.tone(pitch, breath, 1, 0.38 * force, 0.2 * force, 0.06 * force, 0.03 * force, 0.01);
    wave.add(wave.white(dice).band(hertz, 14).level(0.04).times(breath), 1);
    return wave.rush(
        dice, 1500, 7000, Curve.hit(0, 0.02, 0.04).times(0.035).plus(breath.times(0.009)));
  }

  /** Brass brightens as it grows louder, and starts a little under the note. */
  Wave horn() {
    Curve breath = swell(0.07);
    for (int player = 0; player < 2; player++) {
      Curve pitch =
          wave.wander(dice, 5, 0.002).times(t -> hertz * (1 - 0.015 * Curve.ease(1 - t / 0.06)));
      wave.tone(pitch, breath.times(0.65 - 0.35 * player), Shaft.falling(16, 0.9));
    }
    return wave.low(breath.map(b -> hertz + 1100 * force * b * b)).resonate(450, 1.5, 1.4);
  }

  /** Several players, each with a sawtooth of their own pitch and vibrato, in a wooden body. */
  Wave bowed(double rise, double brightHertz) {
    double[] sawtooth = Shaft.falling(24, 1.1);
    for (int player = 0; player < PLAYERS; player++) {
      double tuning = hertz * (1 + 0.0022 * (player - 1.5) + 0.001 * dice.signed());
      Curve pitch = vibrato(dice.between(4.6, 6)).map(v -> tuning * (1 + 0.0035 * v));
      Wave bow = new Shaft(wave, pitch).tone(1, sawtooth);
      // One leads, so that the others never quite cancel the note.
      wave.add(bow, player == 1 ? 0 : dice.between(0, 0.03), player == 1 ? 0.75 : 0.36);
    }
    wave.low(brightHertz * (0.6 + 0.8 * force)).resonate(480, 2, 1.3).resonate(1300, 2, 0.7);
    return wave.times(swell(rise));
  }

  private Curve vibrato(double perSecond) {
    double phase = dice.next();
    return t -> Curve.ease((t - 0.12) / 0.45) * Sine.of(perSecond * t + phase);
  }

  private Curve swell(double rise) {
    double seconds = wave.seconds();
    return t -> Curve.ease(t / rise) * (0.82 + 0.18 * Sine.of(0.6 * t / seconds));
  }
}
