package fulmar.assets.sound.internal;

/** A space's echoes: two diffusers, then eight delays that feed each other through a reflection. */
public final class Reverb {
  /** Seconds, with no common measure, so that echoes do not pile up. */
  private static final double[] DELAYS = {
    0.0297, 0.0371, 0.0411, 0.0487, 0.0571, 0.0673, 0.0797, 0.0929, 0.0051, 0.0123
  };

  private static final int LINES = 8;
  private static final float DIFFUSION = 0.65f;

  private final float[][] lines = new float[DELAYS.length][];
  private final int[] places = new int[DELAYS.length];
  private final float[] gains = new float[LINES];
  private final float[] dulled = new float[LINES];
  private final float follow;

  private Reverb(int rate, double size, double seconds, double dullHertz) {
    for (int i = 0; i < lines.length; i++) {
      lines[i] = new float[(int) (DELAYS[i] * size * rate)];
    }
    for (int i = 0; i < LINES; i++) {
      gains[i] = (float) StrictMath.pow(0.001, DELAYS[i] * size / seconds);
    }
    follow = (float) (1 - StrictMath.exp(-Math.TAU * dullHertz / rate));
  }

  /**
   * Returns a wave's echoes alone.
   *
   * @param size 1 for a hall
   * @param seconds in which they fall by 60 dB
   * @param dullHertz above which they die sooner
   */
  public static Wave of(Wave dry, double size, double seconds, double dullHertz) {
    var reverb = new Reverb(dry.rate(), size, seconds, dullHertz);
    float[] in = dry.samples();
    for (int i = dry.warmFrom(1.6 * seconds); i < in.length; i++) {
      reverb.next(in[i]);
    }
    Wave wet = dry.blank();
    float[] out = wet.samples();
    for (int i = 0; i < in.length; i++) {
      out[i] = reverb.next(in[i]);
    }
    return wet;
  }

  private float next(float sample) {
    float in = diffuse(LINES + 1, diffuse(LINES, sample + (float) Filter.FLOOR));
    float sum = 0;
    float out = 0;
    for (int i = 0; i < LINES; i++) {
      dulled[i] += follow * (gains[i] * lines[i][places[i]] - dulled[i]);
      sum += dulled[i];
      out = dulled[i] - out;
    }
    float back = in - sum * 2 / LINES;
    for (int i = 0; i < LINES; i++) {
      push(i, back + dulled[(i + 3) % LINES]);
    }
    return out / 4;
  }

  private float diffuse(int line, float in) {
    float delayed = lines[line][places[line]];
    float fed = in + DIFFUSION * delayed;
    push(line, fed);
    return delayed - DIFFUSION * fed;
  }

  private void push(int line, float value) {
    lines[line][places[line]] = value;
    if (++places[line] == lines[line].length) {
      places[line] = 0;
    }
  }
}
