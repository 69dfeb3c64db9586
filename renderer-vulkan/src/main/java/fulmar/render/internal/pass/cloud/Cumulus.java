package fulmar.render.internal.pass.cloud;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * Grows a field of cumulus from spheres, as a volume of signed distances that repeats east and
 * south. Each cloud is a cluster of leaning turrets, with buds on them. The spheres reach below the
 * volume, and the shader cuts them off flat.
 */
final class Cumulus {
  /** Voxels east and south. */
  static final int SIDE = 512;

  /** Voxels upwards. They are the texture's slices. */
  static final int LEVELS = 32;

  /** The metres after which it repeats. */
  static final float TILE = 32768;

  /** Its height in metres, which the shader stretches to the weather's. */
  static final float HEIGHT = 1600;

  /** Distances are exact out to this many metres, and beyond it only lower bounds. */
  private static final float EXACT_REACH = 290;

  private static final float FAR_REACH = 1300;
  private static final int FAR_STEP = 4;

  /** The width of the fillet where two spheres meet, in metres. */
  private static final float FILLET = 55;

  /** The metres that a turret leans for each that it rises. */
  private static final float LEAN = 0.16f;

  /** Clouds of one size: how many, their radii in metres, and their usual height over radius. */
  private record Size(int count, float least, float most, float tallness) {}

  /** The largest take their places first. */
  private static final List<Size> SIZES =
      List.of(
          new Size(13, 1000, 1550, 1.3f),
          new Size(25, 600, 1000, 0.95f),
          new Size(58, 320, 600, 0.72f),
          new Size(210, 110, 300, 0.5f));

  private record Sphere(float x, float y, float z, float radius) {}

  private final SplittableRandom random = new SplittableRandom(11);
  private final TilingNoise gathering = new TilingNoise(12);
  private final List<Sphere> clouds = new ArrayList<>();
  private final List<Sphere> spheres = new ArrayList<>();

  private Cumulus() {}

  /** Writes the distances in metres, as half floats. */
  static void write(ByteBuffer out) {
    var field = new Cumulus();
    SIZES.forEach(field::scatter);
    int farSide = SIDE / FAR_STEP;
    // Half the diagonal of a coarse voxel.
    float slack = 0.5f * FAR_STEP * Vector3f.length(TILE / SIDE, HEIGHT / LEVELS, TILE / SIDE);
    float[][] far = field.distances(farSide, LEVELS / FAR_STEP, FAR_REACH, 0);
    float[][] near = field.distances(SIDE, LEVELS, EXACT_REACH, FILLET);
    for (int level = 0; level < LEVELS; level++) {
      for (int z = 0; z < SIDE; z++) {
        for (int x = 0; x < SIDE; x++) {
          float exact = near[level][z * SIDE + x];
          float bound = far[level / FAR_STEP][z / FAR_STEP * farSide + x / FAR_STEP] - slack;
          out.putShort(Float.floatToFloat16(bound > EXACT_REACH ? bound : exact));
        }
      }
    }
  }

  private void scatter(Size size) {
    int placed = 0;
    while (placed < size.count()) {
      float x = random.nextFloat(TILE);
      float z = random.nextFloat(TILE);
      var cloud = new Sphere(x, 0, z, random.nextFloat(size.least(), size.most()));
      float liking = 0.35f + 2.6f * gathering.fractal(x / TILE, z / TILE, 5, 2, 0.6f);
      if (random.nextFloat() < liking && clouds.stream().allMatch(other -> apart(cloud, other))) {
        clouds.add(cloud);
        grow(cloud, size.tallness());
        placed++;
      }
    }
  }

  private static boolean apart(Sphere a, Sphere b) {
    float east = Math.abs(a.x() - b.x());
    float south = Math.abs(a.z() - b.z());
    return Vector3f.length(Math.min(east, TILE - east), 0, Math.min(south, TILE - south))
        > a.radius() + b.radius();
  }

