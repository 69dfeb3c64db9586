package fulmar.systems.autopilot;

import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Wind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The autopilot with aircraft that it knows only from a dozen lines. */
class StrangeAircraftTest {
  /** Name, wing, gear, retractable, mass, area, span, stall with flaps, engines; and a flight. */
  private static final List<String> TYPES =
      """
      ultralight, high, tricycle, false, 240 kg, 14 m2, 9 m, 25 kt, piston, 1, 40 hp, harbour, skerry
      cub, high, taildragger, false, 550 kg, 16.5 m2, 10.7 m, 31 kt, piston, 1, 65 hp, harbour, snowcap
      sailplane, mid, taildragger, true, 450 kg, 10.5 m2, 15 m, 37 kt, none, 0, , twin-fields, harbour
      biplane, biplane, taildragger, false, 740 kg, 11.6 m2, 6.1 m, 50 kt, piston, 1, 260 hp, aloe, aloe
      dakota, low, taildragger, true, 11400 kg, 92 m2, 29 m, 58 kt, piston, 2, 1200 hp, cairn, harbour
      amphibian, high, floats, true, 3600 kg, 26 m2, 15.9 m, 61 kt, turboprop, 1, 675 hp, aloe, cairn-dock
      boat, high, hull, false, 14000 kg, 130 m2, 31.7 m, 58 kt, piston, 2, 1200 hp, cairn-dock, aloe-dock
      interceptor, mid, tricycle, true, 9400 kg, 18.2 m2, 6.7 m, 165 kt, jet, 1, 60 kN, bracken, bracken
      jumbo, low, tricycle, true, 380 t, 525 m2, 64.4 m, 128 kt, jet, 4, 276 kN, bracken, cairn
      """
          .lines()
          .toList();

  @TempDir static Path folder;

  @BeforeAll
  static void writeTheMod() throws IOException {
    Files.copy(
        Path.of(
            System.getProperty("fulmar.root"), "systems/src/test/resources/test-fleet/mod.toml"),
        folder.resolve("mod.toml"));
    Path aircraft = Files.createDirectory(folder.resolve("aircraft"));
    for (String type : TYPES) {
      String[] cells = type.split(", ", -1);
      String file =
          """
          name = "%s"
          wing = "%s"
          gear = "%s"
          retractable = %s
          mass = "%s"
          wing_area = "%s"
          span = "%s"
          stall_speed_flaps = "%s"
          [engines]
          kind = "%s"
          """
              .formatted((Object[]) cells);
      String key = cells[8].equals("jet") ? "thrust" : "power";
      String engines =
          cells[10].isEmpty()
              ? ""
              : "count = %s\n%s = \"%s\"\n".formatted(cells[9], key, cells[10]);
      Files.writeString(aircraft.resolve(cells[0] + ".toml"), file + engines);
    }
  }

  private static Rig rig() {
    return new Rig(Content.load(Mods.base().with(Mod.open(folder))), Rig.island(), 1);
  }

  private static Airport field(String id) {
    return Rig.island().airports().get(id);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 12})
  void theyNeedNoTuning(double knots) {
    try (Rig rig = rig()) {
      rig.world.resource(Wind.class).set(Math.toRadians(200), knots * Rig.KNOT);
      var sorties = new Sorties(rig);
      var random = new SplittableRandom(2);
      for (String type : TYPES) {
        String[] cells = type.split(", ", -1);
        sorties.add(Id.parse("test:" + cells[0]), field(cells[11]), field(cells[12]));
        sorties.addAllowed(
            Id.parse("test:" + cells[0]), random, Boolean.getBoolean("fulmar.full") ? 0.3 : 0);
      }
      sorties.assertAllLandWell();
    }
  }

  @Test
  void aGliderIsRefusedAFieldThatItCannotReach() {
    try (Rig rig = rig()) {
      String told =
          Autopilot.objection(
                  rig.world, Id.parse("test:sailplane"), field("aloe"), field("snowcap"))
              .orElseThrow();
      assertTrue(told.contains("no engine"), told);
    }
  }
}
