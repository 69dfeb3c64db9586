package fulmar.render.internal.pass.ground;

import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;

/** What each of the finest patches holds that the terrain's shader may leave out, as bits. */
final class Contents {
  /** Rock, lasting snow or steep ground. */
  static final int CRAGS = 1;

  /** Roads, yards or fields. */
  static final int WORKS = 2;

  /** An airport's paving. */
  static final int PAVED = 4;

  /** No property of the land: the patch is close enough for shadow maps and fine detail. */
  static final int NEAR = 8;

  static final int ALL = CRAGS | WORKS | PAVED | NEAR;

  /** The rise over run from which {@code cover.glsl} sees the ground from the side. */
  static final float STEEP = 0.5f;

  /** Samples around a patch that filtering brings into it. */
  private static final int RIM = 2;

  /** Metres around a road or a yard that its verge and a large pixel reach. */
  private static final double FRINGE = 14;

  /** Rock below this height is reef, which the sea draws. */
  private static final float AWASH = -1;

  private final Terrain terrain;
  private final int across;
  private final byte[] bits;

  Contents(Landscape landscape, Patches patches) {
    terrain = landscape.terrain();
    across = patches.across(0);
    bits = new byte[across * across];
    IntStream.range(0, bits.length)
        .parallel()
        .filter(leaf -> !patches.sunken(0, leaf))
        .forEach(leaf -> bits[leaf] = survey(leaf % across, leaf / across));
    for (Pavement pavement : terrain.pavements()) {
      Pavements.cover(
          pavement,
          terrain.originX(),
          terrain.originZ(),
          Patches.size(0),
          (column, row) -> mark(column, row, PAVED));
    }
    List<RoadShape> shapes = new ArrayList<>();
    landscape.roads().forEach(road -> RoadShape.addPieces(road, 0, 1, shapes));
    landscape.yards().forEach(yard -> shapes.add(RoadShape.Plot.of(yard)));
    shapes.forEach(this::mark);
  }

  int of(int leaf) {
    return bits[leaf];
  }

  private byte survey(int column, int row) {
    FloatBuffer heights = terrain.heightSamples();
    ByteBuffer rock = terrain.layerSamples(Layer.ROCK);
    ByteBuffer snow = terrain.layerSamples(Layer.SNOW);
    ByteBuffer farmed = terrain.layerSamples(Layer.FARMED);
    int side = terrain.cells() + 1;
    int lastX = Math.min((column + 1) * Patches.SQUARES + RIM, side - 2);
    int lastZ = Math.min((row + 1) * Patches.SQUARES + RIM, side - 2);
    int found = 0;
    for (int z = Math.max(row * Patches.SQUARES - RIM, 1);
        z <= lastZ && found != (CRAGS | WORKS);
        z++) {
      for (int x = Math.max(column * Patches.SQUARES - RIM, 1); x <= lastX; x++) {
        int at = z * side + x;
        if ((found & CRAGS) == 0
            && heights.get(at) > AWASH
            && (rock.get(at) != 0 || snow.get(at) != 0 || steep(heights, at, side))) {
          found |= CRAGS;
        }
        found |= farmed.get(at) != 0 ? WORKS : 0;
      }
    }
    return (byte) found;
  }

  private static boolean steep(FloatBuffer heights, int at, int side) {
    float east = heights.get(at + 1) - heights.get(at - 1);
    float south = heights.get(at + side) - heights.get(at - side);
    return Vector2f.length(east, south) > 2 * Terrain.CELL * STEEP;
  }

  private void mark(RoadShape shape) {
    double size = Patches.size(0);
    double x = shape.x() - terrain.originX();
    double z = shape.z() - terrain.originZ();
    double reach = shape.radius() + FRINGE;
    for (int row = (int) ((z - reach) / size); row * size < z + reach; row++) {
      for (int column = (int) ((x - reach) / size); column * size < x + reach; column++) {
        double middleX = terrain.originX() + (column + 0.5) * size;
        double middleZ = terrain.originZ() + (row + 0.5) * size;
        if (shape.distance(middleX, middleZ) < FRINGE + size * Math.sqrt(0.5)) {
          mark(column, row, WORKS);
        }
      }
    }
  }

  private void mark(int column, int row, int bit) {
    if (column >= 0 && row >= 0 && column < across && row < across) {
      bits[row * across + column] |= (byte) bit;
    }
  }
}
