package fulmar.render.internal.pass.ground;

import static fulmar.assets.terrain.Yard.Kind.CONCRETE;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8_UNORM;

import fulmar.assets.airports.Runway;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Surface;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.pass.PassSetup;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/**
 * The pavements, as {@code paving.glsl} reads them: a list, and a grid that says which lie near
 * each cell. Neither changes with the camera.
 */
final class Pavements implements Overlay {
  /** The side of a cell, in metres. */
  private static final int CELL = 32;

  /** Metres around a runway, and around other paving, that its shader may touch. */
  private static final double RUNWAY_VERGE = 60;

  private static final double VERGE = 10;

  private static final int FLOATS = 16;

  /** A cell's entry is the start of its list, over this many bits of count. */
  private static final int COUNT_BITS = 8;

  /** Runways of one number that are within this many metres are told apart by letters. */
  private static final double PARALLEL = 2500;

  private final Texture numerals;
  private final Sampler clamped;
  private final Buffer pieces;
  private final Buffer cells;

  Pavements(PassSetup setup, GroundMaps maps, List<Pavement> pavements) {
    TextureSpec digits = TextureSpec.of(VK_FORMAT_R8_UNORM, Numerals.WIDTH, Numerals.HEIGHT);
    numerals = maps.texture(digits.withMips(), 1, Numerals::write);
    clamped = maps.clamped();
    // Vulkan does not allow a buffer to be empty.
    var data = FloatBuffer.allocate(Math.max(pavements.size(), 1) * FLOATS);
    int stand = 0;
    for (Pavement pavement : pavements) {
      stand = pavement.use() == Pavement.Use.RUNWAY ? 0 : stand;
      stand += pavement.use() == Pavement.Use.STAND ? 1 : 0;
      write(pavement, stand, pavements, data);
    }
    pieces = setup.resources().buffer(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, data.array());
    cells = setup.resources().buffer(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, grid(pavements));
  }

  private static Runway axes(Pavement p) {
    return new Runway(p.x(), p.z(), p.heading(), p.length(), p.width(), 0, p.surface());
  }

  private static void write(Pavement p, int stand, List<Pavement> all, FloatBuffer out) {
    Runway axes = axes(p);
    double x = axes.xAt(p.length() / 2, 0);
    double z = axes.zAt(p.length() / 2, 0);
    out.put((float) Math.floor(x)).put((float) Math.floor(z));
    out.put((float) (x - Math.floor(x))).put((float) (z - Math.floor(z)));
    out.put((float) axes.directionX()).put((float) axes.directionZ());
    out.put((float) p.width() / 2).put((float) p.length() / 2);
    out.put(use(p.use())).put(material(p.surface()));
    out.put((float) Math.sin(p.bend() / 2)).put((float) Math.cos(p.bend() / 2));
    if (p.use() == Pavement.Use.RUNWAY) {
      out.put(axes.number()).put(axes.reciprocal().number());
      out.put(letter(p, all)).put((float) axes.aimingPoint());
    } else {
      out.put(stand % 100).put(0).put(0).put(0);
    }
  }

  private static int use(Pavement.Use use) {
    return switch (use) {
      case RUNWAY -> 0;
      case OVERRUN -> 1;
      case TAXIWAY -> 2;
      case APRON -> 3;
      case STAND -> 4;
      case HOLD -> 5;
    };
  }

  private static int material(Surface surface) {
    return switch (surface) {
      case ASPHALT, DECK -> 0;
      case CONCRETE -> 1;
      case DIRT, SAND, ROCK, WATER -> 2;
      case GRASS -> 3;
      case SNOW -> 4;
    };
  }

