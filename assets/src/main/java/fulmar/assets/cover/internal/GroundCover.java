package fulmar.assets.cover.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Shares;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.Land;
import fulmar.assets.terrain.Layer;
import java.util.List;

/** Works out the natural layers from the land's shape. Each takes its rules from its island. */
final class GroundCover {
  /** Metres of mown grass around a pavement. */
  private static final double MOWN = 62;

  /** The same for a strip on a moor. */
  private static final double MOWN_ON_MOOR = 14;

  /**
   * What the rules know of one sample.
   *
   * @param slope as rise over run
   * @param knoll metres above the ground just around it
   * @param spur metres above the ground further around it
   * @param northward how much it faces away from the sun, from -1 to 1
   * @param patch noise about 130 m across
   * @param swathe noise about 600 m across
   * @param mown how much it is an airfield
   * @param swept how much the sea's wind keeps it bare, as on an islet or a cape
   */
  private record Site(
      int at,
      double x,
      double z,
      double height,
      double slope,
      double knoll,
      double spur,
      double northward,
      double stream,
      double patch,
      double swathe,
      double fromPaving,
      double mown,
      double swept) {}

  private final List<GroundRules> islands;
  private final double[] cragSlopes;
  private final Lie lie;
  private final Land land;
  private final Works works;
  private final Layers layers;
  private final Noise patches;
  private final Noise swathes;
  private final Noise heaths;
  private final Noise beds;
  private final double windX;
  private final double windZ;

  /** The wind, which brings the rain, comes from {@code windFrom} radians clockwise from north. */
  GroundCover(
      List<GroundRules> islands,
      Lie lie,
      Works works,
      Layers layers,
      Noise noise,
      double windFrom) {
    this.islands = islands;
    this.lie = lie;
    this.land = lie.land;
    this.works = works;
    this.layers = layers;
    cragSlopes =
        islands.stream().mapToDouble(each -> StrictMath.tan(each.rock().cragSlope())).toArray();
    patches = noise.named("patches");
    swathes = noise.named("swathes");
    heaths = noise.named("heaths");
    beds = noise.named("beds");
    windX = StrictMath.sin(windFrom);
    windZ = -StrictMath.cos(windFrom);
  }

  void paint(Workers workers) {
    int side = lie.grid.side();
    Shares openness = layers.of(Layer.OPENNESS);
    Shares rock = layers.of(Layer.ROCK);
    Shares sand = layers.of(Layer.SAND);
    workers.rows(
        side,
        row -> {
          for (int column = 0, at = row * side; column < side; column++, at++) {
            if (lie.heights.values[at] >= 0 && land.ownerAt(at) != Land.NOBODY) {
              paint(site(column, row, islands.get(land.ownerAt(at))), land.ownerAt(at));
            } else {
              openness.set(at, 1);
              rock.values[at] = land.reef().values[at];
              sand.set(at, 1 - land.cliff().get(at));
            }
          }
        });
  }

  private Site site(int column, int row, GroundRules rules) {
    int at = row * lie.grid.side() + column;
    double x = lie.grid.x(column);
    double z = lie.grid.z(row);
    double height = lie.heights.values[at];
    double slope = lie.naturalSlope(column, row);
    double patch = patches.fractal(x, z, 130, 3);
    double fromPaving = works.fromPaving(x, z);
    double swept =
        ramp(0.52, 0.66, lie.sea.linear(x, z) + 0.1 * patch) * ramp(0.06, 0.14, rules.heath());
    double moor = Math.max(swept, ramp(-110, -20, height - rules.woods().treeLine()));
    double width = mix(MOWN, MOWN_ON_MOOR, moor);
    double mown =
        ramp(width + 30, width, fromPaving - 25 * Math.abs(patch)) * ramp(0.6, 0.3, slope);
    return new Site(
        at,
        x,
        z,
        height,
        slope,
        lie.knoll(at),
        height - lie.wide.linear(x, z),
        Lie.south(lie.near, column, row) / Curves.length(1, slope),
        land.flow().get(at) * (1 - mown),
        patch,
        swathes.fractal(x, z, 600, 2),
        fromPaving,
        mown,
        swept);
  }

