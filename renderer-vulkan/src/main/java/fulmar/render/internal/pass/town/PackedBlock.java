package fulmar.render.internal.pass.town;

import fulmar.assets.mesh.Color;
import fulmar.assets.structures.Box;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Building;
import fulmar.assets.towns.Cladding;
import fulmar.assets.towns.Facade;
import fulmar.assets.towns.Shape;
import fulmar.assets.world.Landscape;
import fulmar.render.internal.device.PipelineBuilder;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A block on its way to {@code block.glsl}.
 *
 * @param seed shared by a building's blocks, to choose their trim
 * @param lifts as {@link Footings#lifts} gives them
 */
@SuppressWarnings({"ArrayRecordComponent", "EnumOrdinal"}) // Shaders get the ordinals as macros.
record PackedBlock(Block block, int seed, float[] lifts) {
  static final int BYTES = 64;

  /** Positions are whole numbers of these, so that they are exact anywhere. */
  static final int STEPS_PER_METRE = 256;

  /** The size given to a solid block, which is drawn at any distance. */
  static final float ALWAYS = 60_000;

  /** Blocks nearer than this to their building's main mass rise and sink with it. Metres. */
  private static final double SAME_FOOTING = 70;

  static List<PackedBlock> of(Landscape landscape) {
    var footings = new Footings(landscape.terrain());
    var packed = new ArrayList<PackedBlock>();
    for (Building building : landscape.buildings()) {
      if (building.blocks().isEmpty()) {
        continue;
      }
      Box main = building.blocks().getFirst().box();
      int seed = (Double.hashCode(main.x() + 3 * main.z()) * 0x9E3779B1) >>> 16;
      float[] shared = footings.lifts(main.x(), main.z());
      for (Block block : building.blocks()) {
        Box box = block.box();
        boolean near = Math.hypot(box.x() - main.x(), box.z() - main.z()) < SAME_FOOTING;
        packed.add(new PackedBlock(block, seed, near ? shared : footings.lifts(box.x(), box.z())));
      }
    }
    return packed;
  }

  /** Gives a shader a macro such as {@code FACADE_SHOPS} for each constant that blocks hold. */
  static PipelineBuilder define(PipelineBuilder pipeline) {
    for (Enum<?>[] all : List.<Enum<?>[]>of(Shape.values(), Facade.values(), Cladding.values())) {
      for (Enum<?> each : all) {
        String type = each.getDeclaringClass().getSimpleName().toUpperCase(Locale.ROOT);
        pipeline.define(type + "_" + each.name(), each.ordinal() + "u");
      }
    }
    return pipeline.define("STEPS_PER_METRE", (float) STEPS_PER_METRE);
  }

  boolean isRound() {
    return block.roof().shape().isRound();
  }

  /** Returns the metres by which it is judged too small to draw. */
  float size() {
    Box box = block.box();
    double height = box.top() - block.floor() + block.roof().rise() / 2;
    return block.solid()
        ? ALWAYS
        : (float) Math.cbrt(box.length() * box.width() * Math.max(height, 0.5));
  }

  /** The shader's ridges all run along x, so a block whose ridge runs back is turned. */
  void write(ByteBuffer out) {
    Box box = block.box();
    Block.Walls walls = block.walls();
    Shape shape = block.roof().shape();
    boolean turned =
        shape == Shape.FRONT_GABLE || (shape == Shape.HIP && box.length() > box.width());
    double heading = box.heading() + (turned ? Math.PI / 2 : 0);
    int front = turned ? 3 : 0;
    int blind =
        (walls.blindRight() ? 1 << ((front + 1) % 4) : 0)
            | (walls.blindLeft() ? 1 << ((front + 3) % 4) : 0);

    out.putInt((int) Math.round(box.x() * STEPS_PER_METRE));
    out.putInt((int) Math.round(box.z() * STEPS_PER_METRE));
    out.putFloat((float) block.floor());
    out.putShort((short) Math.round(Math.cos(heading) * Short.MAX_VALUE));
    out.putShort((short) Math.round(Math.sin(heading) * Short.MAX_VALUE));

    out.putFloat((float) (turned ? box.length() : box.width()) / 2);
    out.putFloat((float) (turned ? box.width() : box.length()) / 2);
    out.putFloat((float) (box.top() - block.floor()));
    out.putFloat((float) block.roof().rise());

    out.putInt(packed(walls.finish())).putInt(packed(block.roof().finish()));
    out.putInt(
        (shape == Shape.FRONT_GABLE ? Shape.GABLE : shape).ordinal()
            | (walls.facade().ordinal() << 4)
            | (front << 9)
            | (walls.entrance() ? 1 << 11 : 0)
            | (blind << 12)
            | (seed << 16));
    out.putShort(Float.floatToFloat16((float) (block.floor() - box.bottom())));
    out.putShort(Float.floatToFloat16(size()));

    for (float lift : lifts) {
      out.putShort(Float.floatToFloat16(lift));
    }
    out.putInt(0);
  }

  private static int packed(Block.Finish finish) {
    Color color = finish.color();
    return level(color.red())
        | (level(color.green()) << 8)
        | (level(color.blue()) << 16)
        | (finish.cladding().ordinal() << 24);
  }

  private static int level(float linear) {
    return (int) Math.round(255 * Math.sqrt(Math.clamp(linear, 0, 1)));
  }
}
