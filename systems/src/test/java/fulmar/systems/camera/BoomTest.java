package fulmar.systems.camera;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.structures.Box;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.vessels.SeaRoute;
import fulmar.assets.vessels.VesselKind;
import fulmar.assets.world.Landscape;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Rig;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class BoomTest {
  /** The wren's arm. */
  private static final double LENGTH = 1.25 * Rig.CONTENT.aircraft().get(Rig.WREN).span();

  private static Studio beside(Box... boxes) {
    var mesh = new MeshBuilder();
    List<Prop> props = new ArrayList<>();
    for (Box box : boxes) {
      float half = (float) box.width() / 2;
      mesh.box(-half, 0, -half, half, 200, half);
      Model model = Model.of("block", mesh.build(), Material.rubber());
      props.add(new Prop(model, box.x(), 0, box.z(), 0));
    }
    return new Studio(Rig.PLAIN.withProps(props), "wren");
  }

  private static void follow(Studio studio, Vector3dc body, Quaternionfc orientation) {
    studio.pose(body, orientation);
    studio.frames(1);
  }

  @Test
  void theCameraStaysOutOfABuildingAndThenEasesBack() {
    try (Studio studio = beside(new Box(0, 18, 0, 20, 20, 0, 200))) {
      Vector3d body = new Vector3d(0, 100, 0);
      follow(studio, body, new Quaternionf());
      assertEquals(7.5, studio.camera.position().z(), 0.2);
      studio.assertInView(body);

      double behind = studio.camera.position().z();
      for (int frame = 0; frame < 240; frame++) {
        follow(studio, body.sub(0, 0, 1), new Quaternionf());
        assertEquals(behind, studio.camera.position().z() - body.z, 0.3);
        behind = studio.camera.position().z() - body.z;
      }
      assertEquals(LENGTH, behind, 0.01);
    }
  }

  @Test
  void theCameraDrawsBackFromAWreckToShowItsSmokeAndReturnsWithARestart() {
    try (Studio studio = beside()) {
      Vector3d wreck = new Vector3d(0, 11, 0);
      follow(studio, wreck, new Quaternionf().rotationY(1).rotateX(-1.5f));
      studio.world.add(studio.aircraft, Aircraft.CRASHED);
      for (int frame = 0; frame < 240; frame++) {
        studio.frames(1);
        studio.assertInView(wreck);
      }
      studio.assertInView(new Vector3d(0, 32, 0));
      Vector3dc eye = studio.camera.position();
      assertEquals(1, Math.atan2(eye.x(), eye.z()), 0.01, "the heading");

      studio.world.remove(studio.aircraft, Aircraft.CRASHED);
      follow(studio, new Vector3d(0, 100, 900), new Quaternionf());
      assertEquals(900 + LENGTH, eye.z(), 1e-3);
    }
  }

  @Test
  void theCameraStaysOutOfAFerry() {
    SeaRoute route = Rig.CONTENT.seaRoutes().get("island-ferry");
    double along = route.vessels().getFirst().start();
    Vector2d ahead = route.direction(along, new Vector2d());
    var ferry = new Vector3d(route.x(along), 0, route.z(along));
    var abeam = new Vector3d(-ahead.y, 0, ahead.x);
    double side = VesselKind.FERRY.beam() / 2;
    try (var studio = new Studio(Landscape.of(Terrain.flat(-50)), "wren")) {
      var away = new Quaternionf().rotationY((float) Math.atan2(-abeam.x, -abeam.z));
      follow(studio, new Vector3d(ferry).fma(side + LENGTH / 2, abeam).add(0, 4, 0), away);

      Vector3d eye = new Vector3d(studio.camera.position()).sub(ferry);
      assertTrue(eye.dot(abeam) > side && eye.y < 12, eye::toString);
    }
  }

  @Test
  void aPostBesideTheArmDoesNotMoveTheCamera() {
    try (Studio studio = beside(new Box(0.4, 8, 0, 0.2, 0.2, 0, 200))) {
      follow(studio, new Vector3d(0, 100, 0), new Quaternionf());
      assertEquals(LENGTH, studio.camera.position().z(), 1e-3);
    }
  }

  @Test
  void theCameraStartsBehindAndAboveAndJumpsWithATeleport() {
    try (Studio studio = beside()) {
      follow(studio, new Vector3d(0, 100, 0), new Quaternionf());
      assertEquals(LENGTH, studio.camera.position().z(), 1e-3);
      assertTrue(studio.camera.position().y() > 102);
      follow(studio, new Vector3d(5000, 100, 0), new Quaternionf().rotateY((float) -Math.PI / 2));
      assertEquals(5000 - LENGTH, studio.camera.position().x(), 1e-3);
    }
  }

  @Test
  void throughLoopsAndRollsNearTheGroundTheCameraStaysAboveItMovesSmoothlyAndSeesTheBody() {
    for (Vector3f axis :
        List.of(new Vector3f(1, 0, 0), new Vector3f(0, 0, 1), new Vector3f(0.6f, 0, 0.8f))) {
      try (Studio studio = beside()) {
        Vector3d body = new Vector3d(0, 13, 0);
        Quaternionf last = null;
        for (int frame = 0; frame < 800; frame++) {
          follow(studio, body, new Quaternionf().rotateAxis(frame * Studio.FRAME, axis));
          assertTrue(studio.camera.position().y() > 11);
          studio.assertInView(body);
          var now = new Quaternionf(studio.camera.orientation());
          assertTrue(
              last == null || Math.abs(last.dot(now)) > Math.cos(Math.toRadians(10) / 2),
              "frame " + frame);
          last = now;
        }
      }
    }
  }
}
