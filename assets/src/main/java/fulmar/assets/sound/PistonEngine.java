package fulmar.assets.sound;

import fulmar.assets.sound.EngineVoice.Layer;
import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Shaft;
import fulmar.assets.sound.internal.Sine;
import fulmar.assets.sound.internal.Wave;

/**
 * A four-stroke engine. Each cylinder in turn blows down into one of two exhaust pipes, no two
 * alike and no two firings alike; valves tick, and a propeller turns.
 */
final class PistonEngine {
  static final Build FLAT_FOUR = new Build("LLRR", 1, 0.0043, 165, 1700, 0.65);
  static final Build FLAT_SIX = new Build("LRLRLR", 1, 0.0052, 190, 2000, 0.7);
  static final Build RADIAL = new Build("LLRRLRRLR", 1, 0.0081, 130, 1400, 0.85);
  static final Build V12 = new Build("LRLRLRLRLRLR", 0.5, 0.0019, 240, 3000, 0.6);

  /** The length of the right pipe over that of the left. */
  private static final double RIGHT_PIPE_RATIO = 1.27;

  /** The strength of a stroke that only pumps air, beside one that fires. */
  private static final double UNFIRED = 0.16;

  /** Below this an open pipe radiates the change of its flow, and so favours the treble. */
  private static final double OPEN_END_HERTZ = 420;

  private static final int STARTER_TEETH = 150;
  private static final double CATCH_SECONDS = 1;

  /** The pressure at an opening valve: a steep front, and a long tail. */
  private static final Curve BLOWDOWN =
      u -> Curve.ease(u / 0.07) * (1 - u) * (1 - u) * (1 - u) * (1 - u);

  /**
   * What sets one sort of engine apart.
   *
   * @param banks the pipe, left or right, of each cylinder in firing order
   * @param gearing the propeller's turns to one of the crankshaft
   * @param pipeSeconds in which a pulse runs down the left pipe and back
   * @param boomHertz the resonance of the silencer or collector
   * @param barkHertz above which the exhaust is muffled at half power
   * @param propeller its level at full power, beside the exhaust's
   */
  record Build(
      String banks,
      double gearing,
      double pipeSeconds,
      double boomHertz,
      double barkHertz,
      double propeller)
      implements EngineModel {
    @Override
    public Wave make(EngineVoice voice, Layer layer, Dice dice) {
      EngineRun run = run(voice, layer);
      return run.finish(
          layer == Layer.ROAR
              ? Airscrew.growl(voice, run, gearing, dice)
              : new PistonEngine(voice, this, run, dice).sound());
    }
  }

  private final EngineVoice voice;
  private final Build build;
  private final EngineRun run;
  private final Dice dice;
  private final Shaft camshaft;

  private PistonEngine(EngineVoice voice, Build build, EngineRun run, Dice dice) {
    this.voice = voice;
    this.build = build;
    this.run = run;
    this.dice = dice;
    // An idling engine hunts; a loaded one is held steady by its propeller.
    Curve hunting = run.frame().wander(dice, 5, run.power() == 0 ? 0.016 : 0.003);
    camshaft = new Shaft(run.frame(), run.speed().times(hunting).times(0.5));
  }

  private static EngineRun run(EngineVoice voice, Layer layer) {
    return switch (layer) {
      case IDLE, CRUISE, FULL, ROAR -> EngineRun.steady(voice, layer);
      case START ->
          EngineRun.passing(
              voice,
              layer,
              2.5,
              Curve.through(0.05, 0, 0.2, 0.22, 0.8, 0.26, 1, 0.45, 1.3, 1.25, 1.7, 1),
              Curve.through(0.65, 0, 0.8, 0.45, CATCH_SECONDS, 0.7, 1.2, 1));
      case STOP ->
          EngineRun.passing(
              voice,
              layer,
              3,
              Curve.glide(2.6, 1, 1, 0.8, 0.5, 0.3, 0.16, 0),
              Curve.through(0.5, 1, 0.9, 0));
      case FAILURE ->
          EngineRun.passing(
              voice,
              layer,
              4.6,
              Curve.glide(4.4, 1, 1, 0.72, 0.85, 0.55, 0.6, 0.33, 0.2, 0.1, 0),
              Curve.through(
                  0.5, 1, 0.6, 0.1, 1, 0.2, 1.1, 0.9, 1.5, 0.1, 2, 0.15, 2.2, 0.7, 2.7, 0));
    };
  }

