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
  static final int BATCH_BYTES = 112;
  static final int LAYERS_OFFSET = 16 + 2 * Float.BYTES * ParticleList.WIND_SAMPLES;
  static final int BATCHES_OFFSET = LAYERS_OFFSET + LayerTable.CAPACITY * LayerTable.LAYER_BYTES;
  static final int BYTES = BATCHES_OFFSET + CAPACITY * BATCH_BYTES;

  // Pixels across a layer's largest particles, below which they are thinned, and left out.
  private static final float THINNED_PIXELS = 14;
  private static final float LEAST_PIXELS = 0.2f;

  private static final float FARTHEST_LEVEL = 2;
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
  private int count;
  private int written;
  private int usedSlots;

  /** Makes batches of at most so many particles in all. */
  Batches(int slots) {
    this.slots = slots;
    Arrays.setAll(batches, _ -> new Batch());
  }

  /** The number of batches written. */
  int count() {
    return written;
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
    float pressure = Math.max(0, log2((float) (2 * wanted / slots)));
    written = 0;
    usedSlots = 0;
    out.position(BATCHES_OFFSET);
    for (int i = 0; i < count; i++) {
      write(batches[i], list.get(batches[i].source), pressure, frame.seconds, out);
    }
    if (written > 0) {
      out.position(0).putFloat(list.latestWindAge).position(16);
      for (float metres : list.blown) {
        out.putFloat(metres);
      }
      layers.write(out);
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
      batch.level = thins ? Math.min(log2(THINNED_PIXELS / pixels), FARTHEST_LEVEL) : 0;
      wanted += (batch.last - batch.first + 1) * (thins ? Math.pow(2, -batch.level) : 1);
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

  private void write(
      Batch batch, ParticleList.Source source, float pressure, double seconds, ByteBuffer out) {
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
    put(from.position, from.scale, out);
    put(to.position, to.scale, out);
    put(from.velocity, from.strength, out);
    put(to.velocity, to.strength, out);
    put(source.aim, level, out);
    if (source.burst) {
      out.putFloat(0).putFloat(layer.count());
      out.putFloat((float) Math.max(0, seconds - from.seconds)).putFloat(0);
    } else {
      double rate = layer.rate();
      out.putFloat((float) (from.seconds * rate - first));
      out.putFloat((float) (to.seconds * rate - first));
      out.putFloat((float) (seconds - first / rate)).putFloat((float) (1 / rate));
    }
    out.putInt((int) first).putInt(source.seed + 0x3C6EF372 * batch.layer);
    out.putInt(batch.firstLayer + batch.layer).putInt(usedSlots | ((int) particles << 16));
    usedSlots += (int) particles;
    written++;
  }

  private static void put(Vector3f vector, float last, ByteBuffer out) {
    out.putFloat(vector.x).putFloat(vector.y).putFloat(vector.z).putFloat(last);
  }

  private static float log2(float value) {
    return (float) (Math.log(value) / Math.log(2));
  }
}
