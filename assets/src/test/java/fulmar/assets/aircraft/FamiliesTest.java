package fulmar.assets.aircraft;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.aircraft.Airframe.Mount;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Mods;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FamiliesTest {
  /** Each file has the figures of a well-known type, and the length here is about that type's. */
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          sailplane,     GLIDER,    T,            ,       6.7
          microlight,    BUSH,      CONVENTIONAL, NOSE,   5.6
          tandem,        BUSH,      CONVENTIONAL, NOSE,   6.8
          stunt-biplane, AEROBATIC, CONVENTIONAL, NOSE,   5.7
          tourer,        TOURER,    CONVENTIONAL, NOSE,   8.4
          twin,          TOURER,    CONVENTIONAL, WING,   9.1
          escort,        WARBIRD,   CONVENTIONAL, NOSE,   9.8
          floatplane,    WORKHORSE, CONVENTIONAL, NOSE,   11.5
          amphibian,     BOAT,      CRUCIFORM,    TOP,    8.6
          bizjet,        EXECUTIVE, T,            REAR,   14.5
          fighter,       FIGHTER,   CONVENTIONAL, BURIED, 15
          narrow-body,   AIRLINER,  CONVENTIONAL, POD,    37.6
          jumbo,         WIDE_BODY, CONVENTIONAL, POD,    70.7
          airlifter,     FREIGHTER, T,            POD,    53
          """)
  void twelveLinesGiveTheRightSortAtTheRightSize(
      String file, Family family, Layout.Tail tail, Mount mount, double length) {
    Airframe airframe = Airframe.of(Hangar.read(Hangar.stranger(file)));

    assertEquals(family, airframe.hull().family());
    assertEquals(tail, airframe.layout().tail());
    assertEquals(
        mount, airframe.engines().stream().map(Airframe.Engine::mount).findAny().orElse(null));
    assertEquals(length, airframe.hull().length(), 0.15 * length);
  }

  @Test
  void noTwoOfTheFleetShareAFuselage() {
    var fleet = Content.load(Mods.base()).aircraft();
    List<Family> families =
        fleet.ids().stream().map(id -> Airframe.of(fleet.get(id)).hull().family()).toList();

    assertEquals(families, families.stream().distinct().toList());
  }

  @Test
  void aFileOverridesWhatItsFiguresSuggest() {
    String shape =
        "[shape]\nrear_engines = true\ntips = 'raked'\nfuselage = 'Regional'\nhook = true";
    Airframe airframe = Airframe.of(Hangar.read(Hangar.stranger("narrow-body") + shape));

    assertEquals(Family.REGIONAL, airframe.hull().family());
    assertEquals(
        new Layout(Layout.Plan.STRAIGHT, Layout.Tips.RAKED, Layout.Tail.T, false),
        airframe.layout());
    assertEquals(Mount.REAR, airframe.engines().getFirst().mount());
    assertTrue(airframe.hook().orElseThrow().y() < airframe.wheels().get(1).contact().y());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tourer    | shape]  | fuselage = "boat"      | go together
          amphibian | shape]  | fuselage = "cabin"     | go together
          tourer    | shape]  | fuselage = "airlinr"   | did you mean "airliner"
          bizjet    | shape]  | cowling = "radial"     | only a piston engine
          tourer    | shape]  | struts = true          | only a high wing
          jumbo     | shape]  | rear_engines = true    | two or three jets
          tourer    | livery] | title = "Air & Sea"    | up to sixteen
          tourer    | livery] | scheme = "camoflage"   | did you mean "camouflage"
          """)
  void aChoiceThatDoesNotSuitIsRefusedOnItsLine(
      String file, String table, String key, String words) {
    String text = Hangar.stranger(file) + "[" + table + "\n" + key;
    var problem =
        assertThrows(ContentException.class, () -> Hangar.read(text)).problems().getFirst();

    assertEquals(text.lines().count(), problem.line());
    assertTrue(problem.message().contains(words), problem.message());
  }

  @Property(seed = "3", tries = 300)
  void thePilotSitsUnderTheRoofAndEveryStationHasRoom(@ForAll long seed) {
    Airframe airframe = Airframe.of(Hangar.eccentric(seed));
    Hull hull = airframe.hull();
    Vector3fc eye = airframe.eye();
    float along = hull.along(eye.z());
    Hull.Section over =
        hull.canopy().map(canopy -> canopy.section(along)).orElse(hull.section(along));

    assertTrue(eye.y() > over.waist() && eye.y() < over.top() - 0.05 * hull.height());
    assertTrue(airframe.door().x() < 0);
    for (int percent = 0; percent <= 100; percent++) {
      Hull.Section section = hull.section(percent / 100f);
      assertTrue(
          section.top() > section.waist() && section.waist() > section.bottom(), percent + "%");
      assertTrue(section.halfWidth() > 0);
    }
  }
}
