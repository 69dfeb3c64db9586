package fulmar.assets.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.Mods;
import fulmar.assets.sound.EngineVoice.Layer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineVoiceTest {
  private static final Content CONTENT = Content.load(Mods.base());
  private static final List<Layer> BLENDED = List.of(Layer.IDLE, Layer.CRUISE, Layer.FULL);

  /** The last figure is how often, in each turn, a cylinder fires or a blade passes. */
  @ParameterizedTest
  @CsvSource({
    "wren, FLAT_FOUR, 3, false, 2",
    "swift, FLAT_SIX, 3, false, 3",
    "hoopoe, RADIAL, 3, false, 4.5",
    "merlin, V12, 4, false, 6",
    "puffin, SMALL_TURBOPROP, 4, true, 4",
    "condor, LARGE_TURBOPROP, 6, true, 6",
    "kestrel, SMALL_TURBOFAN, 0, true, 22",
    "crane, TURBOFAN, 0, true, 34",
    "swan, LARGE_TURBOFAN, 0, true, 26",
    "skua, FIGHTER, 0, true, 23"
  })
  void anAircraftSoundsLikeItsEngine(
      String id, EngineVoice.Type type, int blades, boolean several, double order) {
    EngineVoice voice = EngineVoice.of(CONTENT.aircraft().get(id)).orElseThrow();
    assertEquals(new EngineVoice(type, blades, several), voice);
    Map<Layer, Ear> ears = new EnumMap<>(Layer.class);
    for (Layer layer : Layer.values()) {
      Clip clip = voice.make(layer);
      var ear = new Ear(clip);
      ears.put(layer, ear);
      assertEquals(layer.loops(), clip.loops());
      assertEquals(0, ear.offset(), 0.002, layer + " offset");
      assertTrue(ear.peak() < -1, layer + " peaks at " + ear.peak());
      assertTrue(!clip.loops() || ear.seam() < 1, layer + " has a seam");
    }
    for (Layer layer : BLENDED) {
      double line = ears.get(layer).prominence(order * voice.rpm(layer.power()) / 60);
      assertTrue(line > 17, layer + " has its line at " + line + " dB");
    }
    assertGrowsWithPower(voice, ears);
    assertStartsAndStopsMeetTheLoops(ears);
  }

  private static void assertGrowsWithPower(EngineVoice voice, Map<Layer, Ear> ears) {
    for (double power = 0; power < 1.01; power += 0.125) {
      var blend = new double[Short.MAX_VALUE];
      for (Layer layer : BLENDED) {
        double[] loop = ears.get(layer).samples;
        double pitch = voice.pitch(layer, power);
        double gain = voice.gain(layer, power);
        for (int i = 0; i < blend.length; i++) {
          blend[i] += gain * loop[(int) (i * pitch) % loop.length];
        }
      }
      double wanted = 20 * Math.log10(0.055 + 0.105 * power);
      assertEquals(wanted, new Ear(blend, 1).level(), 3, "at power " + power);
    }
  }

  private static void assertStartsAndStopsMeetTheLoops(Map<Layer, Ear> ears) {
    double idle = ears.get(Layer.IDLE).level();
    Ear start = ears.get(Layer.START);
    assertTrue(start.part(0.2, 0.6).level() < idle - 5, "it starts from rest");
    assertEquals(idle, start.part(start.seconds() - 1.2, start.seconds() - 0.8).level(), 2);
    assertEquals(idle, ears.get(Layer.STOP).part(0, 0.5).level(), 2);
    assertEquals(ears.get(Layer.CRUISE).level(), ears.get(Layer.FAILURE).part(0, 0.5).level(), 2);
    for (Layer layer : List.of(Layer.STOP, Layer.FAILURE)) {
      Ear end = ears.get(layer);
      assertTrue(end.part(0.9 * end.seconds(), end.seconds()).level() < idle - 20, layer + " ends");
    }
  }

  @Test
  void aBigFanBuzzesAtFullPowerOnly() {
    var voice = new EngineVoice(EngineVoice.Type.LARGE_TURBOFAN, 0, true);
    var idle = new Ear(voice.make(Layer.IDLE));
    var full = new Ear(voice.make(Layer.FULL));
    for (int order = 9; order <= 13; order++) {
      assertTrue(full.prominence(order * voice.rpm(1) / 60) > 15, "order " + order);
      assertTrue(idle.prominence(order * voice.rpm(0) / 60) < 13, "order " + order);
    }
  }

  @Test
  void aPropellerWithoutBladesIsRefused() {
    assertThrows(
        IllegalArgumentException.class, () -> new EngineVoice(EngineVoice.Type.RADIAL, 0, false));
  }
}