  private void paint(Site site, int island) {
    GroundRules rules = islands.get(island);
    int at = site.at;
    double inland = land.shore().values[at];
    double cliff = land.cliff().get(at);
    double built = works.built(site.x, site.z, site.patch);
    double wild = ramp(0.5, 0, built);

    double beach = ramp(50, 26, inland + 20 * site.patch) * ramp(4.5, 2.6, site.height);
    double clearing =
        Math.max(
            ramp(0.25, 0.75, land.clearing().get(at) + 0.3 * site.patch),
            ramp(3.6 * MOWN, 2 * MOWN, site.fromPaving + 130 * site.patch));

    double exposure = exposure(site, rules.woods().treeLine());
    double bare = ramp(-60, 40, exposure);
    double barren = Math.max(Math.max(bare, site.swept), heathPatch(site, rules.heath()));
    double moisture = moisture(site, rules.woods(), cliff * ramp(260, 30, inland));
    moisture = mix(moisture, 0.17 + 0.12 * site.stream + 0.12 * site.patch, clearing);
    moisture = mix(moisture, Math.min(moisture, 0.03 + 0.14 * site.stream), barren);

    double snow = snow(site, rules.snowLine());
    double steep = cragSlopes[island] * mix(1, 0.88, bare);
    // Hard beds stand out along the contours, with ledges between that hold soil and snow.
    double bed =
        ramp(0.4, 0.8, site.slope) * beds.fractal(site.x + 0.6 * site.z, 2.6 * site.height, 85, 2);
    double rugged =
        site.slope
            + mix(0.06, 0.11, bare) * site.knoll
            + 0.45 * steep * site.patch
            + mix(0.25, 0.5, bare) * bed;
    double crag = ramp(steep, 1.7 * steep, rugged) * (1 - 0.8 * site.stream);
    // Snow holds on steeper ground than soil does, but the wind strips it from every rib.
    double rib =
        ramp(
                1.2,
                2.0,
                site.slope + 0.17 * site.knoll + 0.4 * site.patch + 0.5 * site.swathe + 0.3 * bed)
            * (1 - site.mown);
    double washed =
        cliff
            * Math.max(
                ramp(16, 5, inland + 14 * site.patch),
                ramp(90, 50, inland) * ramp(0.8, 1.9, site.slope + site.patch));

    double heath =
        Math.max(Math.max(barren, ramp(-130, -20, exposure)), dryHeath(site, rules, moisture));
    heath *= wild * (1 - works.urban(site.x, site.z));
    layers.set(Layer.MOISTURE, at, mix(Math.min(moisture, 0.18), moisture, wild));
    layers.set(Layer.HEATH, at, heath <= 0 ? 0 : heath * woodiness(site) * (1 - 0.3 * site.mown));
    layers.set(Layer.ROCK, at, Math.max(mix(crag, rib, snow) * wild, washed));
    layers.set(Layer.SNOW, at, snow * (1 - rib));
    layers.set(Layer.SAND, at, beach * ramp(0.75, 0.35, cliff) * wild);
    layers.set(Layer.CLEARED, at, site.mown * (1 - beach));
    layers.set(Layer.BUILT, at, built);
    layers.set(Layer.FLOW, at, site.stream * wild);
    double sandstone = rules.rock().sandstoneBelow();
    if (sandstone > 0) {
      layers.set(
          Layer.SANDSTONE,
          at,
          ramp(sandstone + 50, sandstone, site.height)
              * ramp(0.26, 0.16, lie.sea.linear(site.x, site.z)));
    }
    double hollow = Math.max(-site.spur, 0) / 110 + Math.max(-site.knoll, 0) / 26;
    layers.set(Layer.OPENNESS, at, Math.max(1 - hollow, 0.35));
  }

  private double moisture(Site site, GroundRules.Woods woods, double spray) {
    double step = lie.wide.spacing;
    double windward =
        lie.wide.linear(site.x - step * windX, site.z - step * windZ)
            - lie.wide.linear(site.x + step * windX, site.z + step * windZ);
    return mix(woods.onFlats(), woods.onSlopes(), ramp(0.1, 0.32, site.slope))
        + 0.3 * site.stream
        + 0.1 * windward / step
        + 0.3 * patches.fractal(site.z, site.x, 900, 2)
        + 0.14 * ramp(40, 400, site.height)
        - 0.3 * ramp(-4, 26, site.spur)
        - 0.025 * site.knoll
        - 0.22 * spray;
  }

  /** Returns the metres above the tree line, which climbs gullies and gives way on spurs. */
  private static double exposure(Site site, double treeLine) {
    double shelter = 70 * site.stream - 4.5 * Math.clamp(site.spur, -22, 35) - 60 * site.northward;
    return site.height - treeLine - shelter + 170 * site.swathe + 70 * site.patch;
  }

  /** Heath takes patches of the forest where the soil is poor. */
  private double heathPatch(Site site, double share) {
    if (share == 0) {
      return 0;
    }
    double poor = heaths.fractal(site.x, site.z, 480, 3) + 0.012 * site.spur - 0.25 * site.stream;
    double threshold = 0.9 - 1.3 * Math.sqrt(share);
    return ramp(threshold - 0.1, threshold + 0.06, poor);
  }

  /** Where no trees grow there is grass on the lowland of a mild island, and heath elsewhere. */
  private static double dryHeath(Site site, GroundRules rules, double moisture) {
    double harsh = site.height / (rules.woods().treeLine() + 1) + 2.2 * rules.heath();
    return ramp(0.36, 0.14, moisture)
        * ramp(0.25, 0.7, harsh + 0.3 * site.patch)
        * ramp(0, 0.03, rules.heath());
  }

  /**
   * Returns {@link Layer#HEATH} where it covers all: grass in the damp, and dwarf shrubs when dry.
   */
  private double woodiness(Site site) {
    double dry =
        0.5 * heaths.fractal(site.z, site.x, 270, 3) + 0.02 * site.knoll + 0.003 * site.spur;
    return Math.clamp(0.73 + dry - 0.3 * site.stream, 0.5, 1) * ramp(1.05, 0.45, site.stream);
  }

  /**
   * Snow lasts lower down in shade, in hollows and in gullies. An airfield has it by height alone.
   */
  private static double snow(Site site, double line) {
    double lasting =
        140 * site.northward
            - 2 * site.spur
            - 14 * site.knoll
            + 110 * site.stream
            + 150 * site.swathe
            + 110 * site.patch;
    return ramp(line - 90, line + 90, site.height + lasting * ramp(MOWN, 5 * MOWN, site.fromPaving))
        * ramp(line - 260, line - 100, site.height);
  }
}
