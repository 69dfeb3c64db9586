package fulmar.render.frame;

import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** The models to draw in one frame, each with a pose and the channels that drive its joints. */
public final class MeshInstances {
  /** The number of float channels of one instance. */
  public static final int CHANNELS = 32;

  /** The most instances in one frame. */
  public static final int CAPACITY = 8192;

  private static final int MATRIX_FLOATS = 16;

  private final int[] models = new int[CAPACITY];
  private final float[] matrices = new float[CAPACITY * MATRIX_FLOATS];
  private final float[] channels = new float[CAPACITY * CHANNELS];
  private final int[] outlines = new int[CAPACITY];
  private final int[] highlights = new int[CAPACITY];
  private int count;

  MeshInstances() {}

  /**
   * Adds an instance with all its channels at zero, and returns its index.
   *
   * @param model an index into the scenery's models
   * @param matrix from the model's axes to camera-relative world axes
   * @throws IllegalStateException if there are {@link #CAPACITY} instances already
   */
  public int add(int model, Matrix4fc matrix) {
    if (count == CAPACITY) {
      throw new IllegalStateException("A frame holds at most " + CAPACITY + " mesh instances.");
    }
    models[count] = model;
    matrix.get(matrices, count * MATRIX_FLOATS);
    Arrays.fill(channels, count * CHANNELS, (count + 1) * CHANNELS, 0f);
    outlines[count] = 0;
    highlights[count] = 0;
    return count++;
  }

  /** Has an instance outlined where something hides it, in sRGB as {@code 0xRRGGBBAA}. */
  public void setOutline(int instance, int rgba) {
    outlines[instance] = rgba;
  }

  /** Has an instance outlined all round, hidden or not. This takes the place of its outline. */
  public void setHighlight(int instance, int rgba) {
    highlights[instance] = rgba;
  }

  /** Returns the colour of an instance's outline, which is transparent if it has none. */
  public int outline(int instance) {
    return outlines[instance];
  }

  /** Returns the colour of an instance's highlight, which is transparent if it has none. */
  public int highlight(int instance) {
    return highlights[instance];
  }

  /** Sets one channel of an instance. */
  public void setChannel(int instance, int channel, float value) {
    channels[instance * CHANNELS + channel] = value;
  }

  /** Returns the number of instances. */
  public int count() {
    return count;
  }

  /** Returns an instance's index into the scenery's models. */
  public int model(int instance) {
    return models[instance];
  }

  /** Copies an instance's matrix to {@code into}, and returns that. */
  public Matrix4f matrix(int instance, Matrix4f into) {
    return into.set(matrices, instance * MATRIX_FLOATS);
  }

  /** Returns one channel of an instance. */
  public float channel(int instance, int channel) {
    return channels[instance * CHANNELS + channel];
  }

  /** Removes every instance. */
  public void clear() {
    count = 0;
  }
}
