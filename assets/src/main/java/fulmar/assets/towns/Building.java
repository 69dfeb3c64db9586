package fulmar.assets.towns;

import fulmar.assets.structures.Box;
import java.util.ArrayList;
import java.util.List;

/**
 * One of the many buildings of towns and roadsides, with what stands on its lot.
 *
 * @param blocks what it is drawn from; the first is its main mass
 */
public record Building(Kind kind, List<Block> blocks) {
  /** The share of a pitched roof's rise that is solid over the middle half of its span. */
  private static final double SOLID_RISE = 0.8;

  /** What a building is for. */
  public enum Kind {
    /** A house with a garden, alone or in a terrace. */
    HOUSE,
    /** Flats, over shops or not. */
    FLATS,
    TOWER,
    /** A shed, a store, a tank or a chimney. */
    WORKS,
    BARN,
    MILITARY,
    /** A school or a market. */
    PUBLIC,
    /** The building that its town is known by. */
    MONUMENT
  }

  /** Copies the list. */
  public Building {
    blocks = List.copyOf(blocks);
  }

  /** Makes a plain building of concrete, with flat roofs. */
  public Building(List<Box> masses) {
    this(Kind.FLATS, masses.stream().map(Block::plain).toList());
  }

  /** Works out the boxes that it is solid in. Each reaches from its foundations to a roof. */
  public List<Box> masses() {
    double bottom = blocks.stream().mapToDouble(block -> block.box().bottom()).min().orElse(0);
    var masses = new ArrayList<Box>();
    for (Block block : blocks) {
      if (block.solid()) {
        addMasses(block, block.grounded() ? block.box().bottom() : bottom, masses);
      }
    }
    return masses;
  }

  private static void addMasses(Block block, double bottom, List<Box> masses) {
    Box box = block.box();
    Shape shape = block.roof().shape();
    double rise = block.roof().rise();
    if (shape == Shape.FLAT || shape == Shape.SAWTOOTH || rise < 1) {
      masses.add(scaled(box, 1, 1, bottom, box.top() + rise));
      return;
    }
    double along = shape == Shape.FRONT_GABLE ? 1 : 0.5;
    double across = shape == Shape.GABLE ? 1 : 0.5;
    masses.add(scaled(box, 1, 1, bottom, box.top()));
    masses.add(scaled(box, along, across, bottom, box.top() + SOLID_RISE * rise));
  }

  private static Box scaled(Box box, double along, double across, double bottom, double top) {
    return new Box(
        box.x(), box.z(), box.heading(), along * box.length(), across * box.width(), bottom, top);
  }
}
