package fulmar.assets.sound;

import fulmar.assets.sound.EngineVoice.Layer;
import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Shaft;
import fulmar.assets.sound.internal.Wave;

/**
 * A gas turbine: the whine of its compressor and the roar of its jet, with a propeller or a fan. A
 * fan whose tips are supersonic sounds every multiple of its shaft's speed, like a buzz-saw.
 */
final class TurbineEngine {
  static final Build SMALL_TURBOPROP = new Build(0, 7600, 330, 0.3, 0, 0, 3.8);
  static final Build LARGE_TURBOPROP = new Build(0, 5600, 220, 0.36, 0, 0, 3.8);
  static final Build SMALL_TURBOFAN = new Build(22, 8800, 330, 1, 0.3, 0, 5);
  static final Build TURBOFAN = new Build(34, 7000, 200, 1, 0.75, 0, 6);
  static final Build LARGE_TURBOFAN = new Build(26, 5200, 140, 1, 0.85, 0, 6);
  static final Build FIGHTER = new Build(23, 8000, 260, 1.4, 0, 1, 4);

  // The band in which the compressor's whines get out of the engine.
  private static final double LOWEST_WHINE_HERTZ = 2400;
  private static final double HIGHEST_WHINE_HERTZ = 9000;

  /** The whines of the compressor's stages: pairs of a share of the first's pitch, and a level. */
  private static final double[] STAGES = {1, 1, 0.57, 0.45, 1.31, 0.4, 1.9, 0.8, 2.7, 0.4};

  /** The share of a start that passes before the fuel lights. */
  private static final double LIGHT_OFF = 0.35;

  private static final double SPARK_SECONDS = 0.3;

  /** A shock: a sudden rise, and a slow fall through zero. */
  private static final Curve SHOCK = u -> (1 - u) * (1 - 3 * u);

  /**
   * What sets one sort of engine apart.
   *
   * @param fanBlades zero if it turns a propeller
   * @param whineHertz the blade passing of the compressor's first stage at full power
   * @param roarHertz the peak of the jet's noise at full power, lower from a wider nozzle
   * @param roar the level of that noise
   * @param buzzSaw the level of the fan's shocks
   * @param crackle the level of a supersonic jet's shocks
   * @param startSeconds the length of its start, a little more than the flight model's
   */
  record Build(
      int fanBlades,
      double whineHertz,
      double roarHertz,
      double roar,
      double buzzSaw,
      double crackle,
      double startSeconds)
      implements EngineModel {
    @Override
    public Wave make(EngineVoice voice, Layer layer, Dice dice) {
      EngineRun run = run(voice, layer, startSeconds);
      var engine = new TurbineEngine(voice, this, run, dice);
      return run.finish(layer == Layer.ROAR ? engine.roar() : engine.sound());
    }
  }

  private final EngineVoice voice;
  private final Build build;
  private final EngineRun run;
  private final Wave frame;
  private final Dice dice;

  private TurbineEngine(EngineVoice voice, Build build, EngineRun run, Dice dice) {
    this.voice = voice;
    this.build = build;
    this.run = run;
    this.frame = run.frame();
    this.dice = dice;
  }

  private static EngineRun run(EngineVoice voice, Layer layer, double start) {
    Curve runDown = t -> t < 0.5 ? 1 : StrictMath.exp((0.5 - t) / 2.6);
    return switch (layer) {
      case IDLE, CRUISE, FULL, ROAR -> EngineRun.steady(voice, layer);
      case START ->
          EngineRun.passing(
              voice,
              layer,
              start,
              Curve.glide(start - 1, 0, 0.07, 0.17, 0.4, 0.8, 1),
              Curve.through(LIGHT_OFF * start, 0, LIGHT_OFF * start + 0.25, 1.2, start - 1, 1));
      case STOP -> EngineRun.passing(voice, layer, 6, runDown, Curve.through(0.5, 1, 1.1, 0));
      case FAILURE -> EngineRun.passing(voice, layer, 5, runDown, Curve.through(0.5, 1, 1.6, 0));
    };
  }

  private Wave sound() {
    Wave whole = jet().add(compressor(), 1);
    if (build.fanBlades() == 0) {
      whole.add(Airscrew.sound(voice, run, 1, dice), 0.4 + 0.6 * run.power());
    } else {
      whole.add(fan(), 1);
    }
    if (run.layer() == Layer.START) {
      ignite(whole);
    } else if (run.layer() == Layer.FAILURE) {
      surge(whole);
    }
    return whole;
  }

  /** Large eddies far downstream give the low roar, and small ones at the lip the high. */
  private Wave jet() {
    double power = run.power();
    double peak = build.roarHertz() * (0.75 + 0.25 * power);
    Wave jet = frame.blank();
    jet.rush(dice, 0.35 * peak, 1.5 * peak, frame.churn(dice, 3, 0.2).times(0.7));
    jet.rush(dice, peak, 6 * peak, frame.churn(dice, 4, 0.2).times(0.8 + 0.2 * power));
    jet.rush(dice, 5 * peak, 24 * peak, frame.churn(dice, 6, 0.2).times(0.25 + 0.2 * power));
    // The ground's echo cuts the notches that one hears in every jet outdoors.
    jet.add(jet.copy(), 0.0021, 0.3);
    if (build.crackle() > 0 && power > 0) {
      jet.add(crackle(110), 2.2 * build.crackle() * power * power);
    }
    Curve pace = run.pace();
    jet.times(t -> run.fuel().at(t) * (0.35 + 0.4 * pace.at(t)) + 0.25 * pace.at(t));
    return run.level(jet, build.roar() * (0.36 + 0.64 * power));
  }