  /** Returns 1, 2 or 3 for the left, centre or right of parallel runways, and otherwise 0. */
  private static int letter(Pavement runway, List<Pavement> all) {
    Runway own = axes(runway);
    boolean left = false;
    boolean right = false;
    for (Pavement p : all) {
      if (p.use() == Pavement.Use.RUNWAY
          && !p.equals(runway)
          && axes(p).number() % 18 == own.number() % 18) {
        double x = axes(p).xAt(p.length() / 2, 0);
        double z = axes(p).zAt(p.length() / 2, 0);
        double across = own.across(x, z);
        if (Math.hypot(across, own.along(x, z) - own.length() / 2) < PARALLEL) {
          left |= across < 0;
          right |= across > 0;
        }
      }
    }
    return left && right ? 2 : left ? 3 : right ? 1 : 0;
  }

  /** Returns the first column and row, the numbers of each, the cells' entries, and their lists. */
  private static int[] grid(List<Pavement> pavements) {
    var lists = new TreeMap<Long, List<Integer>>();
    int[] box = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE};
    // The first listed is painted last, so a main runway lies over one that crosses it.
    for (int index = pavements.size() - 1; index >= 0; index--) {
      int listed = index;
      Pavement p = pavements.get(index);
      cover(
          p,
          0,
          0,
          CELL,
          (column, row) -> {
            lists
                .computeIfAbsent(
                    (long) row << 32 | Integer.toUnsignedLong(column), _ -> new ArrayList<>())
                .add(listed);
            box[0] = Math.min(box[0], column);
            box[1] = Math.min(box[1], row);
            box[2] = Math.max(box[2], column);
            box[3] = Math.max(box[3], row);
          });
    }
    if (lists.isEmpty()) {
      return new int[5];
    }
    int columns = box[2] - box[0] + 1;
    int rows = box[3] - box[1] + 1;
    var out =
        IntBuffer.allocate(4 + columns * rows + lists.values().stream().mapToInt(List::size).sum());
    out.put(box[0]).put(box[1]).put(columns).put(rows).position(4 + columns * rows);
    lists.forEach(
        (cell, list) -> {
          int at = ((int) (cell >> 32) - box[1]) * columns + cell.intValue() - box[0];
          out.put(
              4 + at,
              (out.position() - 4) << COUNT_BITS | Math.min(list.size(), (1 << COUNT_BITS) - 1));
          list.forEach(out::put);
        });
    return out.array();
  }

  /** A cell of a square grid. */
  interface Cell {
    void visit(int column, int row);
  }

  /** Visits each cell of a grid that comes within the verge of a pavement. */
  static void cover(Pavement p, double originX, double originZ, double size, Cell cell) {
    double verge = p.use() == Pavement.Use.RUNWAY ? RUNWAY_VERGE : VERGE;
    double east = Math.sin(p.heading());
    double south = -Math.cos(p.heading());
    double x = p.x() + east * p.length() / 2 - originX;
    double z = p.z() + south * p.length() / 2 - originZ;
    double margin = verge + size * Math.sqrt(0.5);
    double along = p.length() / 2 + margin + p.width() / 2 * Math.abs(Math.sin(p.bend() / 2));
    double across = p.width() / 2 + p.bulge() + margin;
    double wide = Math.abs(east) * along + Math.abs(south) * across;
    double deep = Math.abs(south) * along + Math.abs(east) * across;
    for (int row = (int) Math.floor((z - deep) / size); row * size < z + deep; row++) {
      for (int column = (int) Math.floor((x - wide) / size); column * size < x + wide; column++) {
        double offX = (column + 0.5) * size - x;
        double offZ = (row + 0.5) * size - z;
        if (Math.abs(offX * east + offZ * south) < along
            && Math.abs(offZ * east - offX * south) < across) {
          cell.visit(column, row);
        }
      }
    }
  }

  @Override
  public void offer(Bindings.Builder bindings, PipelineBuilder pipeline) {
    int binding = bindings.next();
    bindings.storage(pieces).storage(cells).sampled(numerals, clamped);
    pipeline
        .define("PAVING_BINDING", binding)
        .define("PAVING_CELL", CELL)
        .define("PAVING_COUNT_BITS", COUNT_BITS)
        .define("NUMERAL_COUNT", Numerals.COUNT)
        .define("NUMERAL_RAMP", Numerals.RAMP);
  }
}
