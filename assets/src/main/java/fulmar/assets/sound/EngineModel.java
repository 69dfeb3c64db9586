package fulmar.assets.sound;

import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Wave;

/** Makes the clips of one sort of engine. */
sealed interface EngineModel permits PistonEngine.Build, TurbineEngine.Build {
  Wave make(EngineVoice voice, EngineVoice.Layer layer, Dice dice);

  static EngineModel of(EngineVoice.Type type) {
    return switch (type) {
      case FLAT_FOUR -> PistonEngine.FLAT_FOUR;
      case FLAT_SIX -> PistonEngine.FLAT_SIX;
      case RADIAL -> PistonEngine.RADIAL;
      case V12 -> PistonEngine.V12;
      case SMALL_TURBOPROP -> TurbineEngine.SMALL_TURBOPROP;
      case LARGE_TURBOPROP -> TurbineEngine.LARGE_TURBOPROP;
      case SMALL_TURBOFAN -> TurbineEngine.SMALL_TURBOFAN;
      case TURBOFAN -> TurbineEngine.TURBOFAN;
      case LARGE_TURBOFAN -> TurbineEngine.LARGE_TURBOFAN;
      case FIGHTER -> TurbineEngine.FIGHTER;
    };
  }
}
