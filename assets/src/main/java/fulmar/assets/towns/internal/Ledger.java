package fulmar.assets.towns.internal;

import fulmar.assets.internal.Packer;
import fulmar.assets.internal.Unpacker;
import fulmar.assets.mesh.Color;
import fulmar.assets.structures.Box;
import fulmar.assets.terrain.Yard;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Building;
import fulmar.assets.towns.Cladding;
import fulmar.assets.towns.Facade;
import fulmar.assets.towns.Shape;

/** Turns what is built into bytes for the cache, and back. */
final class Ledger {
  private Ledger() {}

  static void write(Building building, Packer out) {
    out.putChoice(building.kind()).putList(building.blocks(), block -> write(block, out));
  }

  static void write(Yard yard, Packer out) {
    write(
        out.putChoice(yard.kind()),
        yard.x(),
        yard.z(),
        yard.heading(),
        yard.length(),
        yard.width());
  }

  static void write(Fixture fixture, Packer out) {
    write(
        out.putChoice(fixture.kind()),
        fixture.x(),
        fixture.y(),
        fixture.z(),
        fixture.heading(),
        fixture.length());
  }

  private static void write(Block block, Packer out) {
    Box box = block.box();
    write(
        out,
        box.x(),
        box.z(),
        box.heading(),
        box.length(),
        box.width(),
        box.bottom(),
        box.top(),
        block.floor());
    Block.Walls walls = block.walls();
    write(walls.finish(), out);
    out.putChoice(walls.facade())
        .putFlag(walls.entrance())
        .putFlag(walls.blindLeft())
        .putFlag(walls.blindRight());
    write(block.roof().finish(), out);
    out.putChoice(block.roof().shape()).putDouble(block.roof().rise()).putFlag(block.solid());
  }

  private static void write(Block.Finish finish, Packer out) {
    Color color = finish.color();
    out.putChoice(finish.cladding())
        .putFloat(color.red())
        .putFloat(color.green())
        .putFloat(color.blue());
  }

  private static void write(Packer out, double... numbers) {
    for (double number : numbers) {
      out.putDouble(number);
    }
  }

  static Building building(Unpacker in) {
    return new Building(in.getChoice(Building.Kind.class), in.getList(() -> block(in)));
  }

  static Yard yard(Unpacker in) {
    return new Yard(
        in.getChoice(Yard.Kind.class),
        in.getDouble(),
        in.getDouble(),
        in.getDouble(),
        in.getDouble(),
        in.getDouble());
  }

  static Fixture fixture(Unpacker in) {
    return new Fixture(
        in.getChoice(Fixture.Kind.class),
        in.getDouble(),
        in.getDouble(),
        in.getDouble(),
        in.getDouble(),
        in.getDouble());
  }

  private static Block block(Unpacker in) {
    return new Block(
        new Box(
            in.getDouble(),
            in.getDouble(),
            in.getDouble(),
            in.getDouble(),
            in.getDouble(),
            in.getDouble(),
            in.getDouble()),
        in.getDouble(),
        new Block.Walls(
            finish(in), in.getChoice(Facade.class), in.getFlag(), in.getFlag(), in.getFlag()),
        new Block.Roof(finish(in), in.getChoice(Shape.class), in.getDouble()),
        in.getFlag());
  }

  private static Block.Finish finish(Unpacker in) {
    return new Block.Finish(
        in.getChoice(Cladding.class), new Color(in.getFloat(), in.getFloat(), in.getFloat()));
  }
}
