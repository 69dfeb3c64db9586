package fulmar.assets.sound.internal.music;

import static fulmar.assets.sound.internal.music.Instrument.BASS;
import static fulmar.assets.sound.internal.music.Instrument.CELESTA;
import static fulmar.assets.sound.internal.music.Instrument.FLUTE;
import static fulmar.assets.sound.internal.music.Instrument.HARP;
import static fulmar.assets.sound.internal.music.Instrument.PIANO;
import static fulmar.assets.sound.internal.music.Instrument.STRINGS;
import static fulmar.assets.sound.internal.music.Instrument.VIOLINS;

/** For flying by night, in E flat: a slow waltz for the piano, with strings beneath. */
final class HarbourLights {
  private static final String CHORDS = "Ebadd9 | Gm7 | Abmaj7 | Eb/G | Fm7 | ";
  private static final String CADENCE = CHORDS + "Abm6 | Bbsus4 | Ebadd9";
  private static final String OPENING =
      "G5:2 F5:.5 Eb5:.5 | D5:2 Bb4:1 | C5:1 Eb5:1 G5:1 | Bb5:3 | ";
  private static final String QUESTION =
      OPENING + "Ab5:2 G5:.5 F5:.5 | G5:1 Eb5:1 Bb4:1 | C5:1.5 Eb5:.5 G5:1 | F5:3";
  private static final String ANSWER =
      OPENING + "C6:2 Bb5:.5 Ab5:.5 | F5:1 Eb5:1 Cb5:1 | Bb4:1.5 Eb5:.5 F5:1 | Eb5:3";
  private static final String COUNTER =
      "Bb3:3 | Bb3:2 D4:1 | Eb4:2 C4:1 | Eb4:2 G4:1 | Ab4:3 | Ab4:2 F4:1 | F4:2 Eb4:1 | G4:3";
  private static final String MIDDLE =
      """
      G4:1 C5:1 D5:1 | Eb5:2 C5:1 | Bb4:1 Eb5:1 G5:1 | F5:2.5 r:.5 |
      Eb5:1 G5:1 Bb5:1 | Ab5:2 F5:1 | Eb5:1 C5:1 Ab4:1 | Bb4:2.5 r:.5
      """;

  private HarbourLights() {}

  static Score score() {
    var score = new Score("night", "Harbour Lights", 66, 3, 1.45);
    score
        .next("Ebadd9 | Abmaj7 | Ebadd9 | Abmaj7", 0.75, 0.85)
        .arpeggio(PIANO, 0.5, "F2", "01234.")
        .tune(CELESTA, 0.6, 0, "r:3 | r:2 G6:1 | F6:3 | r:1 Eb6:1 C6:1");
    score
        .next(CHORDS + "Cm7 | Abmaj7 | Bbsus4", 0.82, 0.88)
        .tune(PIANO, 0.85, 0, QUESTION)
        .arpeggio(PIANO, 0.44, "F2", "0123.. 012321");
    score
        .next(CADENCE, 0.9, 0.88)
        .tune(PIANO, 0.85, 0, ANSWER)
        .arpeggio(PIANO, 0.42, "F2", "012321")
        .pad(STRINGS, 0.45, "G3")
        .line(BASS, 0.45, "F1", "0--");
    // A low flute, over the harp.
    score
        .next("Cm7 | Abmaj7 | Eb | Bb/D | Cm7 | Dbmaj7 | Fm7 | Bbsus4", 0.88, 1)
        .tune(FLUTE, 0.7, 0, MIDDLE)
        .arpeggio(HARP, 0.55, "F2", "012343")
        .pad(STRINGS, 0.48, "G3")
        .line(BASS, 0.5, "F1", "0--");
    score
        .next(CADENCE, 1, 0.9)
        .tune(PIANO, 0.85, 0, ANSWER)
        .tune(CELESTA, 0.35, 1, ANSWER)
        .tune(VIOLINS, 0.33, 0, COUNTER)
        .arpeggio(PIANO, 0.42, "F2", "012321")
        .pad(STRINGS, 0.4, "Eb3")
        .line(BASS, 0.5, "F1", "0--");
    score
        .next("Abmaj7 | Abm6 | Ebadd9 | Ebadd9", 0.85, 0.65)
        .tune(PIANO, 0.8, 0, "G5:2 Eb5:1 | F5:2 Cb5:1 | Bb4:6")
        .tune(CELESTA, 0.6, 0, "r:6 | r:2 F6:1 | G6:3")
        .arpeggio(PIANO, 0.45, "F2", "0123.. 0123.. 012345 " + Passage.LAST_ROLL)
        .pad(STRINGS, 0.4, "G3");
    return score;
  }
}
