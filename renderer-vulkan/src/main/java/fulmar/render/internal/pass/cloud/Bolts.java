package fulmar.render.internal.pass.cloud;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.pass.PassSetup;
import java.nio.ByteBuffer;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * Draws lightning. Some bolts are grown beforehand, and a stroke's seed picks one and turns it. A
 * bolt is a number of channels: the trunk, limbs that fork from it, and twigs that fork from those.
 * Its unit is its height, and it meets the ground at the origin.
 */
final class Bolts {
  private static final int SHAPES = 13;
  private static final int CHANNELS = 25;
  private static final int LIMBS = 8;

  /** The straight pieces of a channel: a power of two. */
  private static final int PIECES = 64;

  /** A corner's position and brightness, then its channel's general direction. */
  private static final int CORNER_BYTES = 32;

  private static final double GOLDEN_ANGLE = 2.399963;

  private final Pipeline pipeline;

  Bolts(PassSetup setup) {
    Buffer corners =
        setup
            .resources()
            .buffer(
                VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
                SHAPES * CHANNELS * (PIECES + 1) * CORNER_BYTES,
                out -> IntStream.range(0, SHAPES).forEach(i -> grow(new SplittableRandom(i), out)));
    pipeline =
        setup
            .scenePipeline(Bolts.class, "bolt.vert.glsl", "bolt.frag.glsl")
            .bindings(setup.resources().bindings().storage(corners).build())
            .define("PIECES", PIECES)
            .strips()
            .twoSided()
            .depth(true, false)
            .blend(Blend.ADD)
            .build();
  }

  void draw(int seed, Commands commands) {
    double turn = GOLDEN_ANGLE * seed;
    commands.bind(pipeline);
    commands.push(
        commands.constants().putFloat((float) Math.cos(turn)).putFloat((float) Math.sin(turn)));
    commands.draw(2 * (PIECES + 1), CHANNELS, 0, Math.floorMod(seed, SHAPES) * CHANNELS);
  }

  private static void grow(SplittableRandom random, ByteBuffer out) {
    Vector3f[][] channels = new Vector3f[CHANNELS][];
    channels[0] = channel(random, aside(random, 0.25f).setComponent(1, 1), new Vector3f());
    write(channels[0], 1, 1, out);
    for (int i = 1; i < CHANNELS; i++) {
      boolean limb = i <= LIMBS;
      Vector3f from =
          channels[limb ? 0 : 1 + i % LIMBS][random.nextInt(PIECES / 10, PIECES * 2 / 3)];
      Vector3f run = aside(random, 1).setComponent(1, -random.nextFloat(0.5f, 1));
      run.normalize(random.nextFloat(0.5f, 1) * from.y * (limb ? 0.75f : 0.35f));
      channels[i] = channel(random, from, run.add(from));
      write(channels[i], limb ? 0.14f : 0.05f, 0, out);
    }
  }

  /** Kinks a line by moving its middle, then the middles of its halves, and so on. */
  private static Vector3f[] channel(SplittableRandom random, Vector3f from, Vector3f to) {
    Vector3f[] corners = new Vector3f[PIECES + 1];
    corners[0] = from;
    corners[PIECES] = to;
    float kink = 0.15f * from.distance(to);
    for (int half = PIECES / 2; half > 0; half /= 2) {
      for (int i = half; i < PIECES; i += 2 * half) {
        corners[i] = aside(random, kink).fma(0.5f, corners[i - half]).fma(0.5f, corners[i + half]);
      }
      kink *= 0.6f;
    }
    return corners;
  }

  private static Vector3f aside(SplittableRandom random, float most) {
    return new Vector3f(
            random.nextFloat(-1, 1), random.nextFloat(-0.3f, 0.3f), random.nextFloat(-1, 1))
        .mul(most);
  }

  private static void write(Vector3f[] corners, float first, float last, ByteBuffer out) {
    Vector3f run = new Vector3f(corners[PIECES]).sub(corners[0]);
    for (int i = 0; i <= PIECES; i++) {
      out.putFloat(corners[i].x).putFloat(corners[i].y).putFloat(corners[i].z);
      out.putFloat(first + (last - first) * i / PIECES);
      out.putFloat(run.x).putFloat(run.y).putFloat(run.z).putFloat(0);
    }
  }
}
