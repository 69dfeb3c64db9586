package fulmar.assets.sound;

import fulmar.assets.sound.EngineVoice.Layer;
import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Wave;

/**
 * What an engine does during one clip.
 *
 * @param frame silence of the clip's form
 * @param speed turns a second of the crankshaft, propeller or fan
 * @param fuel the share of the fuel that burns
 * @param steadyFrom when the stretch begins in which it sounds as its loop does
 */
record EngineRun(Layer layer, Wave frame, Curve speed, Curve fuel, double steadyFrom) {
  private static final double LOOP_SECONDS = 3;
  private static final double STEADY_SECONDS = 0.5;

  /** The time at the end of a start over which the idle loop takes over. */
  private static final double HANDOVER_SECONDS = 1;

  // The root-mean-square levels of the loops at no power and at full.
  private static final double IDLE_LEVEL = 0.055;
  private static final double FULL_LEVEL = 0.16;

  /** Returns a loop that lasts an even number of turns, so that four-stroke cycles close. */
  static EngineRun steady(EngineVoice voice, Layer layer) {
    double hertz = voice.rpm(layer.power()) / 60;
    Wave frame = Wave.loop(2 * Math.rint(LOOP_SECONDS * hertz / 2) / hertz);
    return new EngineRun(layer, frame, Curve.flat(hertz), Curve.flat(1), 0);
  }

  /** Returns a start, a stop or a failure, whose speed is given as a share of the steady one. */
  static EngineRun passing(
      EngineVoice voice, Layer layer, double seconds, Curve share, Curve fuel) {
    double steadyFrom = layer == Layer.START ? seconds - HANDOVER_SECONDS : 0;
    Curve speed = share.map(s -> Math.max(0, s)).times(voice.rpm(layer.power()) / 60);
    return new EngineRun(layer, Wave.shot(seconds), speed, fuel, steadyFrom);
  }

  /** Returns the power, from 0 to 1, while it runs steadily. */
  double power() {
    return layer.power();
  }

  /** Returns the speed as a share of the steady one. */
  Curve pace() {
    return speed.times(1 / speed.at(steadyFrom + STEADY_SECONDS / 2));
  }

  /** Scales a part of the sound to a root-mean-square level over the steady stretch. */
  Wave level(Wave part, double rms) {
    return frame.loops()
        ? part.level(rms)
        : part.level(rms, steadyFrom, steadyFrom + STEADY_SECONDS);
  }

  /** Brings the whole sound to the level for its power, and fades what is played once. */
  Wave finish(Wave whole) {
    level(whole.high(24), IDLE_LEVEL + (FULL_LEVEL - IDLE_LEVEL) * power());
    if (frame.loops()) {
      return whole;
    }
    double fall = layer == Layer.START ? HANDOVER_SECONDS : frame.seconds() / 4;
    return whole.times(Curve.gate(0, 0.02, frame.seconds(), fall));
  }
}
