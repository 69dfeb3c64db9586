package fulmar.assets.cover.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.internal.Earthworks;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.IslandFile;
import fulmar.assets.land.internal.Land;
import fulmar.assets.plants.Planting;
import fulmar.assets.plots.internal.Claims;
import fulmar.assets.roads.Road;
import fulmar.assets.roads.internal.Survey;
import fulmar.assets.terrain.Crop;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.towns.internal.Settlement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A low temperate island, with a lane across it from west to east. */
class FarmlandTest {
  private static final Grid GRID = new Grid(-2176, -2176, 544);
  private static final double LANE_Z = 100;

  @TempDir static Path mod;
  private static Land land;

  @BeforeAll
  static void raise() throws IOException {
    write("mod.toml", "format = 1\nid = \"m\"\nname = \"M\"\nversion = \"1\"\n");
    write(
        "islands/flat.toml",
        """
        origin = [0, 0]
        biome = "temperate"
        [[coast]]
        points = [-800, -800, 800, -800, 800, 800, -800, 800]
        """);
    try (var workers = new Workers(2)) {
      land = Land.raise(IslandFile.load(mods(), GRID).values(), GRID, 1, workers);
    }
  }

  private static Mods mods() {
    return Mods.of(List.of(Mod.open(mod)));
  }

  private static void write(String file, String text) throws IOException {
    Files.createDirectories(mod.resolve(file).getParent());
    Files.writeString(mod.resolve(file), text);
  }

  private static Cover paint(String farms, int threads) throws IOException {
    write("ground/flat.toml", "island = \"flat\"\n[farms]\n" + farms);
    var lane =
        new Road(
            Road.Kind.LANE,
            List.of(new Road.Node(-700, 5, LANE_Z, false), new Road.Node(700, 5, LANE_Z, false)));
    var survey =
        new Survey(
            1,
            land,
            new Earthworks(List.of()),
            new Claims(List.of(), List.of(), List.of(), List.of()));
    var settlement =
        new Settlement(land.height(), List.of(lane), List.of(), List.of(), List.of(), List.of());
    try (var workers = new Workers(threads)) {
      return Cover.paint(
          CoverRecipe.load(mods(), IslandFile.load(mods(), GRID)), survey, settlement, 0, workers);
    }
  }

  private static Terrain terrain(Cover cover) {
    return new Terrain(land.height(), cover.layers(), List.of());
  }

  private static List<Planting> hedges(Cover cover) {
    return cover.plantings().stream().filter(each -> each.kind() == Planting.Kind.HEDGE).toList();
  }

  /** Returns the metres by which a point lies within a field, as {@code fields.glsl} has it. */
  private static double depth(Terrain terrain, double x, double z) {
    double west = Terrain.CELL * Math.floor(x / Terrain.CELL);
    double north = Terrain.CELL * Math.floor(z / Terrain.CELL);
    var byField = new HashMap<List<Double>, Double>();
    double all = 0;
    for (double cornerX : List.of(west, west + Terrain.CELL)) {
      for (double cornerZ : List.of(north, north + Terrain.CELL)) {
        double weight =
            (1 - Math.abs(x - cornerX) / Terrain.CELL) * (1 - Math.abs(z - cornerZ) / Terrain.CELL);
        double depth =
            weight * Layer.EDGE_METRES * terrain.layer(Layer.FIELD_EDGE, cornerX, cornerZ);
        all += depth;
        if (Crop.at(terrain, cornerX, cornerZ) != Crop.NONE) {
          byField.merge(
              List.of(
                  terrain.layer(Layer.CROP, cornerX, cornerZ),
                  terrain.layer(Layer.ROWS, cornerX, cornerZ)),
              depth,
              Double::sum);
        }
      }
    }
    return 2 * byField.values().stream().max(Double::compare).orElse(0.0) - all;
  }

  @Test
  void hedgesStandOnTheEdgesThatAreDrawn() throws IOException {
    Cover cover = paint("", 2);
    Terrain terrain = terrain(cover);
    List<Planting> hedges = hedges(cover);
    assertTrue(hedges.size() > 3000, "bushes: " + hedges.size());
    long near =
        hedges.stream().filter(each -> Math.abs(depth(terrain, each.x(), each.z())) < 0.75).count();
    // Where three fields meet, four samples cannot tell the corner exactly.
    assertTrue(near > 0.93 * hedges.size(), near + " of " + hedges.size());
    assertTrue(
        cover.plantings().stream().allMatch(each -> depth(terrain, each.x(), each.z()) < 2.5));
  }

  @Test
  void aLaneHasVergesAndHedgesOnBothSides() throws IOException {
    Cover cover = paint("hedges = 1\ncopses = 0\n", 2);
    Terrain terrain = terrain(cover);
    for (int x = -700; x <= 700; x++) {
      assertTrue(depth(terrain, x, LANE_Z - 4) < 0.01 && depth(terrain, x, LANE_Z + 4) < 0.01);
    }
    for (int side : List.of(-1, 1)) {
      assertTrue(
          hedges(cover).stream()
                  .filter(each -> Math.abs(each.z() - LANE_Z - 6 * side) < 0.01)
                  .count()
              > 150);
    }
    assertTrue(
        cover.plantings().stream()
            .noneMatch(each -> Math.abs(each.x()) < 700 && Math.abs(each.z() - LANE_Z) < 5));
  }

  @Test
  void aFileChoosesWhereFieldsLieAndWhatTheyGrow() throws IOException {
    Cover cover =
        paint(
            """
            around_towns = "0 m"
            hedges = 0
            crops = { rape = 1 }
            [[farms.district]]
            at = [-300, -300]
            radius = "350 m"
            """,
            2);
    Terrain terrain = terrain(cover);
    var crops = EnumSet.noneOf(Crop.class);
    for (int z = -800; z <= 800; z += 16) {
      for (int x = -800; x <= 800; x += 16) {
        crops.add(Crop.at(terrain, x, z));
        assertTrue(Crop.at(terrain, x, z) == Crop.NONE || Math.hypot(x + 300, z + 300) < 560);
      }
    }
    assertEquals(EnumSet.of(Crop.NONE, Crop.RAPE), crops);
    assertEquals(List.of(), hedges(cover));
  }

  @Test
  void theFieldsAreTheSameOnAnyNumberOfThreads() throws IOException {
    Cover one = paint("", 1);
    Cover many = paint("", 5);
    assertEquals(one.plantings(), many.plantings());
    one.layers()
        .keySet()
        .forEach(
            layer ->
                assertEquals(
                    terrain(one).layerSamples(layer),
                    terrain(many).layerSamples(layer),
                    layer.name()));
  }
}
