package fulmar.assets.towns.internal;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Packer;
import fulmar.assets.internal.Unpacker;
import fulmar.assets.internal.Workers;
import fulmar.assets.plants.Planting;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.roads.Road;
import fulmar.assets.roads.internal.Network;
import fulmar.assets.roads.internal.Roads;
import fulmar.assets.roads.internal.Survey;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Yard;
import fulmar.assets.towns.Building;
import java.util.List;

/**
 * All that is built, on the finished ground.
 *
 * @param roads the roads between places, then the towns' streets
 * @param yards the towns' own; those of airports and landmarks are in their claims
 */
public record Settlement(
    Field heights,
    List<Road> roads,
    List<Building> buildings,
    List<Yard> yards,
    List<Planting> plantings) {
  /** Lays out the towns, and builds along the roads. */
  public static Settlement build(
      TownRecipe recipe, Survey survey, Network network, Workers workers) {
    return new Settlement(network.heights(), network.roads(), List.of(), List.of(), List.of());
  }

  /** Returns the ground that the buildings stand on. */
  public List<Footprint> footprints() {
    return buildings.stream()
        .flatMap(building -> building.masses().stream())
        .map(box -> Footprint.of(box.x(), box.z(), box.heading(), box.length(), box.width()))
        .toList();
  }

  /** Returns the models of what is built once only, such as a church or a crane. */
  public List<Prop> props(Workers workers) {
    return List.of();
  }

  /** Writes it for the cache. */
  public void write(Packer out) {
    out.putAll(heights.values);
    Roads.write(roads, out);
  }

  /** Reads what {@link #write} wrote. */
  public static Settlement read(Unpacker in, Grid grid) {
    var heights = new Field(grid, 1);
    in.getAll(heights.values);
    return new Settlement(heights, Roads.read(in), List.of(), List.of(), List.of());
  }
}
