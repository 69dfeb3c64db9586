package fulmar.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.loft.Loft;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Image;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import fulmar.render.frame.ShadowFocus;
import fulmar.render.internal.pass.mesh.MeshPass;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The trainer, and the same at six times the size for a wide-body, facing north on level ground.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ShadowTest {
  private static final int SIZE = 128;
  private static final int MIDDLE = SIZE / 2;
  private static final int WREN = 0;
  private static final int SLAB = 1;

  private final AircraftSpec wren = Content.load(Mods.base()).aircraft().get("wren");
  private final Vector3fc wheel = Airframe.of(wren).wheels().get(2).contact();
  private final Scenery scenery =
      Scenery.empty()
          .withModels(
              List.of(
                  Loft.model(wren),
                  Model.of(
                      "slab",
                      new MeshBuilder().box(-1, -0.1f, -1, 1, 0, 1).build(),
                      Material.matte(Color.grey(0.12f)))));
  private final Studio studio = Studio.open(Quality.HIGH, 1, scenery, SIZE, SIZE, MeshPass::new);

  @AfterAll
  void close() {
    studio.close();
  }

  @Test
  void aParkedAircraftShadesARunway() {
    var runway = new Runway(500, 900, 0, 800, 45, 20, Surface.ASPHALT);
    var airport =
        new Airport(
            Id.base("test"),
            Airport.Kind.AIRPORT,
            Id.base("test"),
            List.of(runway),
            Airport.Side.LEFT,
            List.of());
    var land = Landscape.of(Terrain.of(0, 0, 128, (_, _) -> 20), airport);
    try (var field = Studio.open(Quality.LOW, 1, scenery.withLandscape(land), SIZE, SIZE)) {
      var place = new Vector3d(510, 20, 500);
      lookDown(field.sun(180, 30), new Vector3d(place).add(0, 0, -3), 14, 16);
      stand(field, place, 1);
      Image shaded = field.capture();
      field.renderer.show("shadows", false);
      Image bare = field.capture();
      int darkened = 0;
      for (int i = 0; i < SIZE * SIZE; i++) {
        double lit = Pixels.level(bare, i % SIZE, i / SIZE);
        darkened += Pixels.level(shaded, i % SIZE, i / SIZE) < 0.75 * lit ? 1 : 0;
      }
      // The wing's shadow, and what shows of the fuselage's and the tail's.
      assertEquals(1.25, darkened * Math.pow(16.0 / SIZE, 2) / wren.wingArea(), 0.3);
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {1, 6})
  void theWingsShadowIsCrispButNotJagged(float scale) {
    lookDown(studio.sun(180, 30), new Vector3d(3, 0, -3.5).mul(scale), 14 * scale, 3 * scale);
    Image picture = onTheGround(new Vector3d(), scale);
    double lit = Pixels.level(picture, MIDDLE, 0);
    int dark = 0;
    int between = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
      double share = Pixels.level(picture, i % SIZE, i / SIZE) / lit;
      dark += share < 0.6 ? 1 : 0;
      between += share >= 0.6 && share < 0.93 ? 1 : 0;
    }
    assertEquals(wren.wingArea() / wren.span(), 3.0 * dark / (SIZE * SIZE), 0.3, "the chord");
    // Two edges and a strut cross the picture, whose pixels are a 470th of the span.
    assertTrue(between > SIZE / 2 && between < 5 * SIZE, between + " pixels of penumbra");
  }

  @ParameterizedTest
  @CsvSource({"1, 8", "1, 35", "6, 8", "6, 35"})
  void theShadowIsJoinedToTheWheels(float scale, double elevation) {
    // Under the wing's tip, with the sun ahead and to the left, only the wheel shades these points.
    studio.sun(270, elevation);
    var beside = new Vector3d(wheel.x() + 0.13, 0, wheel.z()).mul(scale);
    studio.camera(beside.x + scale, scale, beside.z, 270, -45).frame.view(0).verticalFov = 0.05f;
    double joined = Pixels.level(onTheGround(new Vector3d(), scale), MIDDLE, MIDDLE);
    studio.renderer.show("shadows", false);
    double lit = Pixels.level(studio.capture(), MIDDLE, MIDDLE);
    studio.renderer.show("shadows", true);
    assertTrue(joined < 0.8 * lit, joined + " beside the tyre, against " + lit);
  }

  @Test
  void theShadowIsStillOnTheGroundFromAHundredMetresUp() {
    // The chase camera looks down past the aircraft, with the sun behind it.
    studio.sun(180, 40).camera(0, 106, 12, 0, -39).frame.view(0).verticalFov = 0.15f;
    Image picture = onTheGround(new Vector3d(0, 100, 0), 1);
    studio.frame.clear();
    slab(0, 2000);
    double lit = Pixels.level(studio.capture(), MIDDLE, MIDDLE);
    assertTrue(
        Pixels.count(picture, 0, 0.8 * lit) > 150, Pixels.count(picture, 0, 0.8 * lit) + " pixels");
  }

  @ParameterizedTest
  @ValueSource(doubles = {2, 10, 45, 89})
  void groundDoesNotShadeItselfInAnyCascade(double elevation) {
    lookAcrossTheCascades(elevation);
    Image shaded = studio.capture();
    studio.renderer.show("shadows", false);
    Image bare = studio.capture();
    studio.renderer.show("shadows", true);
    assertTrue(Pixels.largestDifference(shaded, bare) <= 2);
  }

  @Test
  void noLightLeaksUnderARoofWhereCascadesMeet() {
    lookAcrossTheCascades(50);
    Image open = studio.capture();
    slab(8, 2000);
    Image roofed = studio.capture();
    // The rows run from 600 m away to 7 m.
    for (int y = MIDDLE + 1; y < SIZE; y++) {
      for (int x = 0; x < SIZE; x += 9) {
        assertTrue(Pixels.level(roofed, x, y) < 0.75 * Pixels.level(open, x, y), "row " + y);
        assertTrue(
            y < MIDDLE + 6
                || Math.abs(Pixels.level(roofed, x, y) - Pixels.level(roofed, x, y - 1)) < 5,
            "row " + y);
      }
    }
  }

  private void lookAcrossTheCascades(double elevation) {
    studio.sun(130, elevation).camera(0, 4, 0, 0, 0).frame.view(0).verticalFov = 1;
    studio.frame.clear();
    studio.frame.shadowFocus.radius = 0;
    slab(0, 2000);
  }

  private static void lookDown(Studio in, Vector3dc at, double height, double width) {
    in.camera(at.x(), at.y() + height, at.z(), 0, -90);
    in.frame.view(0).verticalFov = (float) (2 * Math.atan(width / 2 / height));
  }

  private Image onTheGround(Vector3dc place, float scale) {
    studio.frame.clear();
    slab(0, 2000);
    stand(studio, place, scale);
    return studio.capture();
  }

  private void slab(double height, float halfSide) {
    var at = new Vector3f().set(new Vector3d(0, height, 0).sub(studio.frame.camera));
    studio.frame.meshes.add(SLAB, new Matrix4f().translation(at).scale(halfSide, 1, halfSide));
  }

  /** Stands the aircraft's main wheels at a place, and makes it the focus. */
  private void stand(Studio in, Vector3dc place, float scale) {
    ShadowFocus focus = in.frame.shadowFocus;
    focus.centre.set(new Vector3d(place).sub(0, wheel.y() * scale, 0).sub(in.frame.camera));
    focus.radius = (float) (0.55 * wren.span() * scale);
    in.frame.meshes.add(WREN, new Matrix4f().translation(focus.centre).scale(scale));
  }
}
