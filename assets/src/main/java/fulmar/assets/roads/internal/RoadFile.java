package fulmar.assets.roads.internal;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.content.UnknownIdException;
import fulmar.assets.internal.Polyline;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.roads.Road;
import fulmar.assets.roads.internal.RoadRecipe.Call;
import fulmar.assets.roads.internal.RoadRecipe.Near;
import fulmar.assets.roads.internal.RoadRecipe.Plan;
import fulmar.assets.roads.internal.RoadRecipe.Route;
import fulmar.assets.roads.internal.RoadRecipe.Span;
import fulmar.assets.roads.internal.RoadRecipe.Waypoint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one file under {@code roads/}. */
final class RoadFile {
  private static final String THROUGH = "through";
  private static final String NUMBER = "([-+]?\\d+(?:\\.\\d+)?)";
  private static final Pattern POINT = Pattern.compile(NUMBER + "(?:\\s*,\\s*|\\s+)" + NUMBER);
  private static final Pattern PLACE = Pattern.compile("(airport|town|landmark|bridge)\\s+(\\S+)");

  private final Id id;
  private final IslandRecipe island;
  private final List<Stop> stops;
  private final SequencedMap<String, Span> bridges = new LinkedHashMap<>();

  private RoadFile(Id id, IslandRecipe island, List<Stop> stops) {
    this.id = id;
    this.island = island;
    this.stops = stops;
  }

  static Plan read(Id id, Table file, Catalog<IslandRecipe> islands, List<Stop> stops) {
    IslandRecipe island = islands.get(file.reference("island", islands, id.mod()));
    var reader = new RoadFile(id, island, stops);
    file.tables("bridge").forEach(reader::addBridge);
    var routes = new ArrayList<Route>();
    for (Table road : file.tables("road")) {
      routes.add(reader.route(road, routes.size() + 1));
    }
    return new Plan(island.id(), List.copyOf(reader.bridges.values()), List.copyOf(routes));
  }

  private void addBridge(Table bridge) {
    String name = bridge.text("name").strip().toLowerCase(Locale.ROOT);
    // Missions find it by an id that is made of its name.
    if (!name.matches("[a-z0-9][a-z0-9_-]*")) {
      throw bridge.problem("name", "use one word, like \"old-ford\", with no accents");
    }
    Polyline.Point at = island.place(bridge, "at");
    var span =
        new Span(
            name,
            bridge.choice("kind", Road.Kind.ROAD),
            at.x(),
            at.z(),
            bridge.quantity("heading", ANGLE, 0, Math.TAU),
            bridge.quantity("height", LENGTH, 6, 3000));
    if (bridges.put(name, span) != null) {
      throw bridge.problem("name", "another bridge in this file has this name: change one");
    }
  }

  private Route route(Table road, int number) {
    List<Waypoint> through =
        road.texts(THROUGH).stream().map(text -> waypoint(road, text)).toList();
    if (through.size() < 2) {
      throw road.problem(THROUGH, "give at least two places: where it starts and where it ends");
    }
    for (int i = 1; i < through.size(); i++) {
      if (through.get(i).equals(through.get(i - 1))) {
        throw road.problem(THROUGH, "place " + (i + 1) + " repeats the one before it: remove it");
      }
    }
    return new Route(
        "Road " + number + " of roads/" + id, road.choice("kind", Road.Kind.ROAD), through);
  }

  private Waypoint waypoint(Table road, String typed) {
    String text = typed.strip().toLowerCase(Locale.ROOT);
    Matcher point = POINT.matcher(text);
    if (point.matches()) {
      double x = island.origin().x() + Double.parseDouble(point.group(1));
      double z = island.origin().z() + Double.parseDouble(point.group(2));
      if (!island.isNear(x, z)) {
        throw road.problem(
            THROUGH,
            "\"%s\" is far off the island %s: measure from the island's origin"
                .formatted(typed, island.id()));
      }
      return new Near(x, z);
    }
    Matcher place = PLACE.matcher(text);
    if (!place.matches()) {
      throw road.problem(
          THROUGH,
          "\""
              + typed
              + "\" is not a place: write a point like \"120, -300\", or town, airport,"
              + " landmark or bridge and then its name");
    }
    return place.group(1).equals("bridge")
        ? bridge(road, place.group(2))
        : call(road, place.group(1), place.group(2));
  }

  private Span bridge(Table road, String name) {
    Span span = bridges.get(name);
    if (span == null) {
      throw road.problem(
          THROUGH, "this file has no bridge \"" + name + "\": add a [[bridge]] with that name");
    }
    return span;
  }

  private Call call(Table road, String kind, String name) {
    var byId = new LinkedHashMap<Id, Stop>();
    stops.stream()
        .filter(stop -> stop.kind().name().equalsIgnoreCase(kind))
        .forEach(stop -> byId.putIfAbsent(stop.id(), stop));
    Catalog<Stop> known = Catalog.of(kind, byId);
    Stop stop;
    try {
      stop = known.get(known.resolve(name, id.mod()));
    } catch (UnknownIdException e) {
      throw road.problem(THROUGH, String.valueOf(e.getMessage()));
    }
    if (!stop.island().equals(island.id())) {
      throw road.problem(
          THROUGH,
          "%s is on %s: name only places on %s".formatted(name, stop.island(), island.id()));
    }
    return new Call(stop);
  }
}
