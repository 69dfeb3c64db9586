package fulmar.systems.walker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Pontoon;
import fulmar.assets.content.Id;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Query;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.present.Action;
import fulmar.systems.present.Camera;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WalkerTest {
  private static long player(Rig rig) {
    Query players = rig.world.query();
    players.with(Player.PLAYER);
    assertEquals(1, players.count(), "bodies with the input");
    return players.first();
  }

  private static Vector3d place(Rig rig) {
    return rig.world.get(player(rig), Pose.POSITION, new Vector3d());
  }

  private static boolean onFoot(Rig rig) {
    return rig.world.has(player(rig), Walker.ON_FOOT);
  }

  /** Presses the key and waits for the door, and checks that the pilot never jumps on the way. */
  private static void useDoor(Rig rig) {
    rig.input.tap(WalkingActions.BOARD);
    rig.tick();
    long walker = player(rig);
    Vector3d last = place(rig);
    for (int tick = 0; rig.world.has(walker, Walker.CLIMBING); tick++) {
      assertTrue(tick < 1200, "still in the door");
      assertEquals(0, last.distance(place(rig)), 0.25);
      last = place(rig);
      rig.tick();
    }
    rig.tick();
  }

  private static void hold(Rig rig, Action action, double seconds) {
    rig.input.set(action, 1);
    rig.run(seconds);
    rig.input.set(action, 0);
  }

  private static Rig outside(Landscape landscape, Start start) {
    var rig = new Rig(landscape);
    rig.spawnPlayer(start);
    rig.run(0.5);
    useDoor(rig);
    assertTrue(onFoot(rig));
    rig.world.set(player(rig), Walker.VIEW, 0);
    return rig;
  }

  static List<Id> landplanes() {
    return Rig.CONTENT.aircraft().ids().stream().filter(id -> !id.name().equals("teal")).toList();
  }

  @ParameterizedTest
  @MethodSource("landplanes")
  void thePilotGetsOutOfEveryAircraftAndBackIn(Id type) {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.aircraft =
          rig.world.resource(Fleet.class).spawnPlayer(rig.world, type, Start.parked(0, 0, 1));
      rig.run(1);
      useDoor(rig);
      Vector3d landed = place(rig);
      rig.run(1);
      assertTrue(onFoot(rig));
      assertEquals(10, place(rig).y, 0.01);
      assertEquals(0, landed.distance(place(rig)), 0.5, "put down inside the airframe");
      assertEquals(0, rig.world.get(rig.aircraft, Controls.ENGINES));
      useDoor(rig);
      assertEquals(rig.aircraft, player(rig));
      assertEquals(1, rig.world.get(rig.aircraft, Controls.ENGINES));
      assertEquals(0, rig.world.get(rig.aircraft, Controls.DOORS));
    }
  }

  @Test
  void thePilotWalksRunsAndJumps() {
    try (var rig = outside(Rig.PLAIN, Start.parked(0, 0, 0))) {
      rig.input.set(WalkingActions.WALK, -1);
      rig.run(4);
      double from = place(rig).z;
      rig.run(2);
      assertEquals(2 * Stride.WALK, place(rig).z - from, 0.05);
      rig.input.set(WalkingActions.RUN, 1);
      rig.run(1);
      from = place(rig).z;
      rig.run(2);
      assertEquals(2 * Stride.RUN, place(rig).z - from, 0.05);
      rig.input.tap(WalkingActions.JUMP);
      rig.run(0.35);
      assertEquals(10.9, place(rig).y, 0.1);
      rig.input.tap(WalkingActions.JUMP);
      rig.run(0.4);
      assertEquals(10, place(rig).y, 1e-6, "a second jump in the air");
    }
  }

  @Test
  void noKeyThatIsHeldCarriesOverEitherWay() {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawnPlayer(Start.parked(0, 0, 0));
      rig.run(0.5);
      // W and Space are bound in both contexts, so the devices report both actions.
      rig.input.set(FlyingActions.PITCH, -1);
      rig.input.set(WalkingActions.WALK, 1);
      rig.run(0.5);
      useDoor(rig);
      Vector3d stood = place(rig);
      rig.run(1);
      assertEquals(0, stood.distance(place(rig)), 0.01);
      assertEquals(0, rig.world.get(rig.aircraft, Controls.PITCH));
      rig.input.set(FlyingActions.PITCH, 0);
      rig.input.set(WalkingActions.WALK, 0);

      rig.input.set(WalkingActions.RUN, 1);
      rig.input.set(FlyingActions.THROTTLE, 1);
      useDoor(rig);
      rig.run(1);
      assertFalse(onFoot(rig));
      assertEquals(0, rig.world.get(rig.aircraft, Controls.THROTTLE));
      rig.input.set(FlyingActions.THROTTLE, 0);
      hold(rig, FlyingActions.THROTTLE, 1);
      assertTrue(rig.world.get(rig.aircraft, Controls.THROTTLE) > 0.3);
    }
  }

  @Test
  void aMovingAircraftCannotBeLeft() {
    for (Start start : List.of(Start.parked(0, 0, 0), Start.aloft(0, 500, 0, 0))) {
      try (var rig = new Rig(Rig.PLAIN)) {
        rig.spawnPlayer(start);
        hold(rig, FlyingActions.THROTTLE, 4);
        useDoor(rig);
        assertEquals(rig.aircraft, player(rig));
      }
    }
  }

  @Test
  void theNearestAircraftIsTakenAndRestartReturnsFromAfar() {
    try (var rig = outside(Rig.PLAIN, Start.parked(0, 0, 0))) {
      long other =
          rig.world
              .resource(Fleet.class)
              .spawn(rig.world, Id.base("pipit"), Start.parked(6, 40, 0));
      rig.input.set(WalkingActions.RUN, 1);
      rig.input.set(WalkingActions.WALK, -1);
      rig.run(5.5);
      useDoor(rig);
      assertEquals(other, player(rig));

      useDoor(rig);
      rig.input.set(WalkingActions.WALK, 0);
      rig.input.set(WalkingActions.WALK, -1);
      rig.run(30);
      useDoor(rig);
      assertTrue(onFoot(rig), "nothing is in reach");
      rig.input.tap(FlyingActions.RESTART);
      rig.tick();
      assertEquals(other, player(rig));
    }
  }

  @Test
  void aCliffStopsThePilotAndDeepWaterIsSwum() {
    Terrain shore =
        Terrain.of(
            -200, -200, 100, (_, z) -> z < -30 ? 3 + 3 * (-30 - z) : Math.min(3, 9 - 0.3 * z));
    try (var rig = outside(Landscape.of(shore, Rig.FIELD), Start.parked(0, 0, 0))) {
      rig.input.set(WalkingActions.RUN, 1);
      hold(rig, WalkingActions.WALK, 12);
      assertTrue(place(rig).z < -22 && place(rig).y < 9, place(rig).toString());
      rig.input.set(WalkingActions.WALK, -1);
      rig.run(25);
      assertEquals(Stride.WATER, rig.world.get(player(rig), Walker.FOOTING));
      assertTrue(place(rig).z > 60);
      assertEquals(-Footing.WADING, place(rig).y, 1);
      rig.input.set(WalkingActions.WALK, 1);
      rig.run(20);
      assertEquals(Stride.GROUND, rig.world.get(player(rig), Walker.FOOTING));
    }
  }

  @Test
  void thePilotStandsStillOnTheMovingDeckAndGetsBackIn() {
    try (var rig = new Rig(Rig.island())) {
      spawnAt(rig, "skua", "carrier");
      useDoor(rig);
      rig.run(1);
      Vector3d start = place(rig);
      double apart = start.distance(rig.position());
      rig.input.tap(WalkingActions.JUMP);
      rig.run(60);
      assertTrue(start.distance(place(rig)) > 300, "the ship is under way");
      assertEquals(apart, place(rig).distance(rig.position()), 0.1);
      useDoor(rig);
      assertEquals(rig.aircraft, player(rig));
    }
  }

  @Test
  void thePilotStepsFromAMooredSeaplaneToTheJettyAndBack() {
    for (String type : List.of("teal", "pelican")) {
      try (var rig = new Rig(Rig.island())) {
        spawnAt(rig, type, "aloe-dock");
        useDoor(rig);
        rig.run(1);
        assertEquals(Stride.GROUND, rig.world.get(player(rig), Walker.FOOTING), type);
        assertTrue(place(rig).y > 0.3);
        useDoor(rig);
        assertEquals(rig.aircraft, player(rig));
      }
    }
  }

  @Test
  void inOpenWaterThePilotSwimsBesideTheFloatsAndNotThroughThem() {
    try (var rig = new Rig(Landscape.of(Terrain.flat(-20), Rig.FIELD))) {
      Id teal = Id.base("teal");
      rig.aircraft =
          rig.world.resource(Fleet.class).spawnPlayer(rig.world, teal, Start.parked(0, 0, 0));
      rig.run(3);
      useDoor(rig);
      Pontoon left = Airframe.of(Rig.CONTENT.aircraft().get(teal)).floats().getFirst();
      double edge = left.step().x() - left.beam() / 2;
      assertTrue(place(rig).x - rig.position().x < edge);
      rig.world.set(player(rig), Walker.VIEW, (float) Math.PI / 2);
      hold(rig, WalkingActions.WALK, 3);
      assertEquals(Stride.WATER, rig.world.get(player(rig), Walker.FOOTING));
      assertTrue(place(rig).x - rig.position().x < edge);
    }
  }

  private static void spawnAt(Rig rig, String type, String airport) {
    Start start = Start.atStand(Rig.island().airports().get(airport).stands().getFirst());
    rig.aircraft = rig.world.resource(Fleet.class).spawnPlayer(rig.world, Id.base(type), start);
    rig.run(3);
  }

  @Test
  void noRunEndsInsideABuilding() {
    Landscape world = Rig.island();
    try (var rig =
        outside(world, Start.onRunway(world.airports().get(Rig.ALOE).runways().getFirst()))) {
      rig.input.set(WalkingActions.RUN, 1);
      rig.input.set(WalkingActions.WALK, 1);
      var solids = rig.world.resource(SolidGrid.class);
      int tried = 0;
      for (int i = 0; i < world.buildings().size(); i += 250) {
        var mass = world.buildings().get(i).masses().getFirst();
        var start =
            new Vector3d(mass.x(), 0, mass.z() + Math.hypot(mass.width(), mass.length()) / 2 + 1);
        start.y = world.terrain().height(start.x, start.z);
        if (solids.sweep(new Vector3d(start).add(0, 1, 0), new Vector3d(), 0.6, 0) > 1) {
          tried++;
          rig.world.set(player(rig), Pose.POSITION, start);
          rig.world.set(player(rig), Walker.VIEW, 0);
          for (int step = 0; step < 30; step++) {
            rig.run(0.1);
            assertTrue(
                solids.sweep(place(rig).add(0, 0.85, 0), new Vector3d(), 0.1, 0) > 1,
                "inside at " + place(rig));
          }
        }
      }
      assertTrue(tried > 10);
    }
  }

  @Test
  void theCameraDucksUnderAHighWingAndRisesInTheOpen() {
    try (Rig rig = outside(Rig.PLAIN, Start.parked(0, 0, 0))) {
      Camera camera = rig.world.resource(Camera.class);
      rig.run(1);
      rig.world.present(1, 0);
      assertTrue(camera.position().y() - place(rig).y < 1.5, "in the wing");
      hold(rig, WalkingActions.WALK, 12);
      rig.world.present(1, 0);
      assertEquals(2.3, camera.position().y() - place(rig).y, 0.05);
    }
  }
}
