package fulmar.assets.mission;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.terrain.Canyon;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.assets.world.WorldRecipe;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A place as a file gives it: a named feature and an offset, so that it moves with the feature.
 *
 * @param runway at an airport, the number painted at the threshold; 0 for the main runway's
 */
public record Place(Feature feature, Id id, int runway, Offset offset) {
  /** What a place can be given from. Each is named for its key. */
  public enum Feature {
    /** The ground or water under a bridge's crown, facing the way through, to the deck's right. */
    BRIDGE,
    /** A runway's threshold, facing along it. */
    AIRPORT,
    /** The start of a canyon's floor, facing along it. What is ahead follows its bends. */
    CANYON,
    /** A town's centre, facing north. */
    TOWN,
    /** A landmark's foot, facing north. */
    LANDMARK;

    String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Reads a table such as {@code { landmark = "lighthouse", east = "80 m", height = "40 m" }}. */
  public static Place read(Table table, WorldRecipe world, String ownMod) {
    List<Feature> named = Stream.of(Feature.values()).filter(f -> table.has(f.key())).toList();
    if (named.size() != 1) {
      List<String> keys = Stream.of(Feature.values()).map(Feature::key).toList();
      throw table.problem(
          named.isEmpty() ? Feature.AIRPORT.key() : named.getLast().key(),
          "a place names exactly one feature, with one of " + String.join(", ", keys));
    }
    Feature feature = named.getFirst();
    Catalog<?> catalog =
        switch (feature) {
          case BRIDGE -> world.bridges();
          case AIRPORT -> world.airports();
          case CANYON -> world.canyons();
          case TOWN -> world.towns();
          case LANDMARK -> world.landmarks();
        };
    Id id = table.reference(feature.key(), catalog, ownMod);
    int runway = feature == Feature.AIRPORT ? runway(table, world.airports().get(id)) : 0;
    return new Place(feature, id, runway, Offset.read(table, Offset.Datum.HEIGHT));
  }

  /** Reads a table's {@code runway}: the number at one of an airport's thresholds, or 0. */
  public static int runway(Table table, Airport airport) {
    int number = table.integer("runway", 0);
    if (table.has("runway") && ends(airport).noneMatch(end -> end.number() == number)) {
      throw table.problem(
          "runway", airport.id() + " has runways " + ends(airport).map(Runway::number).toList());
    }
    return number;
  }

  /** Returns the end of a runway that bears a number, or else the main runway. */
  public static Runway end(Airport airport, int number) {
    return ends(airport)
        .filter(end -> end.number() == number)
        .findFirst()
        .orElse(airport.runways().getFirst());
  }

  private static Stream<Runway> ends(Airport airport) {
    return airport.runways().stream().flatMap(runway -> Stream.of(runway, runway.reciprocal()));
  }

  /** Finds it, if the landscape has its feature. */
  public Optional<Spot> locate(Landscape landscape) {
    Terrain terrain = landscape.terrain();
    Optional<Spot> origin =
        switch (feature) {
          case BRIDGE ->
              landscape
                  .bridges()
                  .find(id)
                  .map(it -> foot(terrain, it.x(), it.z()).facing(it.heading() + Math.PI / 2));
          case AIRPORT ->
              landscape
                  .airports()
                  .find(id)
                  .map(airport -> end(airport, runway))
                  .map(end -> new Spot(end.x(), end.elevation(), end.z(), end.heading()));
          case CANYON -> landscape.canyons().find(id).map(canyon -> behind(terrain, canyon));
          case TOWN -> landscape.towns().find(id).map(town -> foot(terrain, town.x(), town.z()));
          case LANDMARK -> landscape.landmarks().find(id).map(it -> foot(terrain, it.x(), it.z()));
        };
    return origin.map(spot -> offset.from(spot, terrain));
  }

  /** Returns the spot from which a straight way ahead ends where the canyon's winding one does. */
  private Spot behind(Terrain terrain, Canyon canyon) {
    double along = offset.ahead();
    return foot(terrain, canyon.x(along), canyon.z(along))
        .facing(canyon.heading(along))
        .moved(-along, 0, 0);
  }

  private static Spot foot(Terrain terrain, double x, double z) {
    return new Spot(x, Math.max(0, terrain.height(x, z)), z, 0);
  }
}
