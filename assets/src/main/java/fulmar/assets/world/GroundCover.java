package fulmar.assets.world;

import static fulmar.assets.world.Curves.length;
import static fulmar.assets.world.Curves.mix;
import static fulmar.assets.world.Curves.ramp;
import static fulmar.assets.world.Curves.unit;

/** Works out an island's ground layers from its shape. */
final class GroundCover {
  /** Metres of mown grass around a pavement. */
  private static final double MOWN = 62;

  private final Landform land;
  private final Earthworks earthworks;
  private final Field nearMean;
  private final Field wideMean;
  private final Field flow;
  private final Noise patches;
  private final double windX;
  private final double windZ;

  /** The wind, which brings the rain, comes from {@code windFrom} radians clockwise from north. */
  GroundCover(Landform land, Earthworks earthworks, double windFrom, Workers workers) {
    this.land = land;
    this.earthworks = earthworks;
    nearMean = land.height.blurred(workers, 3);
    wideMean = nearMean.blurred(workers, 14);
    Field drained = land.uplands.drained;
    flow = drained.blank().fill(workers, (x, z) -> flow(drained.linear(x, z))).blurred(workers, 1);
    patches = land.noise.named("patches");
    windX = StrictMath.sin(windFrom);
    windZ = -StrictMath.cos(windFrom);
  }

  /** 0 for a few cells' rain, and 1 for a square kilometre's. */
  private static double flow(double squareMetres) {
    return squareMetres < 300 ? 0 : unit(StrictMath.log(squareMetres / 300) / 8);
  }

  /** Writes the layers of one of the island's samples at {@code index} in the world's. */
  void paint(int column, int row, byte[][] layers, int index) {
    double x = land.height.x(column);
    double z = land.height.z(row);
    double height = land.height.at(column, row);
    double inland = land.shore.at(column, row);
    double cliff = land.cliff.linear(x, z);
    put(layers, Layer.SWELL, index, land.seaBed.swell(x, z, -height));
    if (height < 0) {
      put(layers, Layer.ROCK, index, land.seaBed.coral(x, z, -height, -inland, cliff));
      put(layers, Layer.SAND, index, 1 - cliff);
      return;
    }
    double slope = length(east(land.height, column, row), south(land.height, column, row));
    double knoll = height - nearMean.at(column, row);
    double spur = height - wideMean.at(column, row);
    double patch = patches.fractal(x, z, 130, 3);
    double stream = flow.at(column, row);

    double crag = ramp(1.35, 2.3, slope + 0.06 * knoll + 0.6 * patch);
    double washed =
        cliff
            * Math.max(
                ramp(16, 5, inland + 14 * patch),
                ramp(90, 50, inland) * ramp(0.8, 1.9, slope + patch));
    double beach = ramp(50, 26, inland + 20 * patch) * ramp(4.5, 2.6, height);
    double windward = -(east(wideMean, column, row) * windX + south(wideMean, column, row) * windZ);
    double moisture = 0.42 + 0.3 * stream + 0.2 * windward + 0.3 * patches.fractal(z, x, 900, 2);
    moisture += 0.14 * ramp(40, 400, height) - 0.3 * ramp(-4, 26, spur) - 0.025 * knoll;
    moisture -= 0.22 * cliff * ramp(260, 30, inland);
    double clearing = ramp(70, -70, land.coast.outsideClearing.linear(x, z) + 90 * patch);
    double fromPaving = earthworks.fromPaving(x, z);
    double mown = ramp(MOWN + 30, MOWN, fromPaving - 25 * Math.abs(patch));
    clearing = Math.max(clearing, ramp(3.6 * MOWN, 2 * MOWN, fromPaving + 130 * patch));

    put(
        layers,
        Layer.MOISTURE,
        index,
        mix(moisture, 0.17 + 0.12 * stream + 0.12 * patch, clearing));
    put(layers, Layer.ROCK, index, Math.max(crag * (1 - 0.8 * stream), washed));
    put(layers, Layer.SAND, index, beach * ramp(0.75, 0.35, cliff));
    put(layers, Layer.FLOW, index, stream);
    put(layers, Layer.CLEARED, index, mown * (1 - beach));
    double hollow = Math.max(-spur, 0) / 110 + Math.max(-knoll, 0) / 26;
    put(layers, Layer.OPENNESS, index, Math.max(1 - hollow, 0.35));
  }

  private static double east(Field field, int column, int row) {
    return (field.at(column + 1, row) - field.at(column - 1, row)) / (2 * field.spacing);
  }

  private static double south(Field field, int column, int row) {
    return (field.at(column, row + 1) - field.at(column, row - 1)) / (2 * field.spacing);
  }

  private static void put(byte[][] layers, Layer layer, int index, double value) {
    layers[layer.index()][index] = (byte) Math.round(255 * unit(value));
  }
}
