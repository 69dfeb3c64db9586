package fulmar.systems.camera;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Id;
import fulmar.assets.structures.Box;
import fulmar.assets.structures.Prop;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.world.Landscape;
import fulmar.systems.body.Motion;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Rig;
import fulmar.systems.photo.PhotoActions;
import fulmar.systems.present.Action;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Pointer;
import fulmar.systems.present.Session;
import fulmar.systems.sea.Sea;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.weather.Weather;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CamerasTest {
  private static final Vector3dc ALOFT = new Vector3d(0, 300, 0);

  @Test
  void theKeyGoesRoundTheCamerasAndEachShowsEveryAircraft() {
    try (var studio = new Studio(Rig.PLAIN, "wren")) {
      for (Id type : Rig.CONTENT.aircraft().ids()) {
        studio.board(type.name());
        for (Cameras.View view : Cameras.View.values()) {
          studio.frames(1);
          assertEquals(view, studio.cameras.view());
          assertEquals(view == Cameras.View.COCKPIT, studio.camera.indoors(), type + " " + view);
          if (view != Cameras.View.COCKPIT) {
            studio.assertInView(ALOFT);
            double span = Rig.CONTENT.aircraft().get(type).span();
            double high =
                2
                    * ALOFT.distance(studio.camera.position())
                    * Math.tan(studio.camera.verticalFov() / 2);
            assertTrue(
                span > high / 12 && span < 1.3 * high, type + " " + view + " " + span / high);
          }
          studio.input.tap(CameraActions.NEXT);
        }
      }
    }
  }

  @Test
  void comfortModeNeitherRollsNorShakesNorZoomsThroughAFullRoll() {
    try (var studio = new Studio(Rig.PLAIN, "swift")) {
      for (Cameras.View view : Cameras.View.values()) {
        studio.cameras.setView(view);
        studio.world.resource(Settings.class).set(GameSettings.COMFORT_CAMERA, true);
        assertEquals(0, roll(studio), 1e-4, view.id());
      }
      studio.world.resource(Settings.class).set(GameSettings.COMFORT_CAMERA, false);
      for (Cameras.View view : List.of(Cameras.View.CHASE, Cameras.View.COCKPIT)) {
        studio.cameras.setView(view);
        assertTrue(roll(studio) > 0.1, view + " follows the bank without comfort mode");
      }
    }
  }

  /** Rolls while stalled and gaining speed. Returns the worst tilt, tremor or zoom, in radians. */
  private static double roll(Studio studio) {
    studio.pose(ALOFT, new Quaternionf());
    studio.frames(2);
    float fov = studio.camera.verticalFov();
    Vector3f ahead = studio.axis(0, 0, -1);
    studio.world.set(studio.aircraft, Instruments.STALL_WARNING, 1);
    double worst = 0;
    for (int frame = 0; frame <= 120; frame++) {
      studio.world.set(studio.aircraft, Motion.VELOCITY, 0, 0, -30 - frame);
      studio.pose(ALOFT, new Quaternionf().rotationZ((float) (Math.TAU * frame / 120)));
      studio.frames(1);
      worst = Math.max(worst, Math.abs(studio.axis(1, 0, 0).y));
      worst = Math.max(worst, studio.axis(0, 0, -1).distance(ahead));
      worst = Math.max(worst, Math.abs(studio.camera.verticalFov() - fov));
      assertTrue(
          !studio.world.resource(Settings.class).get(GameSettings.COMFORT_CAMERA)
              || studio.axis(0, 1, 0).y > 0);
    }
    return worst;
  }

  @Test
  void aGlanceSpringsBackAndAnOrbitStays() {
    try (var studio = new Studio(Rig.PLAIN, "wren")) {
      studio.cameras.setView(Cameras.View.COCKPIT);
      studio.input.set(CameraActions.LOOK_ACROSS, 1);
      studio.frames(60);
      assertTrue(studio.axis(0, 0, -1).x > 0.8, "it looks right, which is east");
      studio.input.set(CameraActions.LOOK_ACROSS, 0);
      studio.frames(90);
      assertEquals(0, studio.axis(0, 0, -1).x, 0.01);

      Pointer mouse = studio.input.pointer();
      mouse.move(-200, 0);
      studio.frames(1);
      assertEquals(0, studio.axis(0, 0, -1).x, 0.01, "no button is down");
      mouse.setDown(true);
      mouse.move(-200, 0);
      studio.frames(60);
      assertEquals(-Math.sin(1), studio.axis(0, 0, -1).x, 0.02);

      studio.cameras.setView(Cameras.View.ORBIT);
      studio.frames(1);
      Vector3f before = studio.axis(1, 0, 0);
      mouse.move(200, 0);
      mouse.setDown(false);
      studio.pose(ALOFT, new Quaternionf().rotationY(2));
      studio.frames(90);
      assertEquals(1, studio.axis(1, 0, 0).angle(before), 0.01);
      studio.assertInView(ALOFT);
    }
  }

  @Test
  void thePhotoCameraHoldsTheFlightHidesTheHudAndMovesRollsAndZooms() {
    try (var studio = new Studio(Rig.PLAIN, "wren")) {
      studio.frames(1);
      Canvas canvas = studio.world.resource(Canvas.class);
      Session session = studio.world.resource(Session.class);
      var start = new Vector3d(studio.camera.position());
      float fov = studio.camera.verticalFov();
      assertTrue(canvas.markCount() > 10);

      studio.input.tap(PhotoActions.PHOTO);
      studio.frames(1);
      studio.input.tap(PhotoActions.PANEL);
      studio.frames(400);
      assertTrue(session.frozen());
      assertEquals(0, canvas.markCount());
      assertEquals(0, start.distance(studio.camera.position()), 1e-3);

      studio.input.set(PhotoActions.AHEAD, 1);
      studio.input.set(PhotoActions.ROLL, 1);
      studio.input.tap(PhotoActions.PANEL);
      studio.input.set(PhotoActions.ADJUST, -1);
      studio.frames(75);
      assertTrue(studio.camera.position().z() < start.z - 2);
      assertTrue(studio.axis(1, 0, 0).y < -0.5, "its right side is down");
      assertTrue(studio.camera.verticalFov() < fov / 2);

      studio.input.tap(PhotoActions.PHOTO);
      studio.frames(2);
      assertFalse(session.frozen());
      assertEquals(0, start.distance(studio.camera.position()), 1e-3);
    }
  }

  /** Aircraft are thrown about low over towns, airports and the carrier, in a storm's waves. */
  @Test
  void noCameraEntersTheGroundTheSeaOrABuilding() {
    Landscape land = Rig.island();
    List<Vector2d> places = new ArrayList<>();
    land.airports()
        .values()
        .forEach(
            field ->
                places.add(
                    new Vector2d(field.runways().getFirst().x(), field.runways().getFirst().z())));
    Prop carrier = land.ships().getFirst().props().getLast();
    var hull = new SolidGrid(List.of(), land.ships().getFirst().props());
    var random = new SplittableRandom(6);
    for (int i = 0; i < 24; i++) {
      Box box =
          land.buildings().get(random.nextInt(land.buildings().size())).blocks().getFirst().box();
      places.add(
          i % 4 == 0 ? new Vector2d(carrier.x(), carrier.z()) : new Vector2d(box.x(), box.z()));
    }
    try (var studio = new Studio(land, "wren")) {
      studio.world.resource(Weather.class).set(Rig.CONTENT.weather().get("storm"));
      studio.world.tick();
      SolidGrid solids = studio.world.resource(SolidGrid.class);
      Sea sea = studio.world.resource(Sea.class);
      List<Id> types = Rig.CONTENT.aircraft().ids();
      for (Vector2d place : places) {
        studio.board(types.get(random.nextInt(types.size())).name());
        var at =
            new Vector3d(
                place.x + random.nextDouble(-25, 25), 0, place.y + random.nextDouble(-25, 25));
        at.y = Math.max(0, land.terrain().height(at.x, at.z)) + random.nextDouble(0.5, 6);
        while (touches(solids, at, 2) || touches(hull, at, 2)) {
          at.y += 1;
        }
        studio
            .world
            .resource(Settings.class)
            .set(GameSettings.COMFORT_CAMERA, random.nextInt(4) == 0);
        var turn = new Quaternionf();
        for (int shot = 0; shot < 6; shot++) {
          boolean photo = shot == 5;
          studio.cameras.setView(List.of(Cameras.View.values()).get(shot % 5));
          studio.frames(1);
          if (photo) {
            studio.input.tap(PhotoActions.PHOTO);
          }
          for (int frame = 0; frame < (photo ? 240 : 40); frame++) {
            if (frame % 40 == 0) {
              for (Action axis :
                  List.of(
                      CameraActions.LOOK_ACROSS,
                      CameraActions.LOOK_UP,
                      PhotoActions.AHEAD,
                      PhotoActions.ASIDE)) {
                studio.input.set(axis, random.nextFloat(-1, 1));
              }
              studio.input.set(PhotoActions.RISE, -0.5f);
              turn.rotationYXZ(
                  random.nextFloat(7), random.nextFloat(-1.5f, 1.5f), random.nextFloat(7));
            }
            studio.pose(at, turn);
            studio.frames(1);
            Vector3dc eye = studio.camera.position();
            Supplier<String> where = () -> (photo ? "photo" : studio.cameras.view()) + " at " + eye;
            assertTrue(eye.y() > land.terrain().height(eye.x(), eye.z()) + 0.05, where);
            assertTrue(eye.y() > sea.height(eye.x(), eye.z(), 0) + 0.05, where);
            assertFalse(touches(solids, eye, 0.04) || touches(hull, eye, 0.04), where);
          }
        }
        studio.input.tap(PhotoActions.PHOTO);
      }
    }
  }

  private static boolean touches(SolidGrid grid, Vector3dc point, double radius) {
    return grid.sweep(point, new Vector3d(), radius, 0) != SolidGrid.MISS;
  }

  @Test
  void noCameraAllocatesOnceWarm() {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    try (var studio = new Studio(Rig.PLAIN, "heron")) {
      studio.input.set(CameraActions.LOOK_ACROSS, 0.4f);

      for (Cameras.View view : Cameras.View.values()) {
        studio.cameras.setView(view);
        studio.frames(300);
        long before = threads.getCurrentThreadAllocatedBytes();
        studio.frames(1000);
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;
        assertEquals(0, bytes / 1000, view.id() + ": bytes a frame");
      }
    }
  }

  @Test
  void theTowerCameraStandsAtTheNearestTowerOrOnTheCarrier() {
    Landscape land = Rig.island();
    List<Prop> posts = new ArrayList<>(land.ships().getFirst().props().subList(1, 2));
    land.props().stream().filter(prop -> prop.model().name().equals("tower")).forEach(posts::add);
    assertTrue(posts.size() > 3);
    try (var studio = new Studio(land, "wren")) {
      studio.cameras.setView(Cameras.View.TOWER);
      for (Prop post : posts) {
        var at = new Vector3d(post.x() + 60, post.y() + 120, post.z());
        studio.pose(at, new Quaternionf());
        studio.frames(1);
        Vector3dc eye = studio.camera.position();
        assertTrue(
            Vector2d.distance(eye.x(), eye.z(), post.x(), post.z()) < 20, eye + " for " + at);
        studio.assertInView(at);
      }
    }
  }
}
