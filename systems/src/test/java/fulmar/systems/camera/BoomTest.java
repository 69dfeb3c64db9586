package fulmar.systems.camera;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.structures.Box;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.ecs.App;
import fulmar.systems.present.Camera;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class BoomTest {
  private static final float LENGTH = 14;
  private static final float FRAME = 1f / 60;

  private static final SolidGrid NOTHING = new SolidGrid(List.of(), List.of());
  private final Camera camera = Camera.of(new App());

  private void assertInView(Vector3dc body) {
    Vector3f seen =
        camera
            .orientation()
            .transformInverse(new Vector3f().set(new Vector3d(body).sub(camera.position())));
    assertTrue(
        seen.angle(new Vector3f(0, 0, -1)) < camera.verticalFov() / 2, "the body is at " + seen);
  }

  @Test
  void theCameraStaysOutOfABuildingAndThenEasesBack() {
    var hangar = new Box(0, 18, 0, 20, 20, 0, 200);
    Boom boom = new Boom(Terrain.flat(0), new SolidGrid(List.of(hangar), List.of()));
    Vector3d body = new Vector3d(0, 100, 0);
    boom.follow(body, new Quaternionf(), LENGTH, 0, FRAME, camera);
    assertEquals(7.5, camera.position().z(), 0.2);
    assertInView(body);

    double behind = camera.position().z();
    for (int frame = 0; frame < 240; frame++) {
      boom.follow(body.sub(0, 0, 1), new Quaternionf(), LENGTH, 0, FRAME, camera);
      assertEquals(behind, camera.position().z() - body.z, 0.3);
      behind = camera.position().z() - body.z;
    }
    assertEquals(LENGTH, behind, 0.01);
  }

  @Test
  void theCameraDrawsBackFromAWreckToShowItsSmokeAndReturnsWithARestart() {
    Boom boom = new Boom(Terrain.flat(0), NOTHING);
    Vector3d wreck = new Vector3d(0, 1, 0);
    boom.follow(wreck, new Quaternionf().rotationY(1).rotateX(-1.5f), LENGTH, 0, FRAME, camera);
    for (int frame = 0; frame < 240; frame++) {
      boom.watch(wreck, LENGTH, 0, FRAME, camera);
      assertInView(wreck);
    }
    assertInView(new Vector3d(0, 22, 0));
    assertEquals(1, Math.atan2(camera.position().x(), camera.position().z()), 0.01, "the heading");

    boom.follow(new Vector3d(0, 100, 900), new Quaternionf(), LENGTH, 0, FRAME, camera);
    assertEquals(900 + LENGTH, camera.position().z(), 1e-3);
  }

  @Test
  void aPostBesideTheArmDoesNotMoveTheCamera() {
    var post = new Box(0.4, 8, 0, 0.2, 0.2, 0, 200);
    Boom boom = new Boom(Terrain.flat(0), new SolidGrid(List.of(post), List.of()));
    boom.follow(new Vector3d(0, 100, 0), new Quaternionf(), LENGTH, 0, FRAME, camera);
    assertEquals(LENGTH, camera.position().z(), 1e-3);
  }

  @Test
  void theCameraStartsBehindAndAboveAndJumpsWithATeleport() {
    Boom boom = new Boom(Terrain.flat(0), NOTHING);
    boom.follow(new Vector3d(0, 100, 0), new Quaternionf(), LENGTH, 0, FRAME, camera);
    assertEquals(LENGTH, camera.position().z(), 1e-3);
    assertTrue(camera.position().y() > 102);
    boom.follow(
        new Vector3d(5000, 100, 0),
        new Quaternionf().rotateY((float) -Math.PI / 2),
        LENGTH,
        0,
        FRAME,
        camera);
    assertEquals(5000 - LENGTH, camera.position().x(), 1e-3);
  }

  @Test
  void throughLoopsAndRollsNearTheGroundTheCameraStaysAboveItMovesSmoothlyAndSeesTheBody() {
    for (Vector3f axis :
        List.of(new Vector3f(1, 0, 0), new Vector3f(0, 0, 1), new Vector3f(0.6f, 0, 0.8f))) {
      Boom boom = new Boom(Terrain.flat(10), NOTHING);
      Vector3d body = new Vector3d(0, 13, 0);
      Quaternionf last = null;
      for (int frame = 0; frame < 800; frame++) {
        boom.follow(
            body, new Quaternionf().rotateAxis(frame * FRAME, axis), LENGTH, 0, FRAME, camera);
        assertTrue(camera.position().y() > 11);
        assertInView(body);
        assertTrue(
            last == null
                || Math.abs(last.dot(new Quaternionf(camera.orientation())))
                    > Math.cos(Math.toRadians(10) / 2),
            "frame " + frame);
        last = new Quaternionf(camera.orientation());
      }
    }
  }
}
