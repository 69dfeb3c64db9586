package fulmar.assets.cover.internal;

import static fulmar.assets.internal.Curves.length;
import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.airports.internal.Earthworks;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Shares;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.Land;
import fulmar.assets.roads.internal.Survey;
import fulmar.assets.terrain.Layer;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Works out an island's ground layers from its shape. */
final class GroundCover {
  /** Metres of mown grass around a pavement. */
  private static final double MOWN = 62;

  private final Land land;
  private final Field heights;
  private final Earthworks earthworks;
  private final Field nearMean;
  private final Field wideMean;
  private final Noise patches;
  private final double windX;
  private final double windZ;

  /** The wind, which brings the rain, comes from {@code windFrom} radians clockwise from north. */
  GroundCover(Survey survey, Field heights, double windFrom, Workers workers) {
    this.land = survey.land();
    this.heights = heights;
    this.earthworks = survey.earthworks();
    nearMean = heights.blurred(workers, 3);
    wideMean = nearMean.blurred(workers, 14);
    patches = new Noise(survey.seed()).named("patches");
    windX = StrictMath.sin(windFrom);
    windZ = -StrictMath.cos(windFrom);
  }

  Map<Layer, Shares> paint(Workers workers) {
    var layers = new EnumMap<Layer, Shares>(Layer.class);
    Stream.of(Layer.MOISTURE, Layer.ROCK, Layer.SAND, Layer.CLEARED, Layer.OPENNESS)
        .forEach(layer -> layers.put(layer, new Shares(heights.area)));
    layers.put(Layer.SWELL, land.swell());
    layers.put(Layer.FLOW, land.flow());
    workers.rows(
        heights.side,
        row -> {
          for (int column = 0; column < heights.side; column++) {
            paint(column, row, layers, row * heights.side + column);
          }
        });
    return layers;
  }

  private void paint(int column, int row, Map<Layer, Shares> layers, int index) {
    double x = heights.x(column);
    double z = heights.z(row);
    double height = heights.values[index];
    double inland = land.shore().values[index];
    double cliff = land.cliff().get(index);
    if (height < 0) {
      put(layers, Layer.OPENNESS, index, 1);
      put(layers, Layer.ROCK, index, land.reef().get(index));
      put(layers, Layer.SAND, index, 1 - cliff);
      return;
    }
    double slope = length(east(heights, column, row), south(heights, column, row));
    double knoll = height - nearMean.at(column, row);
    double spur = height - wideMean.at(column, row);
    double patch = patches.fractal(x, z, 130, 3);
    double stream = land.flow().get(index);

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
    double clearing = ramp(0.25, 0.75, land.clearing().get(index) + 0.3 * patch);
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

  private static void put(Map<Layer, Shares> layers, Layer layer, int index, double value) {
    Objects.requireNonNull(layers.get(layer)).set(index, value);
  }
}
