package fulmar.assets.landmarks.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.internal.Earthworks;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Problem;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.IslandFile;
import fulmar.assets.mesh.Part;
import fulmar.assets.plots.internal.Claims;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Pads;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.UnfitWorldException;
import fulmar.assets.world.Islet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A modder's landmarks, on the {@link Islet}. */
class SightsTest {
  private static final String FILE = "landmarks/folly.toml";
  private static final Grid GRID = new Grid(-1600, -1600, 400);

  @TempDir private Path root;

  private Sights load(String lines) throws IOException {
    new Islet(root)
        .write(FILE, "island = \"holm\"\n" + lines.replace(';', '\n').replace('\'', '"'));
    Mods mods = Mods.of(List.of(Mod.open(root)));
    return Sights.load(mods, IslandFile.load(mods, GRID));
  }

  private static List<Prop> props(Sights sights, Terrain terrain) {
    try (var workers = new Workers(1)) {
      return sights.props(terrain, new Earthworks(List.of()), workers);
    }
  }

  /** Returns a hillside that is levelled as the landmark asks. */
  private static Terrain hillside(Sights sights) {
    var heights = new Field(GRID, 1);
    try (var workers = new Workers(1)) {
      heights.fill(workers, (x, z) -> 400 + 0.2 * x - 0.15 * z);
    }
    Pads.level(sights.claims().pads(), heights);
    return new Terrain(heights, Map.of(), List.of());
  }

  @ParameterizedTest
  @EnumSource(Kind.class)
  void everyKindStandsOnAHillsideWithinTheGroundThatItTakes(Kind kind) throws IOException {
    Sights sights =
        load(
            "kind = '"
                + kind
                + "';at = [30, -20];"
                + (kind.inLine() ? "to = [-300, 200]" : "heading = '25 deg'"));
    Terrain terrain = hillside(sights);
    List<Footprint> taken = sights.claims().taken();

    List<Prop> props = props(sights, terrain);
    assertFalse(props.isEmpty());
    for (Prop prop : props) {
      assertEquals(List.of(), Pieces.floating(prop, terrain));
      for (Part part : prop.model().parts()) {
        for (float normal : part.mesh().normals()) {
          assertTrue(Float.isFinite(normal));
        }
        Pieces.vertices(part.mesh())
            .map(vertex -> Pieces.place(prop, vertex))
            .filter(at -> Math.abs(at.y - terrain.height(at.x, at.z)) < 3)
            .forEach(
                at ->
                    assertTrue(
                        taken.stream().anyMatch(t -> t.distance(at.x, at.z) < 1), at::toString));
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"SUMMIT_CAIRN", "RADIO_MAST", "RADAR_STATION", "OBSERVATORY"})
  void oneWithASummitMovesToItAndLeavesItUnlevelled(Kind kind) throws IOException {
    Sights sights = load("kind = '" + kind + "';at = [0, 0];summit = '150 m'");
    Terrain peak = Terrain.of(-400, -400, 100, (x, z) -> 900 - Math.hypot(x - 80, z + 96));

    Prop prop = props(sights, peak).getFirst();
    assertEquals(List.of(80.0, 900.0, -96.0), List.of(prop.x(), prop.y(), prop.z()));
    assertEquals(List.of(), Pieces.floating(prop, peak));
    assertEquals(List.of(), sights.claims().pads());
    assertTrue(sights.claims().taken().stream().anyMatch(t -> t.distance(80, -96) == 0));
  }

  @Test
  void aRoadIsCalledToTheEntranceOnlyIfTheFileAsks() throws IOException {
    String castle = "kind = 'castle';at = [100, 50];heading = '90 deg'";
    assertEquals(List.of(), load(castle).claims().stops());

    Claims claims = load(castle + ";road = true").claims();
    Stop stop = claims.stops().getFirst();
    assertEquals(50, stop.z(), 1e-9);
    assertTrue(stop.x() > 150);
    assertTrue(claims.taken().stream().allMatch(t -> t.distance(stop.x(), stop.z()) > 15));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          kind = 'lighthose';at = [0, 0] | 2 | did you mean "lighthouse"
          kind = 'castle';at = [90000, 0] | 3 | far off the island
          kind = 'castle';at = [0, 0];heading = 90 | 4 | deg
          kind = 'castle';at = [0, 0];count = 2 | 4 | count
          kind = 'oil-rig';at = [0, 0];road = true | 4 | no road reaches
          kind = 'stadium';at = [0, 0];summit = '50 m' | 4 | fits on a bare summit
          kind = 'observatory';at = [0, 0];road = true;summit = '50 m' | 5 | stays put
          kind = 'wind-farm';at = [0, 0] | 1 | "to" is missing
          kind = 'wind-farm';at = [0, 0];to = [0, 300];count = 9 | 5 | give 1 to 4
          kind = 'wind-farm';at = [0, 0];to = [0, 300];count = 0 | 5 | give 1 to 4
          kind = 'cable-car';at = [0, 0];to = [0, 0] | 4 | at least 200 m apart
          """)
  void aMistakeIsToldWithItsFileLineAndFix(String lines, int line, String fix) {
    Problem problem = assertThrows(ContentException.class, () -> load(lines)).problems().getFirst();
    assertTrue(problem.file().endsWith("folly.toml"));
    assertEquals(line, problem.line());
    assertTrue(problem.message().contains(fix), problem.message());
  }

  @Test
  void oneOnARunwayIsRefused() throws IOException {
    Sights sights = load("kind = 'lighthouse';at = [-100, 190]");
    var strip = new Islet(root).recipe().airports().get(0);
    Terrain paved = Terrain.flat(12).paved(strip.pavements());

    var refusal = assertThrows(UnfitWorldException.class, () -> props(sights, paved));
    assertTrue(refusal.getMessage().contains("islet:folly"));
  }
}
