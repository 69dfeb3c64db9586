package fulmar.render.internal.pass.particle;

import fulmar.assets.particles.ParticleLayer;
import fulmar.render.frame.ParticleList;
import fulmar.render.frame.RenderFrame;
import fulmar.render.internal.pass.Camera;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.lwjgl.system.MemoryUtil;

/**
 * Chooses the particles that a frame works out, as runs of numbers: a batch for each layer of each
 * source in sight. An emitter's particle n is born at n over its rate, so the same ones are chosen
 * whatever the frame rate, and however its past is cut into sources.
 *
 * <p>A batch at level L keeps only numbers that 2^L divides, and the shader fades those that will
 * go next. The level rises with distance, and for all batches when there are too many particles.
 */
final class Batches {
  static final int CAPACITY = 4096;
  static final int BATCH_WORDS = 28;
  static final int LAYERS_OFFSET = 16 + 2 * Float.BYTES * ParticleList.WIND_SAMPLES;
  static final int BATCHES_OFFSET = LAYERS_OFFSET + LayerTable.CAPACITY * LayerTable.LAYER_BYTES;
  static final int BYTES = BATCHES_OFFSET + CAPACITY * BATCH_WORDS * Integer.BYTES;

  // Pixels across a layer's largest particles, below which they are thinned, and left out.
  private static final float THINNED_PIXELS = 14;
  private static final float LEAST_PIXELS = 0.2f;

  private static final float MOST_THINNING = 4;
  private static final float HIGHEST_LEVEL = 10;

  /** A particle reaches at most this many of its sizes from its middle, streaks included. */
  private static final float EXTENT = 1.3f;

  private static final class Batch {
    int source;
    int layer;
    int firstLayer;
    long first;
    long last;
    float level;
  }

  private final int slots;
  private final LayerTable layers = new LayerTable();
  private final Batch[] batches = new Batch[CAPACITY];
  private final int[] words = new int[CAPACITY * BATCH_WORDS];
  private int count;
  private int filled;
  private int usedSlots;

  /** Makes batches of at most so many particles in all. */
  Batches(int slots) {
    this.slots = slots;
    Arrays.setAll(batches, _ -> new Batch());
  }

  /** The number of batches written. */
  int count() {
    return filled / BATCH_WORDS;
  }

  /** The most particles that they can make. */
  int usedSlots() {
    return usedSlots;
  }

  /** Writes {@code Inputs} of {@code particle.glsl}. */
  void write(RenderFrame frame, Camera eye, ByteBuffer out) {
    ParticleList list = frame.particles;
    layers.clear();
    count = 0;
    double wanted = 0;
    for (int i = 0; i < list.count(); i++) {
      wanted += choose(frame, i, eye);
    }
    // Between two levels, up to twice as many are worked out as show.
    float pressure = log2((float) Math.max(2 * wanted / slots, 1));
    filled = 0;
    usedSlots = 0;
    for (int i = 0; i < count; i++) {
      write(batches[i], list.get(batches[i].source), pressure, frame.seconds);
    }
    if (filled > 0) {
      out.putFloat(list.latestWindAge).position(16);
      for (float metres : list.blown) {
        out.putFloat(metres);
      }
      layers.write(out);
      MemoryUtil.memCopy(words, out.position(BATCHES_OFFSET), 0, filled);
    }
  }

