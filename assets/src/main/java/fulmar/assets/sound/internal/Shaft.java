package fulmar.assets.sound.internal;

/** Anything that goes round at a changing speed. In a loop it makes a whole number of turns. */
public final class Shaft {
  private static final int POINTS_PER_CYCLE = 64;
  private static final double HIGHEST_SHARE_OF_RATE = 0.48;

  private final Wave frame;
  private final double[] turns;
  private double fastest;

  /** Something that happens at even steps round a shaft. */
  @FunctionalInterface
  public interface Event {
    /** Handles the step with a number, counted from the wave's beginning. */
    void at(int number, double seconds);
  }

  /** Turns at {@code hertz} for the length of a wave, which it does not change. */
  public Shaft(Wave frame, Curve hertz) {
    this.frame = frame;
    int length = frame.samples().length;
    turns = new double[length + 1];
    float[] speeds = frame.sample(hertz);
    double step = 1.0 / frame.rate();
    for (int i = 0; i < length; i++) {
      turns[i + 1] = turns[i] + speeds[i] * step;
      if (speeds[i] > fastest) {
        fastest = speeds[i];
      }
    }
    if (frame.loops()) {
      double closing = Math.max(1, Math.rint(turns[length])) / turns[length];
      for (int i = 0; i <= length; i++) {
        turns[i] *= closing;
      }
    }
  }

  /** Returns a tone of so many cycles to a turn, without the harmonics that would alias. */
  public Wave tone(int perTurn, double... harmonics) {
    double room = HIGHEST_SHARE_OF_RATE * frame.rate() / (fastest * perTurn);
    int count = (int) Math.min(harmonics.length, room);
    int size = POINTS_PER_CYCLE * Math.max(count, 4);
    var cycle = new float[size + 2];
    for (int k = 1; k <= count; k++) {
      // Schroeder's phases, which keep the peaks of a rich tone low.
      double phase = 0.5 * k * (k - 1) / Math.max(count, 8);
      for (int i = 0; i < cycle.length; i++) {
        cycle[i] += (float) (harmonics[k - 1] * Sine.of((double) k * i / size + phase));
      }
    }
    Wave tone = frame.blank();
    float[] out = tone.samples();
    for (int i = 0; i < out.length; i++) {
      double angle = turns[i] * perTurn;
      double place = (angle - Math.floor(angle)) * size;
      int index = (int) place;
      out[i] = cycle[index] + (cycle[index + 1] - cycle[index]) * (float) (place - index);
    }
    return tone;
  }

  /** Makes a wave throb so many times a turn, to a depth from 0 to 1, and returns it. */
  public Wave chop(Wave wave, int perTurn, double depth) {
    float[] samples = wave.samples();
    for (int i = 0; i < samples.length; i++) {
      double swell = 0.5 + 0.5 * Sine.of(turns[i] * perTurn);
      samples[i] *= (float) (1 - depth + 2 * depth * swell * swell);
    }
    return wave;
  }

  /** Reports, in order, each of so many steps to a turn. */
  public void each(int perTurn, Event event) {
    int number = 0;
    double due = 0.5 / perTurn;
    for (int i = 0; i + 1 < turns.length; i++) {
      if (turns[i + 1] > due) {
        double within = (due - turns[i]) / (turns[i + 1] - turns[i]);
        event.at(number++, (i + within) / frame.rate());
        due = (number + 0.5) / perTurn;
      }
    }
  }

  /** Returns the levels of harmonics that fall as a power of their number. */
  public static double[] falling(int count, double power) {
    var levels = new double[count];
    for (int k = 0; k < count; k++) {
      levels[k] = StrictMath.pow(k + 1, -power);
    }
    return levels;
  }

  /** Returns harmonics that fall likewise, each off by chance, as a real machine's are. */
  public static double[] ragged(int count, double power, Dice dice) {
    double[] levels = falling(count, power);
    for (int k = 1; k < count; k++) {
      levels[k] *= dice.octaves(0.35, 1.3);
    }
    return levels;
  }
}