  private void grow(Sphere cloud, float tallness) {
    float height =
        Math.min(cloud.radius() * tallness * random.nextFloat(0.65f, 1.35f), HEIGHT - 130);
    float girth = 60 + 0.2f * cloud.radius();
    float stretch = random.nextFloat(1, 2.1f - 0.6f * tallness);
    float turn = random.nextFloat((float) Math.TAU);
    int turrets = 3 + (int) (1.15f * cloud.radius() * cloud.radius() / (girth * girth));
    for (int i = 0; i < turrets; i++) {
      float out = (float) Math.sqrt((double) i / turrets);
      float angle = 2.4f * i + random.nextFloat(-0.7f, 0.7f);
      float reach = out * (cloud.radius() - 0.4f * girth) * random.nextFloat(0.8f, 1.15f);
      float along = reach * cos(angle) * stretch;
      float across = reach * sin(angle) / stretch;
      float vigour = i == 0 ? 1 : random.nextFloat(0.5f, 1.05f) * (1 - 0.85f * out * out);
      turret(
          cloud.x() + along * cos(turn) - across * sin(turn),
          cloud.z() + along * sin(turn) + across * cos(turn),
          girth * random.nextFloat(0.85f, 1.25f) * (1.1f - 0.3f * out),
          Math.max(height * vigour, 95));
    }
  }

  private void turret(float x, float z, float girth, float top) {
    float y = Math.min(0.25f * girth, top - girth);
    while (true) {
      float radius = girth * random.nextFloat(0.85f, 1.1f) * (1 - 0.22f * Math.max(y, 0) / top);
      boolean last = y + radius >= top;
      var body =
          new Sphere(
              x + LEAN * y + girth * random.nextFloat(-0.3f, 0.3f),
              Math.min(y, top - radius),
              z + girth * random.nextFloat(-0.3f, 0.3f),
              radius);
      spheres.add(body);
      for (int bud = last ? 4 : 2; bud > 0; bud--) {
        bud(body);
      }
      if (last) {
        return;
      }
      y += 0.8f * radius;
    }
  }

  private void bud(Sphere body) {
    float rise = random.nextFloat(0.05f, 0.85f);
    float angle = random.nextFloat((float) Math.TAU);
    float out = 0.8f * body.radius();
    float level = out * (float) Math.sqrt(1 - rise * rise);
    spheres.add(
        new Sphere(
            body.x() + level * cos(angle),
            body.y() + out * rise,
            body.z() + level * sin(angle),
            body.radius() * random.nextFloat(0.32f, 0.55f)));
  }

  private float[][] distances(int side, int levels, float reach, float fillet) {
    return IntStream.range(0, levels)
        .parallel()
        .mapToObj(level -> slice(side, (level + 0.5f) * HEIGHT / levels, reach, fillet))
        .toArray(float[][]::new);
  }

  private float[] slice(int side, float y, float reach, float fillet) {
    float[] slice = new float[side * side];
    Arrays.fill(slice, reach);
    float voxel = TILE / side;
    for (Sphere sphere : spheres) {
      float up = y - sphere.y();
      float outer = sphere.radius() + reach;
      if (Math.abs(up) >= outer) {
        continue;
      }
      int span = 1 + (int) (Math.sqrt(outer * outer - up * up) / voxel);
      int column = (int) Math.floor(sphere.x() / voxel);
      int row = (int) Math.floor(sphere.z() / voxel);
      for (int z = row - span; z <= row + span; z++) {
        for (int x = column - span; x <= column + span; x++) {
          float east = (x + 0.5f) * voxel - sphere.x();
          float south = (z + 0.5f) * voxel - sphere.z();
          float distance = Vector3f.length(east, up, south) - sphere.radius();
          int at = (z & (side - 1)) * side + (x & (side - 1));
          if (distance < reach) {
            slice[at] = joined(slice[at], distance, fillet);
          }
        }
      }
    }
    return slice;
  }

  /** The quadratic smooth minimum. */
  private static float joined(float a, float b, float fillet) {
    float overlap = fillet - Math.abs(a - b);
    return Math.min(a, b) - (overlap > 0 ? overlap * overlap / (4 * fillet) : 0);
  }

  private static float sin(float angle) {
    return (float) StrictMath.sin(angle);
  }

  private static float cos(float angle) {
    return (float) StrictMath.cos(angle);
  }
}
