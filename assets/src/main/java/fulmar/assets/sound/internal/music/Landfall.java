package fulmar.assets.sound.internal.music;

import static fulmar.assets.sound.internal.music.Instrument.BASS;
import static fulmar.assets.sound.internal.music.Instrument.BRUSH;
import static fulmar.assets.sound.internal.music.Instrument.CELESTA;
import static fulmar.assets.sound.internal.music.Instrument.FLUTE;
import static fulmar.assets.sound.internal.music.Instrument.HARP;
import static fulmar.assets.sound.internal.music.Instrument.HORN;
import static fulmar.assets.sound.internal.music.Instrument.PIANO;
import static fulmar.assets.sound.internal.music.Instrument.SHAKER;
import static fulmar.assets.sound.internal.music.Instrument.STRINGS;
import static fulmar.assets.sound.internal.music.Instrument.TIMPANI;
import static fulmar.assets.sound.internal.music.Instrument.VIOLINS;

/**
 * The title theme, in D: a tune that takes off by a fourth and a fifth, and glides down by step.
 */
final class Landfall {
  private static final String CHORDS = "D | A/C# | Bm7 | Gmaj7 | D/F# | G | Em7 ";
  private static final String OPENING =
      """
      A4:1 D5:1 A5:1.5 F#5:.5 | E5:3 D5:.5 C#5:.5 | B4:1 D5:1 F#5:1.5 E5:.5 | D5:2 B4:1.5 r:.5 |
      A4:1 D5:1 A5:1.5 F#5:.5 |
      """;
  private static final String QUESTION =
      OPENING + "B5:2 A5:1 G5:1 | G5:1.5 F#5:.5 E5:1 D5:1 | E5:3 r:1";
  private static final String ANSWER =
      OPENING + "B5:1.5 C#6:.5 D6:1 B5:1 | G5:1.5 F#5:.5 E5:1.5 C#5:.5 | D5:3.5 r:.5";
  private static final String COUNTER =
      """
      F#4:4 | E4:2 A4:2 | F#4:2 A4:2 | B4:2 A4:2 | F#4:2 A4:2 | G4:2 B4:2 | B4:2 G4:2 | F#4:4
      """;
  private static final String MIDDLE =
      """
      r:1 F#5:.5 G5:.5 F#5:1 D5:1 | C#5:1.5 E5:.5 A4:2 | r:1 D5:.5 E5:.5 F#5:1 B5:1 | A5:3 F#5:1 |
      r:1 G5:.5 A5:.5 G5:1 E5:1 | D5:1.5 F#5:.5 B4:2 | r:1 E5:.5 F#5:.5 G5:1 E5:1 | D5:2 C#5:2
      """;
  private static final String CLIMB =
      "D4:1 G4:1 Bb4:2 | F4:1 Bb4:1 D5:2 | G4:1 C5:1 E5:2 | D5:2 C#5:2";

  private Landfall() {}

  static Score score() {
    var score = new Score("title", "Landfall", 92, 4, 1.15);
    // The harp alone, and a glint of the tune.
    score
        .next("Dadd9 | G/D | Dadd9 | Asus4 A", 0.65, 0.8)
        .arpeggio(HARP, 0.75, "A2", "01234321")
        .pad(STRINGS, 0.45, "A3")
        .tune(CELESTA, 0.8, 1, "r:4 | r:1 B4:1 D5:1 G5:1 | F#5:2 A4:1 D5:1 | E5:4");
    score
        .next(CHORDS + "| Asus4 A", 0.8, 0.85)
        .tune(FLUTE, 0.95, 0, QUESTION)
        .arpeggio(HARP, 0.7, "A2", "01234321")
        .pad(STRINGS, 0.5, "A3")
        .line(BASS, 0.6, "F#1", "0-------");
    score
        .next(CHORDS + "A7 | D", 0.85, 0.9)
        .tune(VIOLINS, 0.95, 0, ANSWER)
        .tune(HORN, 0.55, 0, COUNTER)
        .arpeggio(HARP, 0.7, "A2", "01234532")
        .pad(STRINGS, 0.5, "G3")
        .line(BASS, 0.7, "F#1", "0--00---")
        .drum(SHAKER, 0.7, "o.xoo.xo");
    // The piano's reply, in the relative minor.
    score
        .next("Bm | F#m7 | Gmaj7 | D | Em7 | Bm7 | Cadd9 | Asus4 A", 0.72, 0.8)
        .tune(PIANO, 1.05, 0, MIDDLE)
        .arpeggio(PIANO, 0.5, "E2", "0123.21.")
        .pad(STRINGS, 0.5, "A3");
    // The horns climb through chords borrowed from D minor.
    score
        .next("Gm7 | Bb | C | Asus4 A", 0.7, 1)
        .tune(HORN, 1, 0, CLIMB)
        .tune(VIOLINS, 0.55, 1, CLIMB)
        .tune(TIMPANI, 0.7, 0, "G2:4 | Bb2:4 | C3:4 | A2:1 A2:1 A2:.5 A2:.5 A2:.5 A2:.5")
        .arpeggio(HARP, 0.55, "G2", "012345654321")
        .pad(STRINGS, 0.7, "F3")
        .line(BASS, 0.75, "F#1", "0-0-0-0-")
        .swell(0.9);
    score
        .next(CHORDS + "A7 | D", 1, 0.97)
        .tune(VIOLINS, 1, 0, ANSWER)
        .tune(HORN, 0.72, -1, ANSWER)
        .tune(CELESTA, 0.55, 1, ANSWER)
        .tune(TIMPANI, 0.75, 0, "D3:4 | r:8 | r:3 A2:1 | D3:4 | G2:4 | r:2 A2:1 A2:1 | D3:4")
        .arpeggio(HARP, 0.7, "A2", "01234543")
        .strum(PIANO, 0.4, "A3", "x--xx---")
        .pad(STRINGS, 0.7, "G3")
        .line(BASS, 0.8, "F#1", "0--00--1")
        .drum(BRUSH, 0.7, "..x...x. ..x...xo")
        .drum(SHAKER, 0.8, "oxoxoxox");
    score
        .next("G/D | Gm/D | Dadd9 | Dadd9", 0.85, 0.6)
        .tune(FLUTE, 0.9, 0, "B4:1 D5:1 G5:2 | Bb4:1 D5:1 G5:1.5 E5:.5 | F#5:6 r:2")
        .tune(CELESTA, 0.8, 1, "r:8 | r:2 A4:1 D5:1 | A5:4")
        .arpeggio(HARP, 0.7, "A2", "01234321 01234321 01234567 0.......")
        .pad(STRINGS, 0.55, "A3")
        .line(BASS, 0.6, "F#1", "0-------");
    return score;
  }
}
