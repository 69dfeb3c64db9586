package fulmar.assets.sound;

import java.nio.ShortBuffer;

/** A short sound in memory: one channel of 16-bit samples. */
public final class Clip {
  private final short[] samples;
  private final int rate;
  private final boolean loops;

  /** Copies samples, of which {@code rate} are played in a second. */
  public Clip(short[] samples, int rate, boolean loops) {
    if (samples.length == 0 || rate <= 0) {
      throw new IllegalArgumentException(
          "a clip needs samples and a rate, not " + samples.length + " at " + rate + " Hz");
    }
    this.samples = samples.clone();
    this.rate = rate;
    this.loops = loops;
  }

  /** Returns a read-only view of the samples. */
  public ShortBuffer samples() {
    return ShortBuffer.wrap(samples).asReadOnlyBuffer();
  }

  /** Returns the samples in a second. */
  public int rate() {
    return rate;
  }

  /** Whether its end runs into its beginning without a seam. */
  public boolean loops() {
    return loops;
  }

  /** Returns its length when played at its own pitch. */
  public double seconds() {
    return (double) samples.length / rate;
  }
}