  private Wave sound() {
    Wave whole = run.level(exhaust(), 1);
    whole.add(run.level(valves(), 0.13 - 0.06 * run.power()), 1);
    double propeller = build.propeller() * (0.4 + 0.6 * run.power());
    whole.add(Airscrew.sound(voice, run, build.gearing(), dice), propeller);
    if (run.layer() == Layer.START) {
      starter(whole);
    } else if (run.layer() == Layer.FAILURE) {
      backfires(whole);
    }
    return whole;
  }

  private Wave exhaust() {
    int cylinders = build.banks().length();
    // The same for every layer, so that the engine keeps its gait as they blend.
    var wear = new Dice(cylinders);
    var strengths = new double[cylinders];
    var lags = new double[cylinders];
    for (int i = 0; i < cylinders; i++) {
      strengths[i] = wear.about(1, 0.3);
      lags[i] = wear.between(0, 0.004 / cylinders);
    }
    Wave left = run.frame().blank();
    Wave right = run.frame().blank();
    double roughness = 0.3 - 0.2 * run.power();
    camshaft.each(
        cylinders,
        (number, t) -> {
          int cylinder = number % cylinders;
          Wave pipe = build.banks().charAt(cylinder) == 'L' ? left : right;
          double start = t + lags[cylinder] + 0.0005 * roughness * dice.next();
          stroke(pipe, start, dice.about(strengths[cylinder], roughness));
        });
    left.pipe(build.pipeSeconds(), -0.5);
    right.pipe(build.pipeSeconds() * RIGHT_PIPE_RATIO, -0.5);
    return left.add(right, 0.7)
        .slope(OPEN_END_HERTZ)
        .high(45)
        .resonate(build.boomHertz(), 1.8, 1.8)
        .resonate(3.3 * build.boomHertz(), 2.2, 2.2)
        .low(build.barkHertz() * (0.6 + 0.8 * run.power()));
  }

  private void stroke(Wave pipe, double start, double strength) {
    // A pulse lasts a fixed angle, less from the short stacks of an engine with many cylinders.
    double turns = 0.66 / Math.sqrt(build.banks().length());
    double seconds = Math.min(0.03, turns / Math.max(1, run.speed().at(start)));
    if (dice.chance(run.fuel().at(start))) {
      pipe.pulse(start, seconds, BLOWDOWN, strength);
      pipe.burst(dice, start, 0.22 * seconds, 0.2 * strength);
    } else {
      pipe.pulse(start, 2 * seconds, BLOWDOWN, UNFIRED * strength);
      pipe.burst(dice, start, seconds, 0.2 * UNFIRED * strength);
    }
  }

  private Wave valves() {
    Wave ticks = run.frame().blank();
    var clearances = new double[2 * build.banks().length()];
    for (int i = 0; i < clearances.length; i++) {
      clearances[i] = dice.octaves(0.25, 1);
    }
    Curve pace = run.pace();
    camshaft.each(
        clearances.length,
        (number, t) ->
            ticks.burst(dice, t, 0.0012, clearances[number % clearances.length] * pace.at(t)));
    return ticks.high(900).resonate(1900, 5, 3).resonate(3400, 7, 3).low(5000);
  }

  /** Its gears whine, and it labours against each compression. */
  private void starter(Wave whole) {
    Curve engaged = Curve.gate(0.05, 0.05, CATCH_SECONDS + 0.2, 0.25);
    int cylinders = build.banks().length();
    Curve labour = t -> 1 + 0.16 * Sine.of(t * 1.5 * Math.min(cylinders, 6));
    Curve teeth = run.speed().times(STARTER_TEETH).times(labour).map(hz -> Math.min(hz, 900));
    whole.tone(teeth, engaged.times(labour).times(0.26), Shaft.ragged(9, 0.9, dice));
    whole.rush(dice, 500, 3500, engaged.times(labour.map(s -> 0.1 * s * s * s)));
    Grains.knock(whole, dice, 0.04, 420, 0.02, 2);
  }

  private void backfires(Wave whole) {
    Wave bangs = whole.blank();
    for (double t : new double[] {0.62, 1.08, 1.62, 2.15, 2.75}) {
      double strength = dice.between(4, 7);
      bangs.pulse(t, 0.02, BLOWDOWN, strength).burst(dice, t, 0.025, strength);
    }
    whole.add(bangs.pipe(build.pipeSeconds(), -0.6).low(2600), 1);
  }
}
