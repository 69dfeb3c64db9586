package fulmar.assets.sound.internal.music;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScoreTest {
  private static Score sketch(String tune) {
    var score = new Score("sketch", "Sketch", 120, 4, 1);
    score.next("C | G7", 1, 1).tune(Instrument.PIANO, 0.8, 0, tune);
    return score;
  }

  @Test
  void notesAndChordsAreReadAsMusiciansWriteThem() {
    assertEquals(440, Pitch.hertz(Pitch.parse("A4")), 1e-9);
    assertEquals(Pitch.parse("B4"), Pitch.parse("Cb5"));
    assertEquals(pitches("A3", "D4", "F#4"), Chord.parse("Bm7").close(Pitch.parse("A3")));
    Chord inverted = Chord.parse("D/F#");
    assertEquals(
        pitches("F#2", "D3", "F#3", "A3"),
        IntStream.range(0, 4).mapToObj(rung -> inverted.rung(rung, Pitch.parse("E2"))).toList());
  }

  private static List<Integer> pitches(String... notes) {
    return List.of(notes).stream().map(Pitch::parse).toList();
  }

  @Test
  void aMiscountedBarIsNamed() {
    var early = assertThrows(IllegalArgumentException.class, () -> sketch("C4:3 | D4:5"));
    assertTrue(early.getMessage().contains("a bar line falls at beat 3"), early.getMessage());
    var brief = assertThrows(IllegalArgumentException.class, () -> sketch("C4:4 | D4:3"));
    assertTrue(brief.getMessage().contains("7.0 beats, not 8"), brief.getMessage());
  }

  @Test
  void oneChangedNoteChangesTheProvenance() {
    String first = Studio.provenance(sketch("C4:4 | D4:4"));
    assertEquals(first, Studio.provenance(sketch("C4:4 | D4:4")));
    assertNotEquals(first, Studio.provenance(sketch("C4:4 | F4:4")));
  }
}
