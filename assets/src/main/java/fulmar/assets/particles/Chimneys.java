package fulmar.assets.particles;

import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.structures.Box;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Building;
import fulmar.assets.towns.Shape;
import fulmar.assets.towns.Town;
import fulmar.assets.world.Landscape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector2d;

/** A choice among the chimneys of a landscape's buildings. */
final class Chimneys {
  /** Metres across the largest chimney that a house has. */
  private static final double WIDEST_POT = 1.5;

  private enum Of {
    WORKS,
    HOUSES
  }

  private final Of of;
  private final double lowest;
  private final double tallest;
  private final int most;
  private final Optional<Id> town;

  Chimneys(Table table, Catalog<Id> towns, String ownMod) {
    of = table.choice("of", Of.class);
    lowest = table.quantity("taller_than", LENGTH, 0, 1000, 0);
    tallest = table.quantity("shorter_than", LENGTH, lowest, 1000, 1000);
    most = table.integer("most", 20);
    if (most < 1 || most > 200) {
      throw table.problem("most", "give a number from 1 to 200");
    }
    town =
        table.has("town") ? Optional.of(table.reference("town", towns, ownMod)) : Optional.empty();
  }

  /** Returns the tops of as many as are wanted, spread evenly over those that fit. */
  List<Plume.Vent> find(Landscape landscape) {
    Optional<Town> place = town.flatMap(landscape.towns()::find);
    List<Box> all = new ArrayList<>();
    for (Building building : landscape.buildings()) {
      Box main = building.blocks().getFirst().box();
      if (town.isEmpty() || (place.isPresent() && isIn(place.get(), main))) {
        for (Block block : building.blocks()) {
          if (fits(building, block)) {
            all.add(block.box());
          }
        }
      }
    }
    int count = Math.min(most, all.size());
    return IntStream.range(0, count)
        .mapToObj(i -> all.get(i * all.size() / count))
        .map(box -> new Plume.Vent(box.x(), box.top(), box.z()))
        .toList();
  }

  private static boolean isIn(Town town, Box box) {
    return Vector2d.distance(box.x(), box.z(), town.x(), town.z()) < town.radius();
  }

  private boolean fits(Building building, Block block) {
    Block main = building.blocks().getFirst();
    Box box = block.box();
    double height = box.top() - main.floor();
    if (height <= lowest || height >= tallest) {
      return false;
    }
    if (of == Of.WORKS) {
      // A tower's mast has the same shape, and stands on its roof.
      return block.roof().shape() == Shape.STACK && block.grounded();
    }
    return building.kind() == Building.Kind.HOUSE
        && Math.max(box.length(), box.width()) < WIDEST_POT
        && box.top() > main.box().top() + main.roof().rise();
  }
}