  /** Adds a source's batches, and returns how many particles they would show. */
  private double choose(RenderFrame frame, int index, Camera eye) {
    ParticleList.Source source = frame.particles.get(index);
    ParticleList.End from = source.from;
    ParticleList.End to = source.burst ? from : source.to;
    float x = (from.position.x + to.position.x) / 2;
    float y = (from.position.y + to.position.y) / 2;
    float z = (from.position.z + to.position.z) / 2;
    float range = Vector3f.length(x, y, z);
    float scale = Math.max(from.scale, to.scale);
    float half = from.position.distance(to.position) / 2;
    float speed = Math.max(from.velocity.length(), to.velocity.length());
    List<ParticleLayer> all = source.kind().layers();
    double wanted = 0;
    for (int k = 0; k < all.size() && count < CAPACITY; k++) {
      ParticleLayer layer = all.get(k);
      double born = Math.max(from.seconds, frame.seconds - layer.life());
      double ended = Math.min(to.seconds, frame.seconds);
      // The two clocks may differ in their last bits, and a burst shows in its first frame.
      if (ended < born - 1e-6) {
        continue;
      }
      float age = (float) Math.max(0, frame.seconds - born);
      float reach =
          half
              + scale * reach(layer, age)
              + speed * layer.inherit() * layer.settle()
              + blown(frame.particles, age);
      float size = scale * Math.max(layer.size(), layer.finalSize());
      float pixels = size / (Math.max(range - half, 1) * eye.pixelSize());
      if ((pixels < LEAST_PIXELS && range > 2 * reach) || !eye.seesSphere(x, y, z, reach)) {
        continue;
      }
      Batch batch = batches[count];
      batch.firstLayer = layers.indexOf(source.kind());
      if (batch.firstLayer == LayerTable.FULL) {
        break;
      }
      count++;
      batch.source = index;
      batch.layer = k;
      batch.first = source.burst ? 0 : (long) Math.floor(born * layer.rate());
      batch.last = source.burst ? layer.count() - 1 : (long) Math.floor(ended * layer.rate());
      boolean thins = pixels < THINNED_PIXELS && layer.shape() != ParticleLayer.Shape.SPECK;
      float thinning = thins ? Math.min(THINNED_PIXELS / pixels, MOST_THINNING) : 1;
      batch.level = log2(thinning);
      wanted += (batch.last - batch.first + 1) / thinning;
    }
    return wanted;
  }

  /** The most metres that any part of a particle gets from its source, in still air. */
  private static float reach(ParticleLayer layer, float age) {
    return layer.spread()
        + layer.speed() * Math.min(age, layer.settle())
        + Math.abs(layer.rise()) * age
        + Math.max(layer.size(), layer.finalSize()) * (EXTENT + 1.5f * layer.wander());
  }

  /** The same for the wind, with a margin for one that has turned. */
  private static float blown(ParticleList list, float age) {
    int sample =
        Math.min((int) (age / ParticleList.WIND_INTERVAL) + 1, ParticleList.WIND_SAMPLES - 1);
    return 1.2f * Vector2f.length(list.blown[2 * sample], list.blown[2 * sample + 1]);
  }

  private void write(Batch batch, ParticleList.Source source, float pressure, double seconds) {
    ParticleLayer layer = source.kind().layers().get(batch.layer);
    boolean ribbon = layer.shape() == ParticleLayer.Shape.RIBBON;
    float level = Math.min((ribbon ? 0 : batch.level) + pressure, HIGHEST_LEVEL);
    long stride = 1L << (int) level;
    // A ribbon's piece runs on from its number, so the one before the first may reach into view.
    long first = (ribbon ? batch.first : batch.first + stride - 1) & -stride;
    long particles = Math.floorDiv(batch.last - first, stride) + 1;
    if (particles <= 0 || usedSlots + particles > slots || (ribbon && source.burst)) {
      return;
    }
    ParticleList.End from = source.from;
    ParticleList.End to = source.burst ? from : source.to;
    put(0, from.position, from.scale);
    put(4, to.position, to.scale);
    put(8, from.velocity, from.strength);
    put(12, to.velocity, to.strength);
    put(16, source.aim, level);
    if (source.burst) {
      put(20, 0, layer.count(), Math.max(0, seconds - from.seconds), 0);
    } else {
      double rate = layer.rate();
      put(
          20,
          from.seconds * rate - first,
          to.seconds * rate - first,
          seconds - first / rate,
          1 / rate);
    }
    words[filled + 24] = (int) first;
    words[filled + 25] = source.seed + 0x3C6EF372 * batch.layer;
    words[filled + 26] = batch.firstLayer + batch.layer;
    words[filled + 27] = usedSlots | ((int) particles << 16);
    filled += BATCH_WORDS;
    usedSlots += (int) particles;
  }

  private void put(int at, Vector3f vector, float last) {
    put(at, vector.x, vector.y, vector.z, last);
  }

  private void put(int at, double x, double y, double z, double w) {
    words[filled + at] = Float.floatToRawIntBits((float) x);
    words[filled + at + 1] = Float.floatToRawIntBits((float) y);
    words[filled + at + 2] = Float.floatToRawIntBits((float) z);
    words[filled + at + 3] = Float.floatToRawIntBits((float) w);
  }

  /** Exact at powers of two and straight between them, which is all that a level needs. */
  private static float log2(float value) {
    return (Float.floatToRawIntBits(value) - Float.floatToRawIntBits(1)) / (float) (1 << 23);
  }
}
