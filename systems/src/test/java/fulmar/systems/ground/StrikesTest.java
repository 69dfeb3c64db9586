package fulmar.systems.ground;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.structures.Box;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.towns.Building;
import fulmar.assets.world.Landscape;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.internal.FlightModel;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class StrikesTest {
  private static final double EAST = Math.PI / 2;
  private static final Landscape PLAIN = Landscape.of(Terrain.flat(1));

  private static Landscape with(Prop.Kind kind, MeshBuilder mesh) {
    Model model = Model.of("prop", mesh.build(), Material.matte(Color.WHITE));
    return PLAIN.withProps(List.of(new Prop(model, 0, 0, 0, 0, kind)));
  }

  private static void launch(Rig rig, double x, double y, double z, float speed) {
    rig.spawn(Rig.WREN, Start.aloft(x, y, z, EAST));
    rig.world.set(rig.aircraft, Motion.VELOCITY, speed, 0, 0);
  }

  /** The walls are far taller than the land, so that the skyline must know of them. */
  static Stream<Arguments> walls() {
    var box = new Building(List.of(new Box(0.5, 0, 0, 400, 1, 0, 300)));
    var mesh = new MeshBuilder().box(0, 0, -200, 1, 300, 200);
    return Stream.of(
        Arguments.of(PLAIN.withBuildings(List.of(box)), Crash.BUILDING),
        Arguments.of(with(Prop.Kind.STRUCTURE, mesh), Crash.STRUCTURE));
  }

  @ParameterizedTest
  @MethodSource("walls")
  void aThinWallIsMetAtAnySpeedFromAnyOffset(Landscape world, Crash reason) {
    try (var rig = new Rig(world)) {
      for (int speed : new int[] {5, 600}) {
        for (int offset = 0; offset < 100; offset++) {
          launch(rig, -(speed == 5 ? 3 : 20) - offset * 0.05, 280, offset * 0.37, speed);
          assertEquals(reason, rig.finish(10).crash());
          assertTrue(rig.position().x < 0, "passed through, at " + speed + " m/s");
          rig.world.despawn(rig.aircraft);
        }
      }
    }
  }

  @Test
  void aWireCatchesEveryPartOfTheWingAndNothingBeyondIt() {
    var wire = new MeshBuilder().box(0, 0, 0, 0.02f, 50, 0.02f);
    double tip = Rig.CONTENT.aircraft().get(Rig.WREN).span() / 2;
    try (var rig = new Rig(with(Prop.Kind.STRUCTURE, wire))) {
      for (int offset = 0; offset < 70; offset++) {
        double aside = offset * 0.1;
        launch(rig, -15, 30, aside, 200);
        rig.run(0.15);
        if (Math.abs(aside - tip) > 0.25) {
          assertEquals(aside < tip ? Crash.STRUCTURE : Crash.NONE, rig.log().crash(), aside + " m");
        }
        rig.world.despawn(rig.aircraft);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"12,NONE", "21,BRIDGE", "19,BRIDGE", "26,NONE"})
  void aBridgeCanBeFlownUnderAndOver(double height, Crash expected) {
    var bridge = new MeshBuilder().box(-5, 20, -80, 5, 22, 80).box(-2, 0, 8, 2, 20, 12);
    try (var rig = new Rig(with(Prop.Kind.BRIDGE, bridge))) {
      launch(rig, -20, height, 0, 50);
      rig.run(1);
      assertEquals(expected, rig.log().crash());
    }
  }

  /** The wheels stand on the terrain, at the very height of the prop's deck and its wires. */
  @ParameterizedTest
  @ValueSource(strings = {"wren", "test:taildragger", "test:twin", "test:airliner"})
  void rollingOverADeckAndItsWiresIsNoCrash(String type) {
    var deck = new MeshBuilder().box(-100, 0, -60, 400, 1.02f, 60).box(30, 1, -60, 30.1f, 1.1f, 60);
    try (var rig = new Rig(Rig.withTestFleet(), with(Prop.Kind.SHIP, deck), 1)) {
      rig.spawn(Id.parse(type), Start.parked(0, 0, EAST));
      rig.world.set(rig.aircraft, Motion.VELOCITY, 15, 0, 0);
      rig.set(Controls.BRAKES, 0);
      rig.run(5);
      assertEquals(Crash.NONE, rig.log().crash());
      assertTrue(rig.position().x > 50);
    }
  }

  @Test
  void aRoofIsNoRunway() {
    var roof = new Building(List.of(new Box(0, 0, 0, 200, 200, 0, 30)));
    try (var rig = new Rig(PLAIN.withBuildings(List.of(roof)))) {
      launch(rig, 0, 32, 0, 0);
      assertEquals(Crash.BUILDING, rig.finish(3).crash());
      assertEquals(31, rig.position().y, 1);
    }
  }

  @Test
  void theCarriersDeckBearsAScrapingTailAndATakeOffRun() {
    try (var rig = new Rig(Rig.island())) {
      Runway deck = Rig.island().airports().get("carrier").runways().getFirst();
      rig.spawn(Rig.WREN, Start.onRunway(deck));
      double parked = rig.position().y;
      double highest = 0;
      for (int tick = 0; tick < 240; tick++) {
        float spin = rig.world.get(rig.aircraft, Motion.SPIN, new Vector3f()).x;
        rig.world.set(rig.aircraft, Motion.TORQUE, 9000 - 25_000 * spin, 0, 0);
        rig.tick();
        var attitude = rig.world.get(rig.aircraft, Pose.ORIENTATION, new Quaternionf());
        highest = Math.max(highest, attitude.transform(new Vector3f(0, 0, -1)).y);
      }
      assertEquals(Crash.NONE, rig.log().crash());
      double limit = FlightModel.of(Rig.CONTENT.aircraft().get(Rig.WREN)).rotationLimit();
      assertEquals(Math.sin(limit), highest, 0.06, "the tail rests on the deck");

      rig.run(3);
      rig.set(Controls.BRAKES, 0);
      rig.set(Controls.THROTTLE, 1);
      rig.run(10);
      assertEquals(Crash.NONE, rig.log().crash());
      assertTrue(rig.velocity().length() > 12);
      assertEquals(parked, rig.position().y, 0.3);
    }
  }

  @ParameterizedTest
  @EnumSource(Crash.class)
  void everyReasonHasItsSentence(Crash crash) {
    assertEquals(crash, Crash.of(crash.code()));
    assertTrue(Rig.CONTENT.translations().has(crash.translationKey()));
  }
}
