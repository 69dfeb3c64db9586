package fulmar.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.aircraft.loft.Loft;
import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Image;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import fulmar.render.internal.pass.mesh.MeshPass;
import fulmar.render.internal.pass.mesh.OutlinePass;
import fulmar.render.internal.pass.sky.SkyPass;
import java.util.List;
import org.joml.Matrix4f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The camera looks north from the origin. The outline is the only magenta in the scene. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OutlineTest {
  private static final int SIZE = 128;
  private static final int MAGENTA = 0xff00ffff;
  private static final int CUBE = 0;
  private static final int RING = 1;
  private static final int WREN = 2;

  private Studio studio;

  @BeforeAll
  void open() {
    Mesh cube = new MeshBuilder().box(-1, -1, -1, 1, 1, 1).build();
    Mesh hoop = new MeshBuilder().torus(1, 0.3f, 32, 8).build();
    List<Model> models =
        List.of(
            Model.of("cube", cube, Material.matte(Color.grey(0.2f))),
            Model.of("ring", hoop, Material.glow(Color.WHITE, 0.5f)),
            Loft.model(Content.load(Mods.base()).aircraft().get("wren")));
    studio =
        Studio.with(
            Studio.options(Quality.LOW).withMsaa(4),
            Scenery.empty().withModels(models),
            SIZE,
            SIZE,
            setup -> List.of(new SkyPass(setup), new MeshPass(setup), new OutlinePass(setup)));
    studio.frame.post.bloom = 0;
  }

  @AfterAll
  void close() {
    studio.close();
  }

  @BeforeEach
  void lookNorth() {
    studio.frame.clear();
    studio.renderer.resize(SIZE, SIZE);
    studio.camera(0, 100, 0, 0, 0).sun(150, 45);
  }

  @Test
  void anAircraftThatHidesOnlyItselfHasNoOutline() {
    for (float yaw : new float[] {0, 1.3f, 2.5f}) {
      studio.frame.clear();
      assertUnchangedByAnOutline(add(WREN, at(0, 0, -13).rotateX(0.2f).rotateY(yaw)));
    }
  }

  @Test
  void theOutlineShowsJustWhereAWallHidesTheAircraft() {
    studio.frame.meshes.setOutline(add(WREN, at(0, 0, -14).rotateX(0.5f)), MAGENTA);
    add(CUBE, at(-10, 0, -5).scale(10, 10, 0.1f));
    Image picture = studio.capture();
    assertTrue(
        inked(picture, 0, SIZE / 2) > 120, "behind the wall: " + inked(picture, 0, SIZE / 2));
    assertEquals(0, inked(picture, SIZE / 2, SIZE));
  }

  @Test
  void groundThatAWheelHasSunkIntoAndGrassRoundItHideNothing() {
    studio.camera(0, 100, 0, 0, -12);
    int wren = add(WREN, at(0, -2.5f, -13));
    float ground = -2.5f + lowestPointOfTheWren() + 0.03f;
    add(CUBE, at(0, ground - 1, -13).scale(40, 1, 40));
    for (int tuft = 0; tuft < 4; tuft++) {
      add(CUBE, at(0, ground, -12.5f + 0.6f * tuft).scale(3, 0.4f, 0.01f));
    }
    assertUnchangedByAnOutline(wren);
  }

  private static float lowestPointOfTheWren() {
    float lowest = 0;
    for (Part part : Loft.model(Content.load(Mods.base()).aircraft().get("wren")).parts()) {
      for (int y = 1; y < part.mesh().positions().length; y += 3) {
        lowest = Math.min(lowest, part.mesh().positions()[y]);
      }
    }
    return lowest;
  }

  @Test
  void aPassingRingOrAWireHidesNothing() {
    add(RING, at(0, -1, -4));
    assertUnchangedByAnOutline(add(WREN, at(0, 0, -14).rotateX(0.5f)));
    studio.frame.clear();
    add(CUBE, at(1.3f, 0, -5).scale(0.04f, 10, 0.01f));
    assertUnchangedByAnOutline(add(WREN, at(0, 0, -14).rotateX(0.5f)));
  }

  @Test
  void aHighlightShowsInPlainViewAndLeavesTheAircraftItselfAlone() {
    int wren = add(WREN, at(0, 0, -14).rotateX(0.5f));
    Image plain = studio.capture();
    studio.frame.meshes.setHighlight(wren, MAGENTA);
    Image lit = studio.capture();
    assertEquals(0, inked(plain, 0, SIZE));
    assertTrue(inked(lit, 0, SIZE / 2) > 120 && inked(lit, SIZE / 2, SIZE) > 120);
    assertEquals(Pixels.level(plain, SIZE / 2, SIZE / 2), Pixels.level(lit, SIZE / 2, SIZE / 2));
  }

  @Test
  void theBandIsClosedAtHardEdgesAndAsWideFarAsNear() {
    // At this height the band is 3 pixels wide.
    studio.renderer.resize(256, 1140);
    for (float distance : new float[] {17, 70}) {
      for (float turn : new float[] {0, 0.6f}) {
        studio.frame.clear();
        int cube = add(CUBE, at(0, 0, -distance).rotateY(turn).rotateX(turn));
        Image plain = studio.capture();
        studio.frame.meshes.setHighlight(cube, MAGENTA);
        Image lit = studio.capture();
        // Rays from the middle all cross it, and none at so low an angle as to double its width.
        for (int ray = 0; ray < 72; ray++) {
          double crossed = crossed(plain, lit, Math.TAU * ray / 72);
          assertTrue(crossed > 2.2 && crossed < 5.5, crossed + " pixels on ray " + ray);
        }
      }
    }
  }

  /** Returns the length of a ray from the middle along which two pictures differ. */
  private static double crossed(Image plain, Image lit, double angle) {
    double length = 0;
    double middle = plain.width() / 2.0;
    for (double out = 0; out < middle - 1; out += 0.1) {
      int x = (int) (middle + out * Math.cos(angle));
      int y = (int) (plain.height() / 2.0 + out * Math.sin(angle));
      length += magenta(lit, x, y) > magenta(plain, x, y) + 50 ? 0.1 : 0;
    }
    return length;
  }

  private void assertUnchangedByAnOutline(int instance) {
    Image plain = studio.capture();
    studio.frame.meshes.setOutline(instance, MAGENTA);
    assertEquals(0, Pixels.largestDifference(plain, studio.capture()));
  }

  private static int inked(Image picture, int left, int right) {
    int count = 0;
    for (int y = 0; y < picture.height(); y++) {
      for (int x = left; x < right; x++) {
        count += magenta(picture, x, y) > 60 ? 1 : 0;
      }
    }
    return count;
  }

  private static int magenta(Image picture, int x, int y) {
    return Math.min(picture.get(x, y, 0), picture.get(x, y, 2)) - picture.get(x, y, 1);
  }

  private static Matrix4f at(float x, float y, float z) {
    return new Matrix4f().translation(x, y, z);
  }

  private int add(int model, Matrix4f matrix) {
    return studio.frame.meshes.add(model, matrix);
  }
}
