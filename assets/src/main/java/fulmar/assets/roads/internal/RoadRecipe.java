package fulmar.assets.roads.internal;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.roads.Road;
import java.util.List;

/** What the files under {@code roads/} hold. Its {@code toString} goes into the cache's key. */
public record RoadRecipe(List<Plan> plans) {
  /** Reads every mod's files. */
  public static RoadRecipe load(Mods mods, Catalog<IslandRecipe> islands, List<Stop> stops) {
    return new RoadRecipe(
        Catalog.load(
                mods, "roads", "road file", (id, file) -> RoadFile.read(id, file, islands, stops))
            .values());
  }

  /** One file. Positions are in world metres. */
  public record Plan(Id island, List<Span> bridges, List<Route> routes) {}

  /**
   * One road.
   *
   * @param name says which, in messages
   */
  public record Route(String name, Road.Kind kind, List<Waypoint> through) {}

  /** Somewhere that a road starts, passes or ends. */
  public sealed interface Waypoint {
    /** Returns its east position. */
    double x();

    /** Returns its south position. */
    double z();
  }

  /** A point that a road need only come near. */
  public record Near(double x, double z) implements Waypoint {}

  /** A place that a road must reach. */
  public record Call(Stop stop) implements Waypoint {
    @Override
    public double x() {
      return stop.x();
    }

    @Override
    public double z() {
      return stop.z();
    }
  }

  /**
   * A straight bridge, given by its crown. It runs both ways until it meets the land.
   *
   * @param height metres from the sea to the deck
   */
  public record Span(String name, Road.Kind kind, double x, double z, double heading, double height)
      implements Waypoint {}
}
