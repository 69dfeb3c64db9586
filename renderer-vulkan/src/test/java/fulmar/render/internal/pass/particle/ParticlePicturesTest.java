package fulmar.render.internal.pass.particle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Image;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.particles.ParticleKind;
import fulmar.render.Studio;
import fulmar.render.frame.ParticleList;
import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.Scenery;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The camera looks north, at a dark wall 300 m away. Positions are relative to it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ParticlePicturesTest {
  private static final int WIDTH = 192;
  private static final int HEIGHT = 128;
  private static final double NOW = 500;
  private static final Catalog<ParticleKind> KINDS = ParticleKind.load(Mods.base());

  private Studio studio;
  private RenderFrame frame;
  private Image empty;

  @BeforeAll
  void open() {
    Mesh cube = new MeshBuilder().box(-1, -1, -1, 1, 1, 1).build();
    Model block = Model.of("block", cube, Material.matte(Color.grey(0.12f)));
    studio = Studio.open(Quality.LOW, 4, Scenery.empty().withModels(List.of(block)), WIDTH, HEIGHT);
    frame = studio.frame;
  }

  @AfterAll
  void close() {
    studio.close();
  }

  @BeforeEach
  void setTheStage() {
    studio.camera(0, 100, 0, 0, 0).sun(150, 35);
    frame.clear();
    frame.seconds = NOW;
    frame.view(0).verticalFov = (float) Math.toRadians(55);
    frame.weather.rain = 0;
    frame.weather.snow = 0;
    frame.particles.eyeVelocity.zero();
    frame.particles.airTravel.zero();
    blow(0);
    block(0, 0, -301, 400, 400, 1);
    empty = studio.capture();
  }

  private void block(float x, float y, float z, float wide, float high, float deep) {
    frame.meshes.add(0, new Matrix4f().translation(x, y, z).scale(wide, high, deep));
  }

  private void blow(float east) {
    frame.weather.wind.set(east, 0);
    for (int i = 0; i < ParticleList.WIND_SAMPLES; i++) {
      frame.particles.blown[2 * i] = east * i * ParticleList.WIND_INTERVAL;
    }
  }

  private ParticleList.Source steady(ParticleKind kind, float x, float y, float z) {
    ParticleList.Source source = frame.particles.add(kind);
    for (ParticleList.End end : List.of(source.from, source.to)) {
      end.position.set(x, y, z);
      end.velocity.zero();
    }
    source.from.seconds = 0;
    source.to.seconds = frame.seconds;
    source.burst = false;
    source.seed = 1;
    return source;
  }

  private void burst(ParticleKind kind, float x, float y, float z, double age) {
    ParticleList.Source source = steady(kind, x, y, z);
    source.burst = true;
    source.from.seconds = NOW - age;
  }

  private static ParticleKind ball(String colour) {
    return ParticleKind.parse(
        Id.base("ball"),
        """
        [[layer]]
        shape = "billow"
        count = 3
        life = "100 s"
        size = "10 m"
        wander = 0
        opacity = 1
        fade_in = "0 s"
        colour = "%s"
        """
            .formatted(colour));
  }

  private Change change() {
    return Change.of(empty, studio.capture());
  }

  private int atMiddle(Image picture) {
    return Change.at(empty, picture, WIDTH / 2, HEIGHT / 2);
  }

  @Test
  void smokeRisesAndLeansWithTheWind() {
    steady(KINDS.get("smoke"), 0, -30, -120);
    Change calm = change();
    assertTrue(calm.pixels() > 400 && calm.lighter() > 10, calm.toString());
    assertEquals(WIDTH / 2.0, calm.x(), 6);
    assertTrue(calm.y() < HEIGHT / 2.0 + 20, calm.toString());
    blow(4);
    assertTrue(change().x() > calm.x() + 25);
    blow(-4);
    assertTrue(change().x() < calm.x() - 25);
  }

  @Test
  void smokeIsBrighterOnTheSunsSideAndDarkAtNight() {
    burst(ball("#fff"), 0, 0, -25, 1);
    for (int side : new int[] {-1, 1}) {
      Image picture = studio.sun(90 * side, 20).capture();
      int lit = picture.get(WIDTH / 2 + 13 * side, HEIGHT / 2, 0);
      assertTrue(lit > 10 + picture.get(WIDTH / 2 - 13 * side, HEIGHT / 2, 0), "from " + side);
    }
    int day = studio.capture().get(WIDTH / 2, HEIGHT / 2, 0);
    // With the sun in the south, so is the moon, and it is new.
    int night = studio.sun(180, -15).capture().get(WIDTH / 2, HEIGHT / 2, 0);
    assertTrue(night < 0.6 * day, night + " against " + day);
  }

  @Test
  void sprayLeapsUpWhiteAndFallsBack() {
    burst(KINDS.get("splash"), 0, -10, -40, 1);
    Change leaping = change();
    assertTrue(leaping.pixels() > 500 && leaping.lighter() > 40, leaping.toString());
    frame.seconds += 3;
    Change fallen = change();
    assertTrue(fallen.y() > leaping.y() + 4 && fallen.lighter() < leaping.lighter(), "" + fallen);
    frame.seconds += 10;
    assertEquals(0, change().pixels());
  }

  @Test
  void dustIsBrownAndSpreads() {
    burst(KINDS.get("dust"), 0, -1, -12, 0.15);
    Change young = change();
    frame.seconds += 0.8;
    Change older = change();
    assertTrue(older.redder() > 5 && older.pixels() > 2 * young.pixels(), young + " " + older);
  }

  @Test
  void fireGlowsOrangeInTheDarkAndItsSmokeIsBlackByDay() {
    steady(KINDS.get("fire"), 0, -2, -20);
    Image day = studio.capture();
    assertTrue(day.get(WIDTH / 2, 8, 1) < empty.get(WIDTH / 2, 8, 1) - 15);
    Image night = studio.sun(0, -40).capture();
    int red = night.get(WIDTH / 2, HEIGHT / 2 + 5, 0);
    assertTrue(red > 200 && night.get(WIDTH / 2, HEIGHT / 2 + 5, 2) < red - 50, "red " + red);
  }

  /** Flies east at 300 m/s, to the right edge of the picture, in so many stretches. */
  private Image contrail(int stretches) {
    frame.particles.clear();
    for (int i = 0; i < stretches; i++) {
      ParticleList.Source source = steady(KINDS.get("contrail"), 0, 0, -250);
      for (int end = 0; end < 2; end++) {
        ParticleList.End at = end == 0 ? source.from : source.to;
        double age = 1.5 * (1 - (double) (i + end) / stretches);
        at.position.x = (float) (225 - 300 * age);
        at.velocity.x = 300;
        at.seconds = NOW - age;
      }
    }
    return studio.capture();
  }

  private int lightInColumn(Image picture, int x) {
    return IntStream.range(0, HEIGHT).map(y -> Change.at(empty, picture, x, y)).sum();
  }

  @Test
  void aContrailIsUnbrokenAt300MetresASecondAndWidensWithAge() {
    Image whole = contrail(1);
    Image cut = contrail(23);
    for (int x = 0; x < WIDTH * 3 / 4; x++) {
      assertTrue(lightInColumn(cut, x) > 15, "column " + x);
      assertEquals(lightInColumn(whole, x), lightInColumn(cut, x), 10, "column " + x);
    }
    frame.seconds += 8;
    assertTrue(change().pixels() > 1.3 * Change.of(empty, cut).pixels());
  }

  @Test
  void aPuffSinksIntoAWallByDegreesAndIsHiddenBehindIt() {
    int[] shown = new int[9];
    for (int i = 0; i < shown.length; i++) {
      frame.clear();
      block(0, 0, -47 + 1.5f * i, 400, 400, 1);
      empty = studio.capture();
      burst(ball("#fff"), 0, 0, -40, 1);
      shown[i] = atMiddle(studio.capture());
    }
    String levels = Arrays.toString(shown);
    assertTrue(shown[0] > 60 && shown[shown.length - 1] < Change.VISIBLE, levels);
    assertTrue(
        Arrays.stream(shown).filter(level -> level > 10 && level < 0.95 * shown[0]).count() >= 2,
        levels);
  }

  @Test
  void aPuffThinsAwayAsTheEyeEntersIt() {
    float[] ranges = {20, 5, 2};
    int[] shown = new int[ranges.length];
    for (int i = 0; i < shown.length; i++) {
      frame.particles.clear();
      burst(ball("#fff"), 0, 0, -ranges[i], 1);
      shown[i] = atMiddle(studio.capture());
    }
    assertTrue(
        shown[0] > shown[1] + 10 && shown[1] > shown[2] && shown[2] == 0, Arrays.toString(shown));
  }

  @Test
  void theNearerPuffCoversTheFartherWhicheverCameFirst() {
    for (int redAt : new int[] {-30, -50}) {
      frame.particles.clear();
      burst(ball("#f00"), 0, 0, redAt, 1);
      burst(ball("#00f"), 0, 0, -40, 1);
      Image picture = studio.capture();
      int redder = picture.get(WIDTH / 2, HEIGHT / 2, 0) - picture.get(WIDTH / 2, HEIGHT / 2, 2);
      assertTrue(redAt > -40 ? redder > 50 : redder < -50, "redder by " + redder);
    }
  }

  @Test
  void aPlumeIsTheSameHoweverItsPastIsCutUp() {
    steady(KINDS.get("fire"), 0, -10, -60);
    Image whole = studio.capture();
    frame.particles.clear();
    for (int i = 0; i < 150; i++) {
      ParticleList.Source source = steady(KINDS.get("fire"), 0, -10, -60);
      source.from.seconds = NOW - 0.37 * (i + 1);
      source.to.seconds = NOW - 0.37 * i;
    }
    assertEquals(0, Change.of(whole, studio.capture()).pixels());
  }

  @Test
  void tooManyParticlesAreThinnedAllOverAndNoneOfTheFiresGoesOut() {
    for (int i = 0; i < 300; i++) {
      steady(KINDS.get("fire"), -150 + i, -60, -200).seed = i;
    }
    Image picture = studio.capture();
    for (int x = 10; x < WIDTH - 10; x += 10) {
      assertTrue(lightInColumn(picture, x) > 300, "column " + x);
    }
  }

  @Test
  void rainFallsInUprightStreaksThatAGaleLaysFlat() {
    frame.weather.rain = 1;
    // A part of a picture of ordinary size: in coarser pixels, drops are faint by design.
    frame.view(0).verticalFov = (float) Math.toRadians(15);
    Image calm = studio.capture();
    assertTrue(fall().pixels() > WIDTH * HEIGHT / 20, fall().toString());
    assertTrue(slant(calm) < 0.7, "calm " + slant(calm));
    blow(30);
    assertTrue(slant(studio.capture()) > 1.4);
  }

  /** Over 1 if the streaks are nearer to level than to upright. */
  private double slant(Image picture) {
    Image bare = withoutFall();
    return Change.roughness(bare, picture, 0, 1) / Change.roughness(bare, picture, 1, 0);
  }

  /** The weather also changes the light and the surfaces, so only the pass is taken away. */
  private Image withoutFall() {
    studio.renderer.show("precipitation", false);
    Image bare = studio.capture();
    studio.renderer.show("precipitation", true);
    return bare;
  }

  private Change fall() {
    return Change.of(withoutFall(), studio.capture());
  }

  @Test
  void snowFallsInRoundFlakesThatTheEyesSpeedDrawsOut() {
    frame.weather.snow = 1;
    Change flakes = fall();
    assertTrue(flakes.pixels() > WIDTH * HEIGHT / 50 && flakes.lighter() > 5, flakes.toString());
    assertEquals(1, slant(studio.capture()), 0.25);
    frame.particles.eyeVelocity.set(60, 0, 0);
    assertTrue(slant(studio.capture()) > 1.5);
  }

  @Test
  void rainThickensByDegreesAndStopsAboveTheClouds() {
    int before = 0;
    for (float rain : new float[] {0.1f, 0.4f, 1}) {
      frame.weather.rain = rain;
      int pixels = fall().pixels();
      assertTrue(pixels > 1.3 * before, rain + ": " + pixels);
      before = pixels;
    }
    Image heavy = studio.capture();
    frame.weather.rain = 0.998f;
    assertEquals(0, Change.of(heavy, studio.capture()).pixels(), 5);
    frame.camera.y = frame.weather.cloudTop;
    assertEquals(0, fall().pixels());
  }

  @Test
  void flakesStayInTheAirAsTheEyeMovesEvenFarFromTheOrigin() {
    frame.weather.snow = 1;
    Image here = studio.capture();
    frame.camera.x += 100_000.25;
    assertTrue(Change.of(here, studio.capture()).pixels() > 300);
    frame.particles.airTravel.x += 100_000.25;
    assertEquals(0, Change.of(here, studio.capture()).pixels(), 20);
  }

  @Test
  void whatIsCloseHidesTheRain() {
    frame.weather.rain = 1;
    block(-1, 0, -0.3f, 1, 1, 0.01f);
    Image bare = withoutFall();
    Image picture = studio.capture();
    assertTrue(IntStream.range(0, HEIGHT).allMatch(y -> Change.at(bare, picture, 20, y) < 3));
    assertTrue(Change.of(bare, picture).x() > 0.65 * WIDTH);
  }

  @Test
  void rainSplashesOnWhatItFallsOnAndNotInTheAir() {
    frame.weather.rain = 1;
    // With the air carried along, the drops stay where they are, and only the splashes shift.
    for (int drop : new int[] {2, 60}) {
      frame.meshes.clear();
      block(0, -drop - 1, 0, 200, 1, 200);
      studio.camera(0, 100, 0, 0, -40);
      frame.particles.airTravel.x = 0;
      Image before = studio.capture();
      Image bare = withoutFall();
      frame.camera.x = 0.5;
      frame.particles.airTravel.x = 0.5;
      int shifted =
          Change.of(before, studio.capture()).pixels() - Change.of(bare, withoutFall()).pixels();
      assertTrue(drop == 2 ? shifted > 100 : shifted < 10, drop + " m below: " + shifted);
    }
  }
}
