package fulmar.assets.towns.internal;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Polyline;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.mesh.Color;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.terrain.Biome;
import fulmar.assets.towns.Town;
import java.util.ArrayList;
import java.util.List;

/** Reads a file under {@code towns/}. */
final class TownFile {
  // Metres.
  private static final double SMALLEST_CAMP = 200;
  private static final double LARGEST_CAMP = 500;
  private static final double FURTHEST_OUTLINE = 4000;

  private TownFile() {}

  static TownPlan read(Id id, Table file, Catalog<IslandRecipe> islands) {
    IslandRecipe island = islands.get(file.reference("island", islands, id.mod()));
    Polyline.Point at = island.place(file, "at");
    Town.Kind kind = file.choice("kind", Town.Kind.class);
    double radius =
        kind == Town.Kind.CAMP
            ? file.quantity("radius", LENGTH, SMALLEST_CAMP, LARGEST_CAMP)
            : file.quantity("radius", LENGTH, 50, 3000);
    Style style = file.choice("style", styleOf(island.biome()));
    double homesteads = file.number("homesteads_per_km", island.biome() == Biome.TEMPERATE ? 3 : 1);
    if (homesteads < 0 || homesteads > 10) {
      throw file.problem("homesteads_per_km", "give a number from 0 to 10");
    }
    return new TownPlan(
        new Town(id, kind, island.id(), at.x(), at.z(), radius),
        file.has("outline") ? outline(file, island, at) : List.of(),
        style,
        colours(file, "roofs", roofsOf(style)),
        colours(file, "walls", wallsOf(style)),
        file.choice("landmark", landmarkOf(kind)),
        floors(file, kind == Town.Kind.CITY ? 5 : kind == Town.Kind.TOWN ? 3 : 2, 2, 10),
        file.tables("downtown").stream().map(table -> downtown(table, island)).toList(),
        file.tables("quay").stream().map(table -> quay(table, island, at)).toList(),
        file.quantity("heading", ANGLE, 0, Math.TAU, 0),
        homesteads);
  }

  private static List<Polyline.Point> outline(Table file, IslandRecipe island, Polyline.Point at) {
    double[] numbers = file.numbers("outline");
    if (numbers.length < 6 || numbers.length % 2 != 0) {
      throw file.problem("outline", "give at least three points, each as metres east and south");
    }
    var points = new ArrayList<Polyline.Point>();
    for (int i = 0; i < numbers.length; i += 2) {
      double x = island.origin().x() + numbers[i];
      double z = island.origin().z() + numbers[i + 1];
      if (Curves.length(x - at.x(), z - at.z()) > FURTHEST_OUTLINE) {
        throw file.problem(
            "outline",
            "point " + (i / 2 + 1) + " is over 4 km from \"at\": measure from the island's origin");
      }
      points.add(new Polyline.Point(x, z, 0));
    }
    if (Polyline.through(points, true).distanceInside(at.x(), at.z()) <= 0) {
      throw file.problem("outline", "it must go round \"at\": measure from the island's origin");
    }
    return List.copyOf(points);
  }

  private static TownPlan.Downtown downtown(Table table, IslandRecipe island) {
    Polyline.Point at = island.place(table, "at");
    double radius = table.quantity("radius", LENGTH, 60, 1000);
    return new TownPlan.Downtown(at.x(), at.z(), radius, floors(table, 30, 8, 80));
  }

  private static Quay quay(Table table, IslandRecipe island, Polyline.Point town) {
    Polyline.Point from = island.place(table, "from");
    Polyline.Point to = island.place(table, "to");
    Quay.Use use = table.choice("use", Quay.Use.BOATS);
    boolean boats = use == Quay.Use.BOATS;
    double length = Curves.length(to.x() - from.x(), to.z() - from.z());
    int shortest = boats ? 40 : 240;
    if (length < shortest || length > 1500) {
      throw table.problem("to", "put it " + shortest + " to 1500 m from \"from\"");
    }
    double width = table.quantity("width", LENGTH, boats ? 40 : 90, 300, boats ? 40 : 140);
    Footprint wall = Footprint.between(from.x(), from.z(), to.x(), to.z(), 0);
    // The land is on the town's side of the wall.
    double right = (town.z() - wall.z()) * wall.east() - (town.x() - wall.x()) * wall.south();
    double side = right < 0 ? -1 : 1;
    return new Quay(
        use,
        new Footprint(
            wall.xAt(0, side * width / 2),
            wall.zAt(0, side * width / 2),
            side * wall.south(),
            -side * wall.east(),
            width / 2,
            length / 2));
  }

  private static int floors(Table table, int usual, int least, int most) {
    int floors = table.integer("floors", usual);
    if (floors < least || floors > most) {
      throw table.problem("floors", "give a number from " + least + " to " + most);
    }
    return floors;
  }

  private static List<Color> colours(Table file, String key, String usual) {
    List<String> texts = file.has(key) ? file.texts(key) : List.of(usual.split(" ", -1));
    if (texts.isEmpty()) {
      throw file.problem(key, "give at least one colour, like [\"#96573f\"]");
    }
    var colours = new ArrayList<Color>();
    for (String text : texts) {
      if (!text.strip().matches("#?\\p{XDigit}{6}")) {
        throw file.problem(key, "\"" + text + "\" is not a colour: write it like \"#96573f\"");
      }
      colours.add(Color.srgb(Integer.parseInt(text.strip().replace("#", ""), 16)));
    }
    return List.copyOf(colours);
  }

  private static Style styleOf(Biome biome) {
    return switch (biome) {
      case TROPICAL -> Style.TROPICAL;
      case TEMPERATE -> Style.BRICK;
      case BOREAL -> Style.TIMBER;
    };
  }

  private static Monument landmarkOf(Town.Kind kind) {
    return switch (kind) {
      case CITY -> Monument.CATHEDRAL;
      case TOWN -> Monument.CHURCH;
      case VILLAGE -> Monument.CHAPEL;
      case CAMP -> Monument.WATER_TOWER;
      case INDUSTRY -> Monument.POWER_STATION;
    };
  }

  private static String roofsOf(Style style) {
    return switch (style) {
      case TROPICAL -> "#9c5a3c #ae7a56 #6c8f8a";
      case BRICK -> "#474c55 #5a585a #7a4c3b";
      case STONE -> "#474d57 #66493f #56706a";
      case TIMBER -> "#3e4147 #8c4a35 #5b6657";
    };
  }

  private static String wallsOf(Style style) {
    return switch (style) {
      case TROPICAL -> "#e2d9c2 #e0ac98 #e0c67e #9ccbbd #9dbad6";
      case BRICK -> "#8a5a45 #735043 #9c7a5e #ab9876 #d0c8b5";
      case STONE -> "#a39f94 #b8af9a #8b8984 #d2c6a6 #ab9475";
      case TIMBER -> "#962f22 #c8963c #d8d3c5 #7e2a22 #b8742f";
    };
  }
}
