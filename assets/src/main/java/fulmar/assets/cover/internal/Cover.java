package fulmar.assets.cover.internal;

import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Packer;
import fulmar.assets.internal.Shares;
import fulmar.assets.internal.Unpacker;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.Land;
import fulmar.assets.plants.Planting;
import fulmar.assets.roads.internal.Survey;
import fulmar.assets.terrain.Layer;
import fulmar.assets.towns.internal.Settlement;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What covers the ground.
 *
 * @param layers all but the canopy, which follows from the forest
 * @param plantings the hedges and trees of the fields
 */
public record Cover(Map<Layer, Shares> layers, List<Planting> plantings) {
  /**
   * Works it out.
   *
   * @param windFrom where the rain comes from, in radians clockwise from north
   */
  public static Cover paint(
      CoverRecipe recipe, Survey survey, Settlement settlement, double windFrom, Workers workers) {
    Land land = survey.land();
    var lie = new Lie(land, settlement.heights(), workers);
    var works = new Works(survey, settlement, workers);
    var layers = new Layers(land, workers);
    var noise = new Noise(survey.seed());
    Climate.paint(land, layers.of(Layer.CHILL), workers);
    new GroundCover(recipe.rules(), lie, works, layers, noise, windFrom).paint(workers);
    new Scree(recipe.rules(), lie, layers, noise).paint(workers);
    var farmland = new Farmland(recipe.rules(), lie, works, layers, noise, workers);
    List<Planting> plantings = farmland.lay(workers);
    return new Cover(layers.all(), plantings);
  }

  /** Writes it for the cache. */
  public void write(Packer out) {
    out.putList(
        List.copyOf(new TreeMap<>(layers).entrySet()),
        layer -> out.putChoice(layer.getKey()).putAll(layer.getValue().values));
    out.putList(
        plantings, each -> out.putChoice(each.kind()).putDouble(each.x()).putDouble(each.z()));
  }

  /** Reads what {@link #write} wrote. */
  public static Cover read(Unpacker in, Grid grid) {
    var layers = new EnumMap<Layer, Shares>(Layer.class);
    for (int left = in.getInt(); left > 0; left--) {
      in.getAll(layers.computeIfAbsent(in.getChoice(Layer.class), _ -> new Shares(grid)).values);
    }
    return new Cover(
        layers,
        in.getList(
            () -> new Planting(in.getChoice(Planting.Kind.class), in.getDouble(), in.getDouble())));
  }
}
