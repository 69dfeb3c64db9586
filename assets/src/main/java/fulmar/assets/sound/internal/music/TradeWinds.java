package fulmar.assets.sound.internal.music;

import static fulmar.assets.sound.internal.music.Instrument.BASS;
import static fulmar.assets.sound.internal.music.Instrument.BRUSH;
import static fulmar.assets.sound.internal.music.Instrument.CELESTA;
import static fulmar.assets.sound.internal.music.Instrument.ELECTRIC_PIANO;
import static fulmar.assets.sound.internal.music.Instrument.FLUTE;
import static fulmar.assets.sound.internal.music.Instrument.GUITAR;
import static fulmar.assets.sound.internal.music.Instrument.KICK;
import static fulmar.assets.sound.internal.music.Instrument.MARIMBA;
import static fulmar.assets.sound.internal.music.Instrument.SHAKER;
import static fulmar.assets.sound.internal.music.Instrument.STRINGS;
import static fulmar.assets.sound.internal.music.Instrument.VIOLINS;

/**
 * For flying by day, in G: a skipping verse on the marimba, and a chorus that soars on the flute.
 */
final class TradeWinds {
  private static final String VERSE_CHORDS = "G | Bm7 | Cmaj7 | D | Em7 | Cmaj7 | Am7 ";
  private static final String OPENING =
      """
      r:.5 D5:.5 G5:.5 A5:.5 B5:1 A5:.5 G5:.5 | F#5:1.5 D5:1.5 B4:1 |
      r:.5 C5:.5 E5:.5 G5:.5 B5:1 G5:.5 E5:.5 | A5:3 r:1 |
      r:.5 E5:.5 G5:.5 A5:.5 B5:1 D6:1 | B5:1.5 G5:1.5 E5:1 |
      """;
  private static final String QUESTION = OPENING + "C5:.5 E5:1 G5:1 E5:.5 A5:1 | G5:2 F#5:1 r:1";
  private static final String ANSWER = OPENING + "C6:.5 B5:1 A5:.5 F#5:.5 D5:.5 A5:1 | G5:3 r:1";
  private static final String ECHO =
      "r:12 | r:1.5 F#5:.5 A5:.5 D6:.5 A5:1 | r:12 | r:1.5 D5:.5 G5:.5 B5:.5 D6:1";
  private static final String CHORUS_CHORDS = "Cadd9 | D | Bm7 | Em7 | Am7 | D | Fmaj7 | Dsus4 D";
  private static final String CHORUS =
      """
      E5:1.5 G5:1.5 C6:1 | A5:3 F#5:.5 E5:.5 | D5:1.5 F#5:1.5 B5:1 | G5:2.5 r:.5 F#5:.5 G5:.5 |
      A5:1.5 C6:1.5 B5:1 | A5:1.5 F#5:1.5 D5:1 | E5:1.5 A5:1.5 C6:1 | A5:3 r:1
      """;
  private static final String DESCANT =
      """
      C5:1.5 E5:2.5 | F#5:3 D5:1 | B4:1.5 D5:1.5 F#5:1 | E5:3 D5:1 |
      C5:1.5 E5:1.5 G5:1 | F#5:1.5 D5:1.5 A4:1 | A4:1.5 C5:1.5 E5:1 | G5:2 F#5:1 r:1
      """;
  private static final String INTERLUDE =
      """
      B4:1.5 F#5:2.5 | E5:1 D5:.5 B4:2.5 | B4:1.5 G5:1.5 F#5:1 | E5:4 |
      Bb4:1.5 G5:1.5 D5:1 | C5:1.5 A5:1.5 F5:1 | E5:1.5 G5:1.5 A5:1 | G5:2 F#5:2
      """;
  private static final String PICKING = "02131423";

  private TradeWinds() {}

  static Score score() {
    var score = new Score("day", "Trade Winds", 108, 4, 1.2);
    score
        .next("Gadd9 | Cmaj7 | Gadd9 | Cmaj7", 0.75, 0.85)
        .arpeggio(GUITAR, 0.85, "E2", PICKING)
        .drum(SHAKER, 0.7, ". . oxoxoxox oxoxoxox");
    verse(score.next(VERSE_CHORDS + "| Dsus4 D", 0.85, 0.85), QUESTION);
    beat(verse(score.next(VERSE_CHORDS + "D | G", 0.88, 0.92), ANSWER))
        .tune(CELESTA, 0.7, 0, ECHO)
        .strum(ELECTRIC_PIANO, 0.36, "A3", "x--x-...");
    chorus(score.next(CHORUS_CHORDS, 0.92, 0.95));
    // The drums drop out, and the harmony drifts to the flat side and back.
    score
        .next("Em7 | Cmaj7 | Em7 | Cmaj7 | Ebmaj7 | F | Am7 | Dsus4 D", 0.72, 0.88)
        .tune(ELECTRIC_PIANO, 1.2, 0, INTERLUDE)
        .arpeggio(GUITAR, 0.65, "E2", "0.23.4.2")
        .pad(STRINGS, 0.55, "G3")
        .line(BASS, 0.6, "F1", "0-------")
        .swell(0.6);
    beat(verse(score.next(VERSE_CHORDS + "D | G", 0.9, 0.95), ANSWER))
        .tune(FLUTE, 0.6, 0, ANSWER)
        .tune(CELESTA, 0.7, 0, ECHO)
        .strum(ELECTRIC_PIANO, 0.36, "A3", "x--x-...")
        .swell(0.7);
    chorus(score.next(CHORUS_CHORDS, 1, 1))
        .tune(VIOLINS, 0.55, 0, DESCANT)
        .line(MARIMBA, 0.33, "C4", "1.21.32. 1.21.321");
    score
        .next("Cmaj7 | Am7 D | Gadd9 | Gadd9", 0.85, 0.65)
        .tune(
            MARIMBA,
            0.9,
            0,
            "r:.5 C5:.5 E5:.5 G5:.5 B5:2 | r:.5 C5:.5 E5:.5 G5:.5 A5:1 F#5:1 | G5:8")
        .tune(CELESTA, 0.7, 0, "r:8 | r:2 D5:.5 G5:.5 A5:.5 B5:.5 | D6:4")
        .arpeggio(
            GUITAR, 0.8, "E2", String.join(" ", PICKING, PICKING, "012345..", Passage.LAST_ROLL))
        .pad(STRINGS, 0.5, "G3")
        .line(BASS, 0.7, "F1", "0------- 0---0--- 0------- 0-------");
    return score;
  }

  private static Passage verse(Passage passage, String tune) {
    return passage
        .tune(MARIMBA, 1, 0, tune)
        .arpeggio(GUITAR, 0.72, "E2", PICKING)
        .line(BASS, 0.8, "F1", "0--0-.0- 0--0-.1-")
        .drum(SHAKER, 0.8, "oxoxoxox");
  }

  private static Passage chorus(Passage passage) {
    return beat(passage)
        .tune(FLUTE, 1, 0, CHORUS)
        .strum(GUITAR, 0.55, "G3", "x-xx-xx-")
        .strum(ELECTRIC_PIANO, 0.3, "C4", "x---x---")
        .pad(STRINGS, 0.6, "G3")
        .line(BASS, 0.85, "F1", "0--00-1- 0--00-00")
        .drum(SHAKER, 0.85, "o.xoo.xoo.xoo.xo");
  }

  private static Passage beat(Passage passage) {
    return passage
        .drum(KICK, 0.8, "x..ox... x..ox..o")
        .drum(BRUSH, 0.8, "..x...x. ..x...x. ..x...x. ..x..oxo");
  }
}
