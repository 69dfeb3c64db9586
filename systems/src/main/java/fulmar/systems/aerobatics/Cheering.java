package fulmar.systems.aerobatics;

import fulmar.assets.content.Id;
import fulmar.assets.sound.Clip;
import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Wave;
import fulmar.systems.present.SoundChannel;
import fulmar.systems.present.SoundKind;
import java.util.List;

/** The sound of a crowd: many voices on one open vowel, over clapping. */
final class Cheering {
  static final SoundKind KIND =
      new SoundKind(
          Id.base("cheering"),
          SoundChannel.AMBIENCE,
          0.9f,
          450,
          "figure.cheering",
          List.of(Cheering::clip));

  private static final double SECONDS = 4;
  private static final int VOICES = 28;
  private static final double CLAPS_A_SECOND = 110;

  /** The root-mean-square level of every loop. */
  private static final double LEVEL = 0.1;

  private Cheering() {}

  private static Clip clip() {
    var dice = new Dice(15);
    Wave voices = Wave.of(16_000, SECONDS, true);
    for (int i = 0; i < VOICES; i++) {
      Wave voice = Wave.of(voices.rate(), 1.6, false);
      double hertz = dice.octaves(170, 520);
      Curve pitch = t -> hertz * (0.85 + t * (0.5 - 0.33 * t));
      voice.tone(pitch, Curve.gate(0, 0.25, 1.6, 0.7), 1, 0.7, 0.6, 0.45, 0.3, 0.2, 0.12);
      voices.add(voice, SECONDS * i / VOICES, dice.between(0.4, 1));
    }
    voices.rush(dice, 400, 2800, voices.churn(dice, 1, 0.2));
    // The first two resonances of "ah".
    voices.resonate(800, 4, 3).resonate(1250, 5, 2.5).level(LEVEL);
    Wave claps = voices.blank();
    for (double t = 0; t < SECONDS; t += dice.gap(CLAPS_A_SECOND)) {
      claps.burst(dice, t, 0.006, dice.size());
    }
    Wave all = voices.add(claps.band(1600, 1).level(LEVEL), 0.6).level(LEVEL).limit();
    return new Clip(all.quantised(), all.rate(), true);
  }
}
