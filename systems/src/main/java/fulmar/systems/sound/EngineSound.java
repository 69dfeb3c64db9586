package fulmar.systems.sound;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.content.Id;
import fulmar.assets.sound.EngineVoice;
import fulmar.assets.sound.EngineVoice.Layer;
import fulmar.systems.present.SoundChannel;
import fulmar.systems.present.SoundKind;
import fulmar.systems.present.Sounds;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A type's voice, with the index of each of its layers.
 *
 * @param reach the metres at which it has fallen to half
 */
record EngineSound(EngineVoice voice, Map<Layer, Integer> kinds, float reach) {
  /** Registers the layers, which types with the same voice share. */
  static Optional<EngineSound> register(AircraftSpec spec, Sounds sounds) {
    return EngineVoice.of(spec).map(voice -> register(voice, sounds));
  }

  private static EngineSound register(EngineVoice voice, Sounds sounds) {
    float reach = reach(voice.type());
    Map<Layer, Integer> kinds = new EnumMap<>(Layer.class);
    for (Layer layer : Layer.values()) {
      Id id =
          Id.base(voice.id(layer) + "--" + voice.blades() + (voice.several() ? "-several" : ""));
      var kind =
          new SoundKind(
              id,
              SoundChannel.ENGINES,
              layer.loops() ? 1 : 0.8f,
              reach,
              subtitle(layer),
              List.of(() -> voice.make(layer)));
      kinds.put(layer, sounds.register(kind));
    }
    return new EngineSound(voice, kinds, reach);
  }

  private static float reach(EngineVoice.Type type) {
    return switch (type) {
      case FLAT_FOUR, FLAT_SIX -> 50;
      case RADIAL, V12, SMALL_TURBOPROP -> 75;
      case LARGE_TURBOPROP, SMALL_TURBOFAN -> 120;
      case TURBOFAN, FIGHTER -> 180;
      case LARGE_TURBOFAN -> 260;
    };
  }

  private static String subtitle(Layer layer) {
    return switch (layer) {
      case START -> "subtitle.engine-starts";
      case STOP -> "subtitle.engine-stops";
      case FAILURE -> "subtitle.engine-fails";
      case IDLE, CRUISE, FULL, ROAR -> "";
    };
  }

  int kind(Layer layer) {
    return Objects.requireNonNull(kinds.get(layer));
  }
}
