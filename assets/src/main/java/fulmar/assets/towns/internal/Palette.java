package fulmar.assets.towns.internal;

import static fulmar.assets.internal.Curves.unit;

import fulmar.assets.internal.Noise;
import fulmar.assets.mesh.Color;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Cladding;
import java.util.List;

/** Chooses finishes from a town's colours. Roofs of one colour gather in districts. */
record Palette(TownPlan plan, Dice dice, Noise noise) {
  static final Block.Finish WHITE = finish(Cladding.PLASTER, 0xdad6ca);
  static final Block.Finish CONCRETE = finish(Cladding.CONCRETE, 0xa5a299);
  static final Block.Finish METAL = finish(Cladding.SHEET, 0x9a9ea1);
  static final Block.Finish TIMBER = finish(Cladding.BOARDS, 0x6b5540);
  static final Block.Finish COPPER = finish(Cladding.SHEET, 0x62857a);
  static final Block.Finish SOOT = finish(Cladding.PLASTER, 0x302c2a);

  /** In a town of brick or stone, walls lighter than this are plastered. */
  private static final double PLASTERED = 0.5;

  private static final List<Integer> DECKS =
      List.of(0x5c5d60, 0x77756f, 0x8d8a82, 0x4b4d52, 0xa39f95);

  static Block.Finish finish(Cladding cladding, int rgb) {
    return new Block.Finish(cladding, Color.srgb(rgb));
  }

  Style style() {
    return plan.style();
  }

  Block.Finish walls() {
    Color color = dice.oneOf(plan.walls());
    boolean plastered = style() != Style.TIMBER && color.green() > PLASTERED;
    return weathered(plastered ? Cladding.PLASTER : style().walls, color);
  }

  Block.Finish roof(Footprint lot) {
    // The first colour is the commonest.
    double choice = unit(0.9 * noise.at(lot.x(), lot.z(), 170) + dice.between(-0.2, 0.95));
    Color color = plan.roofs().get((int) (0.999 * choice * plan.roofs().size()));
    boolean light = style() == Style.TROPICAL || style() == Style.TIMBER;
    boolean clay = color.red() > 1.6 * color.blue();
    return weathered(clay ? Cladding.TILE : light ? Cladding.SHEET : Cladding.SLATE, color);
  }

  Block.Finish deck() {
    return finish(Cladding.FELT, dice.oneOf(DECKS));
  }

  /** Returns one of some colours, lighter or darker with age. */
  Block.Finish any(Cladding cladding, List<Color> colours) {
    return weathered(cladding, dice.oneOf(colours));
  }

  private Block.Finish weathered(Cladding cladding, Color color) {
    return new Block.Finish(cladding, color.times((float) dice.between(0.8, 1.12)));
  }
}