  private Wave crackle(double perSecond) {
    Wave shocks = frame.blank();
    Curve clusters = frame.churn(dice, 9, 0.6);
    for (double t = dice.gap(perSecond); t < frame.seconds(); t += dice.gap(perSecond)) {
      shocks.pulse(t, dice.between(0.001, 0.004), SHOCK, dice.size() * clusters.at(t));
    }
    return shocks.low(7000);
  }

  private Wave compressor() {
    // In step with the shaft, so that the whines of two layers are one when they are blended.
    double first = build.whineHertz() * voice.rpm(run.power()) / voice.rpm(1);
    // The core is spun first by the starter, and is the last to stop.
    Curve pace = run.pace().map(s -> Math.sqrt(s * Math.sqrt(s)));
    Curve hertz = pace.times(first).times(frame.wander(dice, 4, 0.0015));
    Wave whine = frame.blank();
    for (int i = 0; i < STAGES.length; i += 2) {
      double stage = first * STAGES[i];
      if (stage > LOWEST_WHINE_HERTZ && stage < HIGHEST_WHINE_HERTZ) {
        whine.add(bladeTone(hertz.times(STAGES[i])), STAGES[i + 1]);
      }
    }
    whine.add(frame.white(dice).band(pace.times(0.55 * build.whineHertz()), 0.9).level(0.7), 1);
    return run.level(whine.times(pace.map(Math::sqrt)), 0.17 - 0.07 * run.power());
  }

  private Wave fan() {
    Curve speed = run.speed().times(frame.wander(dice, 3, 0.0012));
    Curve passing = speed.times(build.fanBlades());
    Wave fan = bladeTone(passing).add(bladeTone(passing.times(2)), 0.4);
    fan.add(frame.white(dice).band(passing.times(0.8), 0.8).level(0.75), 1);
    run.level(fan, 0.24 + 0.12 * run.power());
    var shaft = new Shaft(frame, speed);
    fan.add(shaft.tone(1, 1, 0.5, 0.2), 0.07);
    if (build.buzzSaw() > 0 && run.power() > 0) {
      // Each blade's shock differs a little, and those near half the blade passing carry best.
      var orders = new double[2 * build.fanBlades()];
      var blades = new Dice(build.fanBlades());
      for (int k = 0; k < orders.length; k++) {
        double off = (k + 1.0) / build.fanBlades() - 0.42;
        orders[k] = blades.octaves(0.15, 1) / (1 + 14 * off * off);
      }
      Wave saw = shaft.tone(1, orders).times(frame.churn(dice, 2, 0.15));
      fan.add(run.level(saw, build.buzzSaw() * run.power() * run.power()), 1);
    }
    return fan.times(run.pace());
  }

  /** Turbulence makes a row of blades' tone waver, and scatters some of it into a narrow skirt. */
  private Wave bladeTone(Curve hertz) {
    Wave skirt = frame.white(dice).band(hertz, 40).level(0.45);
    return skirt.tone(hertz, frame.churn(dice, 5, 0.3), 1);
  }

  /** An afterburner, or a jet or a propeller turned against the wind. */
  private Wave roar() {
    if (build.fanBlades() == 0) {
      return Airscrew.growl(voice, run, 1, dice);
    }
    Wave roar = frame.blank();
    roar.rush(dice, 28, 130, frame.churn(dice, 8, 0.4).times(0.8 + 0.5 * build.crackle()));
    roar.rush(dice, 110, 700, frame.churn(dice, 10, 0.35));
    roar.rush(dice, 600, 3500, frame.churn(dice, 12, 0.35).times(0.45));
    return roar.add(crackle(240), 4 * build.crackle());
  }

  private void ignite(Wave whole) {
    double lit = LIGHT_OFF * build.startSeconds();
    for (double t = 0.4 * lit; t < 1.4 * lit; t += SPARK_SECONDS) {
      Grains.knock(whole, dice, t, 1700, 0.006, 1.1);
    }
    whole.rush(dice, 35, 240, Curve.hit(lit, 0.12, 0.35).times(0.7));
  }

  /** The compressor stalls with a few bangs, and broken blades rattle as it runs down. */
  private void surge(Wave whole) {
    Wave bang = Wave.shot(0.7).pulse(0, 0.03, SHOCK, 3.5);
    bang.rush(dice, 40, 1800, Curve.hit(0, 0.003, 0.09).times(2));
    whole.add(bang, 0.52, 1).add(bang, 0.86, 0.6).add(bang, 1.4, 0.8);
    Wave rattle = Grains.pings(frame, dice, 70, 600, 3500, 12);
    whole.add(rattle.times(Curve.hit(0.55, 0.1, 1.3)), 2);
  }
}
