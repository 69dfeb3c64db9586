package fulmar.systems.outline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.body.BodyPlugin;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.FlightPlugin;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.present.PresentPlugin;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class OutlinePluginTest {
  private static final Prefab WALKER =
      Visible.showing(Prefab.named("test:walker"), -1).with(Player.PLAYER);

  private final World world = over(Rig.PLAIN);
  private final Fleet fleet = world.resource(Fleet.class);

  private static World over(Landscape landscape) {
    return new App()
        .add(new BodyPlugin())
        .add(new PresentPlugin())
        .add(new FlightPlugin(Rig.CONTENT, landscape))
        .add(new OutlinePlugin())
        .start();
  }

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void thePlayersAircraftIsOutlinedUntilThePlayerLeavesAndHighlightsNoOther() {
    long own = fleet.spawnPlayer(world, Rig.WREN, Start.parked(0, 0, 0));
    long other = parked(12);
    present();
    assertNotEquals(0, world.get(own, Visible.OUTLINE));
    assertEquals(0, world.get(other, Visible.OUTLINE));
    assertEquals(0, world.get(other, Visible.HIGHLIGHT));
    world.remove(own, Player.PLAYER);
    present();
    assertEquals(0, world.get(own, Visible.OUTLINE));
  }

  @Test
  void aWalkerSeesOnlyNearStoppedEmptyAircraftHighlighted() {
    long walker = world.spawn(WALKER);
    world.set(walker, Pose.POSITION, 0.0, 10.0, 0.0);
    long near = parked(8);
    long atTheEdge = parked(13.5);
    long far = parked(40);
    long rolling = parked(-8);
    world.set(rolling, Motion.VELOCITY, 0f, 0f, -3f);
    long flown = parked(5);
    world.add(flown, Autopilot.ENGAGED);
    present();
    assertNotEquals(0, world.get(walker, Visible.OUTLINE));
    assertEquals(255, opacity(near));
    assertTrue(opacity(atTheEdge) > 0 && opacity(atTheEdge) < 255, "it fades in");
    assertEquals(List.of(0, 0, 0), List.of(opacity(far), opacity(rolling), opacity(flown)));
    world.despawn(walker);
    present();
    assertEquals(0, opacity(near));
  }

  @Test
  void oneThatIsParkedOnAShipUnderWayIsHighlighted() {
    try (World sea = over(Rig.island())) {
      Start stand = Start.atStand(Rig.island().airports().get("carrier").stands().getFirst());
      long aircraft = sea.resource(Fleet.class).spawn(sea, Rig.WREN, stand);
      sea.set(sea.spawn(WALKER), Pose.POSITION, sea.get(aircraft, Pose.POSITION, new Vector3d()));
      sea.present(1 / 60f, 1);
      assertTrue(sea.get(aircraft, Motion.VELOCITY, new Vector3f()).length() > 2);
      assertEquals(255, sea.get(aircraft, Visible.HIGHLIGHT) & 0xff);
    }
  }

  @Test
  void anotherPluginsColoursAreLeftAlone() {
    world.add(parked(0), Player.PLAYER);
    long marked = parked(50);
    world.set(marked, Visible.OUTLINE, 0x11223344);
    world.set(marked, Visible.HIGHLIGHT, 0x55667788);
    present();
    assertEquals(0x11223344, world.get(marked, Visible.OUTLINE));
    assertEquals(0x55667788, world.get(marked, Visible.HIGHLIGHT));
  }

  private long parked(double x) {
    return fleet.spawn(world, Rig.WREN, Start.parked(x, 0, 0));
  }

  private int opacity(long aircraft) {
    return world.get(aircraft, Visible.HIGHLIGHT) & 0xff;
  }

  private void present() {
    world.present(1 / 60f, 1);
  }
}
