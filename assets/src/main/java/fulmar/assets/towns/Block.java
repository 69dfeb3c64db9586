package fulmar.assets.towns;

import fulmar.assets.mesh.Color;
import fulmar.assets.structures.Box;

/**
 * Walls with a roof: a building's mass, or a small part such as a chimney.
 *
 * @param box from the foot of its walls to its eaves; its front faces along the heading
 * @param floor the height of its lowest floor, in metres above the sea; below is a plinth
 * @param solid whether it can be hit; what cannot is also left out of distant views
 */
public record Block(Box box, double floor, Walls walls, Roof roof, boolean solid) {
  /** The height of a storey and the width of a window bay, in metres. */
  public static final double STOREY = 3;

  /** What a surface is made of. */
  public record Finish(Cladding cladding, Color color) {}

  /**
   * A block's walls.
   *
   * @param entrance whether the front has the facade's doors
   * @param blindLeft whether the wall to the left of its heading is a party wall, with no openings
   * @param blindRight the same on the right
   */
  public record Walls(
      Finish finish, Facade facade, boolean entrance, boolean blindLeft, boolean blindRight) {}

  /**
   * A block's roof.
   *
   * @param rise metres from the eaves to the ridge, or to the top of a flat roof's parapet
   */
  public record Roof(Finish finish, Shape shape, double rise) {}

  /** Returns whether it has a foundation of its own, and does not rest on another block. */
  public boolean grounded() {
    return box.bottom() < floor;
  }

  static Block plain(Box box) {
    var concrete = new Finish(Cladding.CONCRETE, Color.grey(0.35f));
    return new Block(
        box,
        Math.min(box.bottom() + 1, box.top()),
        new Walls(concrete, Facade.FLATS, true, false, false),
        new Roof(new Finish(Cladding.FELT, Color.grey(0.15f)), Shape.FLAT, 0),
        true);
  }
}
