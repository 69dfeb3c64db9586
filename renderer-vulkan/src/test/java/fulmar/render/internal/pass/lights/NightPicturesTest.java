package fulmar.render.internal.pass.lights;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Image;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.night.Illumination;
import fulmar.assets.night.LampPost;
import fulmar.assets.roads.Road;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.render.Studio;
import fulmar.render.frame.LightList;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** A street that runs east, under a plain grey plate that shows what its lamps do. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class NightPicturesTest {
  private static final int SIZE = 64;
  private static final int MIDDLE = SIZE / 2;
  private static final double PLAIN = 20;
  private static final double STREET = 500;

  /**
   * East and south of the corner: where no lamp reaches, and where a paved prop and a lone lamp
   * are.
   */
  private static final double DARK = 200;

  private static final double YARD = 900;
  private static final Model PLATE =
      Model.of(
          "plate",
          new MeshBuilder().box(-80, -1, -80, 80, 0.05f, 80).build(),
          Material.matte(Color.grey(0.2f)));

  private final Landscape world =
      Landscape.of(Terrain.of(0, 0, 128, (_, _) -> PLAIN))
          .withRoads(
              List.of(
                  new Road(
                      Road.Kind.STREET,
                      List.of(
                          new Road.Node(400, PLAIN, STREET, false),
                          new Road.Node(700, PLAIN, STREET, false)))),
              List.of())
          .withProps(
              List.of(
                  new Prop(
                      PLATE,
                      YARD,
                      PLAIN,
                      YARD,
                      0,
                      Prop.Kind.STRUCTURE,
                      List.of(
                          Luminaire.of(Luminaire.Kind.AIRFIELD, Color.WHITE)
                              .withLens(0.13, 260)
                              .at(0, 0.4, -60)))));
  private final Luminaire lamp = Illumination.of(world).lamps().get(4);
  private final Studio studio =
      Studio.open(
          Quality.LOW,
          1,
          Scenery.empty().withLandscape(world).withModels(List.of(PLATE)),
          SIZE,
          SIZE);

  @BeforeEach
  void makeItAClearNight() {
    List.of("terrain", "sea", "grass", "shadows", "clouds")
        .forEach(pass -> studio.renderer.show(pass, false));
    studio.frame.clear();
    studio.frame.view(0).verticalFov = 1;
    studio.frame.weather.fog = 0;
    studio.frame.weather.wetness = 0;
    studio.frame.weather.snowCover = 0;
    studio.frame.weather.cirrus = 0;
    studio.sun(180, -30);
  }

  @AfterAll
  void close() {
    studio.close();
  }

  private static double level(Image image, int x, int y) {
    return (image.get(x, y, 0) + image.get(x, y, 1) + image.get(x, y, 2)) / 3.0;
  }

  /** Looks down on the plate, with north up and the place in the middle. */
  private Image fromAbove(double x, double z, double height) {
    studio.frame.meshes.clear();
    studio.frame.meshes.add(0, new Matrix4f().translation(0, (float) -height, 0));
    return studio.camera(x, PLAIN + height, z, 0, -90).capture();
  }

  private double ground(double x, double z, double height) {
    return level(fromAbove(x, z, height), MIDDLE, MIDDLE);
  }

  @Test
  void aStreetIsBrighterUnderALampAtNightAndUnchangedByDay() {
    double under = ground(lamp.x(), lamp.z(), 3);
    assertTrue(under > ground(DARK, DARK, 3) + 60, "under a lamp: " + under);
    assertTrue(under > ground(lamp.x() + 13, lamp.z(), 3) + 15, "each lamp has a pool");

    studio.sun(180, 50);
    assertEquals(ground(DARK, DARK, 3), ground(lamp.x(), lamp.z(), 3), 1);
  }

  @Test
  void aLampLightsLittleAboveItself() {
    double unlit = ground(DARK, DARK, 3);
    double below = ground(lamp.x(), lamp.z(), 3);
    studio.camera(lamp.x(), PLAIN + 18, lamp.z(), 0, -90);
    double roof = level(studio.capture(), MIDDLE, MIDDLE);
    assertTrue(roof - unlit < (below - unlit) / 4, roof + " between " + unlit + " and " + below);
  }

  @Test
  void fromAfarTheBakedMapLightsTheStreet() {
    // A pixel spans 34 m, and the middle one is centred on the street. The lamps are left out.
    studio.renderer.show("lights", false);
    double street = ground(lamp.x(), STREET - 17, 2000);
    double field = ground(DARK, DARK, 2000);
    studio.renderer.show("lights", true);
    assertTrue(street > field + 12, street + " against " + field);
  }

  @Test
  void aLandingLightLightsTheGroundAheadAndNotBehind() {
    Image dark = fromAbove(DARK, DARK, 60);
    studio
        .frame
        .lights
        .add(LightList.Kind.SPOT, 0, -58, 0, Color.WHITE, 4, 700)
        .aim(new Vector3f(0, -0.085f, -1).normalize(), 0.27f);
    Image lit = fromAbove(DARK, DARK, 60);

    assertTrue(level(lit, MIDDLE, MIDDLE - 22) > level(dark, MIDDLE, MIDDLE - 22) + 50);
    assertEquals(level(dark, MIDDLE, MIDDLE + 22), level(lit, MIDDLE, MIDDLE + 22), 2);
    assertEquals(level(dark, MIDDLE + 22, MIDDLE), level(lit, MIDDLE + 22, MIDDLE), 2);
  }

  /** Looks up at a shaft that starts in the middle of the picture, and points right or left. */
  private Image shaft(LightList.Kind kind, float spread, float strength, int way) {
    studio.frame.lights.clear();
    studio
        .frame
        .lights
        .add(kind, 0, 40, 0, Color.WHITE, strength, 1000)
        .aim(new Vector3f(way, 0, 0), spread);
    return studio.camera(DARK, PLAIN + 2, DARK, 0, 90).capture();
  }

  /**
   * Returns what a shaft adds to the right of the picture by pointing there, and not to the left.
   */
  private double swing(LightList.Kind kind, float spread, float strength) {
    return level(shaft(kind, spread, strength, 1), MIDDLE + 16, MIDDLE)
        - level(shaft(kind, spread, strength, -1), MIDDLE + 16, MIDDLE);
  }

  @Test
  void aBeamShowsInClearAirOnlyAtNightAndOnlyWhereItPoints() {
    assertTrue(swing(LightList.Kind.BEAM, 0.05f, 1) > 30);
    studio.sun(180, 50);
    assertEquals(0, swing(LightList.Kind.BEAM, 0.05f, 1));
  }

  @Test
  void aSpotShowsItsConeOnlyInThickAir() {
    assertEquals(0, swing(LightList.Kind.SPOT, 0.27f, 4), 1);
    studio.frame.weather.fog = 0.0035f;
    assertTrue(swing(LightList.Kind.SPOT, 0.27f, 4) > 12);
  }

  @Test
  void theSceneHidesABeamThatIsBehindIt() {
    double bare = ground(DARK, DARK, 30);
    Vector3f east = new Vector3f(1, 0, 0);
    studio
        .frame
        .lights
        .add(LightList.Kind.BEAM, -20, -50, 0, Color.WHITE, 1, 1000)
        .aim(east, 0.05f);
    assertEquals(bare, ground(DARK, DARK, 30), 1);
    studio.frame.lights.get(0).position.y = -15;
    assertTrue(ground(DARK, DARK, 30) > bare + 30);
  }

  /** Returns what a far glow adds to the middle of the picture, as it is shown. */
  private double glowSum(float pixels, float range) {
    studio.frame.view(0).verticalFov = 0.06f;
    studio.frame.lights.clear();
    Image without = fromAbove(DARK, DARK, range + 500);
    float aside = pixels * range * 0.06f / SIZE;
    studio.frame.lights.add(LightList.Kind.GLOW, aside, -range, aside, Color.WHITE, 1, 0.2f);
    Image with = fromAbove(DARK, DARK, range + 500);
    double sum = 0;
    for (int y = MIDDLE - 4; y < MIDDLE + 4; y++) {
      for (int x = MIDDLE - 4; x < MIDDLE + 4; x++) {
        sum += level(with, x, y) - level(without, x, y);
      }
    }
    return sum;
  }

  @Test
  void aFarLampKeepsItsBrightnessAsItCrossesPixels() {
    double onACorner = glowSum(0, 8000);
    assertTrue(onACorner > 200, "seen from 8 km: " + onACorner);
    for (float pixels : new float[] {0.17f, 0.33f, 0.5f}) {
      assertEquals(1, glowSum(pixels, 8000) / onACorner, 0.05, "moved by " + pixels);
    }
    assertTrue(glowSum(0, 3000) > 1.5 * onACorner);
  }

  @Test
  void wetIsDarkerAndSnowIsLighter() {
    studio.sun(180, 30).camera(YARD, PLAIN + 20, YARD, 0, -90);
    double dry = level(studio.capture(), MIDDLE, MIDDLE);
    studio.frame.weather.wetness = 1;
    double wet = level(studio.capture(), MIDDLE, MIDDLE);
    studio.frame.weather.wetness = 0;
    studio.frame.weather.snowCover = 1;
    double snowy = level(studio.capture(), MIDDLE, MIDDLE);

    assertTrue(wet < dry - 15, wet + " against " + dry);
    assertTrue(snowy > dry + 40, snowy + " against " + dry);
    assertEquals(dry, ground(DARK, DARK, 20), 12, "what moves gathers no snow");
  }

  @Test
  void aLampStreaksOnWetGround() {
    studio.frame.view(0).verticalFov = 0.3f;
    studio.camera(YARD, PLAIN + 2, YARD, 0, 0);
    Image dry = studio.capture();
    studio.frame.weather.wetness = 1;
    Image wet = studio.capture();

    int row = MIDDLE + 16;
    assertEquals(level(dry, MIDDLE + 12, row), level(dry, MIDDLE, row), 8);
    assertTrue(level(wet, MIDDLE, row) > level(wet, MIDDLE + 12, row) + 30);
  }

  @Test
  void aPostIsSeenByDay() {
    LampPost post = Illumination.of(world).posts().get(4);
    studio.sun(0, 40).frame.view(0).verticalFov = 0.4f;
    Image picture = studio.camera(post.x(), PLAIN + 2, post.z() + 3, 0, 20).capture();
    assertTrue(Math.abs(level(picture, MIDDLE, MIDDLE) - level(picture, MIDDLE + 16, MIDDLE)) > 20);
  }
}
