package fulmar.assets.towns;

import static org.junit.jupiter.api.Assertions.assertEquals;

import fulmar.assets.mesh.Color;
import fulmar.assets.structures.Box;
import java.util.List;
import org.junit.jupiter.api.Test;

class BuildingTest {
  private static final Block.Finish BRICK = new Block.Finish(Cladding.BRICK, Color.grey(0.2f));

  private static Block block(double bottom, double floor, Shape shape, double rise, boolean solid) {
    return new Block(
        new Box(0, 0, 0, 8, 12, bottom, floor + 6),
        floor,
        new Block.Walls(BRICK, Facade.HOUSE, true, false, false),
        new Block.Roof(BRICK, shape, rise),
        solid);
  }

  @Test
  void aPitchedRoofIsSolidUnderItsRidgeButNotOverItsEaves() {
    var house = new Building(Building.Kind.HOUSE, List.of(block(9, 10, Shape.GABLE, 5, true)));
    assertEquals(
        List.of(new Box(0, 0, 0, 8, 12, 9, 16), new Box(0, 0, 0, 4, 12, 9, 20)), house.masses());
  }

  @Test
  void anUpperBlockIsSolidFromTheFoundationAndASmallPartNotAtAll() {
    List<Block> blocks =
        List.of(
            block(9, 10, Shape.FLAT, 0, true),
            block(16, 16, Shape.FLAT, 1, true),
            block(22, 22, Shape.FLAT, 0, false));
    assertEquals(
        List.of(new Box(0, 0, 0, 8, 12, 9, 16), new Box(0, 0, 0, 8, 12, 9, 23)),
        new Building(Building.Kind.TOWER, blocks).masses());
  }
}
