package fulmar.assets.world;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Packer;
import fulmar.assets.internal.Unpacker;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.land.internal.Land;
import fulmar.assets.terrain.Island;
import java.util.ArrayList;
import java.util.List;

/** Measures the islands, as they are once all is built. */
final class Census {
  private Census() {}

  static List<Island> take(Land land, Field heights) {
    int count = land.islands().size();
    var samples = new long[count];
    var columns = new long[count];
    var rows = new long[count];
    for (int at = 0; at < heights.values.length; at++) {
      int owner = heights.values[at] > 0 ? land.ownerAt(at) : Land.NOBODY;
      if (owner != Land.NOBODY) {
        samples[owner]++;
        columns[owner] += at % heights.side;
        rows[owner] += at / heights.side;
      }
    }
    var islands = new ArrayList<Island>();
    for (int i = 0; i < count; i++) {
      IslandRecipe island = land.islands().get(i);
      double x = heights.x((int) (columns[i] / Math.max(samples[i], 1)));
      double z = heights.z((int) (rows[i] / Math.max(samples[i], 1)));
      islands.add(
          new Island(island.id(), island.biome(), x, z, samples[i] * Grid.CELL * Grid.CELL));
    }
    return islands;
  }

  static void write(List<Island> islands, Packer out) {
    islands.forEach(each -> out.putDouble(each.x()).putDouble(each.z()).putDouble(each.area()));
  }

  static List<Island> read(Unpacker in, List<IslandRecipe> recipes) {
    var islands = new ArrayList<Island>();
    for (IslandRecipe each : recipes) {
      islands.add(
          new Island(each.id(), each.biome(), in.getDouble(), in.getDouble(), in.getDouble()));
    }
    return islands;
  }
}
