package fulmar.assets.cover.internal;

import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Grid;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.terrain.Crop;
import fulmar.assets.terrain.Layer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;

/**
 * Makes fields of a farm's parcels. Roads, towns, airfields, shores and steep ground cut a parcel
 * into pieces, and each piece is sown, left as a copse or left wild, as a whole. A parcel reads and
 * writes only its own samples, so farms can be tilled at the same time.
 */
final class Tillage {
  /** Metres that fields keep from an airport's paving. */
  private static final double AIRFIELD = 125;

  /** Metres. A sample that is nearer to a boundary belongs to neither side. */
  private static final double HAIR = 1e-4;

  // A piece is worth a field if it has so many samples, and one so many metres from its edges.
  private static final int SMALLEST = 36;
  private static final double NARROWEST = 13;

  /** The share of a town's radius within which open ground is a park and not a field. */
  private static final double TOWN_CORE = 0.8;

  private final List<GroundRules> islands;
  private final Lie lie;
  private final Works works;
  private final Layers layers;
  private final Warp warp;

  Tillage(List<GroundRules> islands, Lie lie, Works works, Layers layers, Warp warp) {
    this.islands = islands;
    this.lie = lie;
    this.works = works;
    this.layers = layers;
    this.warp = warp;
  }

  /** Returns whether an island's rules ask for fields at a sample, however steep or crowded. */
  boolean isWanted(int island, int sample) {
    GroundRules.Farming rules = islands.get(island).farming();
    double height = lie.heights.values[sample];
    if (height <= 0 || height > rules.highest() || lie.land.ownerAt(sample) != island) {
      return false;
    }
    double x = lie.grid.x(sample % lie.grid.side());
    double z = lie.grid.z(sample / lie.grid.side());
    boolean wanted = rules.aroundTowns() >= GroundRules.NEVER;
    for (Stop town : works.towns) {
      double away = Curves.length(x - town.x(), z - town.z());
      if (away < TOWN_CORE * town.radius()) {
        return false;
      }
      wanted |= away < town.radius() + rules.aroundTowns();
    }
    for (GroundRules.District district : rules.districts()) {
      wanted |= Curves.length(x - district.x(), z - district.z()) < district.radius();
    }
    return wanted;
  }

  void till(Farm farm) {
    double steepest = StrictMath.tan(farm.rules.steepest());
    for (Parcel parcel : farm.parcels) {
      Map<Integer, Double> open = measure(parcel, farm.island, steepest);
      while (!open.isEmpty()) {
        List<Integer> piece = takePiece(open);
        if (!piece.isEmpty()) {
          use(piece, parcel, farm, steepest);
        }
      }
    }
  }

  /**
   * Paints a parcel's distances to an edge, and returns those of the samples that can be tilled.
   */
  private Map<Integer, Double> measure(Parcel parcel, int island, double steepest) {
    Grid grid = lie.grid;
    double fromShore = islands.get(island).farming().fromShore();
    var across = parcel.extent(1, 0);
    var down = parcel.extent(0, 1);
    int first = grid.nearest(across.getMin() - Warp.MOST, down.getMin() - Warp.MOST);
    int last = grid.nearest(across.getMax() + Warp.MOST, down.getMax() + Warp.MOST);
    var open = new LinkedHashMap<Integer, Double>();
    for (int row = first / grid.side(); row <= last / grid.side(); row++) {
      for (int column = first % grid.side(); column <= last % grid.side(); column++) {
        int at = row * grid.side() + column;
        if (lie.heights.values[at] <= 0 || lie.land.ownerAt(at) != island) {
          continue;
        }
        double depth = warp.depth(parcel, grid.x(column), grid.z(row));
        if (depth > HAIR) {
          double room = Math.min(depth, room(column, row, steepest, fromShore));
          layers.set(Layer.FIELD_EDGE, at, Math.abs(room) / Layer.EDGE_METRES);
          if (room > 0) {
            open.put(at, room);
          }
        }
      }
    }
    return open;
  }

  /**
   * Returns about how many metres a sample is from ground that cannot be tilled: negative on it.
   */
  private double room(int column, int row, double steepest, double fromShore) {
    int at = row * lie.grid.side() + column;
    double x = lie.grid.x(column);
    double z = lie.grid.z(row);
    double room = 110 * (1 - Lie.slope(lie.near, column, row) / steepest);
    room = Math.min(room, 40 * (1.5 - Lie.slope(lie.heights, column, row) / steepest));
    room = Math.min(room, lie.land.shore().values[at] - fromShore);
    room = Math.min(room, 30 * (lie.heights.values[at] - 1.2));
    return room < -Layer.EDGE_METRES
        ? room
        : Math.min(room, Math.min(works.fromPaving(x, z) - AIRFIELD, works.clearance(x, z)));
  }

  /** Removes the samples that are joined to the first, and returns them if they make a field. */
  private List<Integer> takePiece(Map<Integer, Double> open) {
    var piece = new ArrayList<>(List.of(open.keySet().iterator().next()));
    double widest = Objects.requireNonNull(open.remove(piece.getFirst()));
    int[] steps = {-1, 1, -lie.grid.side(), lie.grid.side()};
    for (int i = 0; i < piece.size(); i++) {
      for (int step : steps) {
        Double room = open.remove(piece.get(i) + step);
        if (room != null) {
          piece.add(piece.get(i) + step);
          widest = Math.max(widest, room);
        }
      }
    }
    return piece.size() < SMALLEST || widest < NARROWEST ? List.of() : piece;
  }

  private void use(List<Integer> piece, Parcel parcel, Farm farm, double steepest) {
    double wanted = 0;
    double moisture = 0;
    double hardship = 0;
    for (int at : piece) {
      wanted += isWanted(farm.island, at) ? 1 : 0;
      moisture += layers.get(Layer.MOISTURE, at);
      hardship += Lie.slope(lie.near, at % lie.grid.side(), at / lie.grid.side()) / steepest;
      hardship += 0.35 * lie.heights.values[at] / (farm.rules.highest() + 1);
    }
    SplittableRandom random = farm.random;
    if (wanted < 0.6 * piece.size() || moisture > random.nextDouble(0.42, 0.66) * piece.size()) {
      return;
    } else if (random.nextDouble() < farm.rules.copses()) {
      piece.forEach(at -> layers.set(Layer.MOISTURE, at, 0.6));
      return;
    }
    Crop crop = choose(farm.rules.crops(), ramp(0.45, 1, hardship / piece.size()), random);
    double code = crop.code(random.nextInt(Crop.SHADES));
    double rows = parcel.grain();
    for (int at : piece) {
      layers.set(Layer.CROP, at, code);
      layers.set(Layer.ROWS, at, rows);
      layers.set(Layer.FARMED, at, 1);
      layers.set(Layer.MOISTURE, at, Math.min(layers.get(Layer.MOISTURE, at), 0.15));
      for (Layer wild : List.of(Layer.HEATH, Layer.ROCK, Layer.SCREE, Layer.SAND)) {
        layers.set(wild, at, 0);
      }
    }
  }

  /** Steep and high fields are more often left to grass. */
  private static Crop choose(
      List<GroundRules.Sowing> crops, double hardship, SplittableRandom random) {
    Crop chosen = crops.getFirst().crop();
    double weights = 0;
    for (GroundRules.Sowing each : crops) {
      boolean grass = each.crop() == Crop.PASTURE || each.crop() == Crop.HAY;
      double weight = each.weight() * (grass ? 1 : 1 - 0.85 * hardship);
      weights += weight;
      chosen = random.nextDouble() * weights < weight ? each.crop() : chosen;
    }
    return chosen;
  }
}
