package fulmar.assets.roads.internal;

import fulmar.assets.airports.internal.Earthworks;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Shares;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.IslandFile;
import fulmar.assets.land.internal.Land;
import fulmar.assets.plots.internal.Claims;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.terrain.Yard;
import fulmar.assets.world.Islet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;

/** An island of any shape, 3,200 m square, on which a test places stops and claims. */
final class Moor {
  private static final Grid GRID = new Grid(-1600, -1600, 400);

  private final Islet files;
  private final Path root;
  private final DoubleBinaryOperator shape;
  final List<Stop> stops = new ArrayList<>();
  final List<Footprint> taken = new ArrayList<>();
  final List<Footprint> pads = new ArrayList<>();
  final List<Yard> yards = new ArrayList<>();

  /** Near the edge of the square, the shape gives way to the sea. */
  Moor(Path root, DoubleBinaryOperator shape) throws IOException {
    this.root = root;
    this.shape =
        (x, z) -> Math.max(Math.abs(x), Math.abs(z)) > 1000 ? -20 : shape.applyAsDouble(x, z);
    files = new Islet(root);
  }

  Moor town(String name, double x, double z) {
    stops.add(new Stop(Stop.Kind.TOWN, new Id("islet", name), new Id("islet", "holm"), x, z, 0));
    return this;
  }

  /** Writes a road file, whose first line names the island. */
  Moor roads(String text) throws IOException {
    files.write("roads/holm.toml", "island = \"holm\"\n" + text);
    return this;
  }

  RoadRecipe recipe() {
    return RoadRecipe.load(mods(), IslandFile.load(mods(), GRID), stops);
  }

  Network build(int threads) {
    try (var workers = new Workers(threads)) {
      return Network.build(recipe(), survey(workers), workers);
    }
  }

  Survey survey(Workers workers) {
    Field height = new Field(GRID, 1).fill(workers, shape);
    Field shore = new Field(GRID, 1).fill(workers, this::shore);
    var owners = new byte[GRID.count()];
    Arrays.fill(owners, (byte) 1);
    var none = new Shares(GRID);
    var land =
        new Land(
            IslandFile.load(mods(), GRID).values(),
            height,
            shore,
            none,
            none,
            none,
            none,
            none,
            owners);
    return new Survey(1, land, new Earthworks(List.of()), new Claims(taken, pads, yards, stops));
  }

  /** Every channel in these tests runs from north to south. */
  private double shore(double x, double z) {
    for (int out = 0; out < 400; out += 16) {
      if (shape.applyAsDouble(x - out, z) > 0 || shape.applyAsDouble(x + out, z) > 0) {
        return out == 0 ? 400 : -out;
      }
    }
    return -400;
  }

  private Mods mods() {
    return Mods.of(List.of(Mod.open(root)));
  }
}
