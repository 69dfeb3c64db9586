package fulmar.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.loft.Loft;
import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Image;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.Scenery;
import fulmar.render.internal.pass.mesh.MeshPass;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The camera looks straight down, with north, and the sun, at the top of the picture. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MeshPassTest {
  private static final int SIZE = 96;
  private static final int MIDDLE = SIZE / 2;
  private static final int RED = 0;
  private static final int GREEN = 1;

  private static final int FLOOR = 0;
  private static final int BALL = 1;
  private static final int MARKER = 2;
  private static final int RULED = 3;
  private static final int WREN = 4;
  private static final int WINDOW = 5;
  private static final int DISPLAY = 6;

  private final Model wrenModel = Loft.model(Content.load(Mods.base()).aircraft().get("wren"));
  private Studio studio;

  @BeforeAll
  void open() {
    Mesh slab = new MeshBuilder().box(-20, -0.1f, -20, 20, 0, 20).build();
    Mesh ball = new MeshBuilder().sphere(new Vector3f(), 1, 32).build();
    Material grey = Material.matte(Color.grey(0.3f));
    Joint slide = new Joint.Slide(7, new Vector3f(1, 0, 0), 1);
    List<Vector2f> slanted = List.of(new Vector2f(-20, -1), new Vector2f(20, 1));
    Decal hairline = Decal.line(Decal.View.ABOVE, slanted, 0.04f, Material.matte(Color.grey(0)));
    Material lit = new Material(Material.glass().color(), 0.06f, 0, 1, 1, 1);
    Decal window = Decal.line(Decal.View.ABOVE, slanted, 2, lit);
    List<Model> models =
        List.of(
            Model.of("floor", slab, grey),
            new Model("ball", List.of(new Part("ball", ball, grey, Part.NO_PARENT, slide))),
            new Model(
                "marker",
                List.of(
                    new Part("glow", ball, Material.glow(Color.WHITE, 0.5f))
                        .withDial(new Dial.Tint(0)))),
            new Model("ruled", List.of(new Part("slab", slab, grey).withDecals(List.of(hairline)))),
            wrenModel,
            new Model("window", List.of(new Part("slab", slab, grey).withDecals(List.of(window)))),
            display());
    studio =
        Studio.open(Quality.LOW, 4, Scenery.empty().withModels(models), SIZE, SIZE, MeshPass::new);
  }

  /** A dark square with a bright dot above its middle, and a cover that channel 3 takes away. */
  private static Model display() {
    List<Vector2f> above = List.of(new Vector2f(0, 1), new Vector2f(0, 1));
    Decal dot = Decal.line(Decal.View.BEHIND, above, 1, Material.glow(Color.WHITE, 1));
    Joint turn = new Joint.Hinge(1, new Vector3f(), new Vector3f(0, 0, -1), 1);
    Joint rise = new Joint.Slide(2, new Vector3f(0, 1, 0), 1);
    Material black = Material.matte(Color.grey(0));
    return new Model(
        "display",
        List.of(
            new Part("wall", new MeshBuilder().box(-9, -9, -2, 9, 9, -1).build(), black),
            new Part("face", new MeshBuilder().box(-3, -3, -1, 3, 3, 0).build(), black)
                .withDecals(List.of(dot))
                .withDial(new Dial.Display(0, List.of(turn, rise))),
            new Part("cover", new MeshBuilder().box(-3, -3, 0, 3, 3, 0.1f).build(), black)
                .withDial(new Dial.Hidden(3))));
  }

  @Test
  void aDisplayMovesItsDecalsBehindAFaceThatCropsThem() {
    assertEquals(List.of(), brightSpots(0, 0, 0), "covered");
    assertEquals(List.of("0,1"), brightSpots(0, 0, 1));
    assertEquals(List.of("2,0"), brightSpots((float) Math.PI / 2, 1, 1));
    assertEquals(List.of("0,-2"), brightSpots((float) Math.PI, 1, 1));
    assertEquals(List.of(), brightSpots(0, 3, 1), "cropped");
  }

  /** The whole metres of the display, and round it, at which the picture is bright. */
  private List<String> brightSpots(float turn, float rise, float uncovered) {
    studio.frame.clear();
    studio.camera(0, 10, 0, 0, 0);
    int instance = studio.frame.meshes.add(DISPLAY, new Matrix4f().translation(0, 0, -10));
    float[] channels = {1, turn, rise, uncovered};
    for (int channel = 0; channel < channels.length; channel++) {
      studio.frame.meshes.setChannel(instance, channel, channels[channel]);
    }
    var image = studio.capture();
    double perMetre = MIDDLE / (10 * Math.tan(studio.frame.view(0).verticalFov / 2));
    List<String> spots = new ArrayList<>();
    for (int x = -4; x <= 4; x++) {
      for (int y = -4; y <= 4; y++) {
        if (image.get((int) (MIDDLE + x * perMetre), (int) (MIDDLE - y * perMetre), RED) > 170) {
          spots.add(x + "," + y);
        }
      }
    }
    return spots;
  }

  @AfterAll
  void close() {
    studio.close();
  }

  @BeforeEach
  void lookDown() {
    studio.frame.simplifies = true;
    studio.frame.clear();
    studio.camera(0, 10, 0, 0, -90).sun(0, 45);
  }

  @Test
  void aMirroredInstanceLooksLikeThePlainOne() {
    place(BALL, 0, -3, 0);
    Image plain = studio.capture();
    studio.frame.clear();
    studio.frame.meshes.add(BALL, new Matrix4f().translation(0, -3, 0).scale(-1, 1, 1));
    Image mirrored = studio.capture();

    assertTrue(plain.get(MIDDLE, 30, RED) > plain.get(MIDDLE, 72, RED) + 30, "lit from the north");
    for (int y = 24; y <= 60; y += 4) {
      assertEquals(plain.get(MIDDLE, y, RED), mirrored.get(MIDDLE, y, RED), 3, "row " + y);
    }
  }

  @Test
  void aChannelMovesAPartAndItsShadow() {
    place(FLOOR, 0, -10, 0);
    Image empty = studio.capture();
    studio.frame.meshes.setChannel(place(BALL, 0, -7, 0), 7, 3);
    Image moved = studio.capture();

    // The ball is 3 m up and 3 m east, so its shadow is 3 m south of that: 28 pixels each way.
    int shadow = moved.get(MIDDLE + 28, MIDDLE + 28, GREEN);
    assertTrue(shadow < empty.get(MIDDLE + 28, MIDDLE + 28, GREEN) - 30, "shadow: " + shadow);
    assertEquals(empty.get(MIDDLE, MIDDLE + 28, GREEN), moved.get(MIDDLE, MIDDLE + 28, GREEN), 2);
  }

  @Test
  void aCabinWindowIsDarkByDayAndGlowsAtNight() {
    place(WINDOW, 0, -10, 0);
    Image day = studio.capture();
    Image night = studio.sun(0, -30).capture();

    assertTrue(day.get(MIDDLE, MIDDLE, RED) < day.get(MIDDLE, 10, RED) - 50);
    assertTrue(night.get(MIDDLE, MIDDLE, RED) > night.get(MIDDLE, 10, RED) + 80);
  }

  @Test
  void eachInstanceHasItsOwnTint() {
    studio.frame.meshes.setChannel(place(MARKER, -2, -8, 0), RED, 1);
    studio.frame.meshes.setChannel(place(MARKER, 2, -8, 0), GREEN, 1);
    Image image = studio.capture();

    assertTrue(image.get(25, MIDDLE, RED) > image.get(25, MIDDLE, GREEN) + 50);
    assertTrue(image.get(71, MIDDLE, GREEN) > image.get(71, MIDDLE, RED) + 50);
  }

  @Test
  void aLineThinnerThanAPixelFadesButNeverBreaks() {
    place(FLOOR, 0, -10, 0);
    Image plain = studio.capture();
    studio.frame.clear();
    place(RULED, 0, -10, 0);
    Image ruled = studio.capture();

    IntSummaryStatistics ink =
        IntStream.range(10, SIZE - 10)
            .map(
                x ->
                    IntStream.range(MIDDLE - 5, MIDDLE + 5)
                        .map(y -> plain.get(x, y, GREEN) - ruled.get(x, y, GREEN))
                        .sum())
            .summaryStatistics();
    assertTrue(ink.getMin() > 8 && ink.getMax() < 1.5 * ink.getMin(), ink.toString());
  }

  @Test
  void drawsDoNotGrowWithInstancesAndWhatIsUnseenCostsNothing() {
    place(WREN, 0, -12, 0);
    Image one = studio.capture();
    int draws = studio.renderer.stats().drawCalls();
    long triangles = studio.renderer.stats().triangles();
    place(WREN, 0, 9000, 0);
    assertArrayEquals(one.rgba(), studio.capture().rgba());
    assertEquals(triangles, studio.renderer.stats().triangles());

    studio.frame.simplifies = false;
    for (int i = 1; i < 5; i++) {
      place(WREN, 0.1f * i, -12, 0);
    }
    studio.capture();
    assertEquals(draws, studio.renderer.stats().drawCalls());
    assertTrue(studio.renderer.stats().triangles() >= triangles + 4L * wrenModel.triangleCount());
  }

  @Test
  void aDistantAircraftLooksTheSameWithATenthOfItsTriangles() {
    Image empty = studio.capture();
    long bare = studio.renderer.stats().triangles();
    place(WREN, 0, -25, 0);
    Image simple = studio.capture();
    long few = studio.renderer.stats().triangles() - bare;
    studio.frame.simplifies = false;
    Image full = studio.capture();
    long all = studio.renderer.stats().triangles() - bare;

    assertTrue(10 * few < all, few + " of " + all);
    int change = difference(simple, full);
    int whole = difference(empty, full);
    assertTrue(10 * change < whole, change + " of " + whole);
  }

  private static int difference(Image a, Image b) {
    return IntStream.range(0, SIZE * SIZE)
        .map(i -> Math.abs(a.get(i % SIZE, i / SIZE, GREEN) - b.get(i % SIZE, i / SIZE, GREEN)))
        .sum();
  }

  @Test
  void theWrenWearsItsLiveryAndItsPropellerBlurs() {
    place(WREN, 0, -12, 0);
    Image above = studio.capture();
    assertTrue(above.get(9, MIDDLE + 2, RED) > above.get(9, MIDDLE + 2, GREEN) + 60, "a red tip");
    assertTrue(above.get(32, MIDDLE + 3, GREEN) > 150, "a white wing");

    studio.frame.clear();
    studio.camera(0, 10, 0, 180, 0);
    int wren = place(WREN, 0, 0, 4.4f);
    int blade = studio.capture().get(MIDDLE, 17, GREEN);
    studio.frame.meshes.setChannel(wren, Channels.PROPELLER_BLUR, 1);
    int disc = studio.capture().get(MIDDLE, 17, GREEN);
    studio.frame.clear();
    int sky = studio.capture().get(MIDDLE, 17, GREEN);
    assertTrue(blade + 20 < disc && disc < sky, blade + ", " + disc + ", " + sky);
  }

  @Test
  void posingAndDrawingAnAircraftAllocatesNothing() {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    RenderOptions options = Studio.options(Quality.LOW).withValidation(false);
    try (var renderer =
        Renderer.offscreen(options, Scenery.empty().withModels(List.of(wrenModel)), 16, 16)) {
      RenderFrame frame = new RenderFrame();
      int wren = frame.meshes.add(0, new Matrix4f().translation(0, 0, -15));
      frame.meshes.setOutline(wren, -1);
      long least = Long.MAX_VALUE;
      for (int i = 0; i < 8; i++) {
        frame.meshes.setChannel(wren, Channels.PROPELLER_ANGLE, i);
        long before = threads.getCurrentThreadAllocatedBytes();
        renderer.render(frame);
        least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      }
      assertEquals(0, least);
    }
  }

  private int place(int model, float x, float y, float z) {
    return studio.frame.meshes.add(model, new Matrix4f().translation(x, y, z));
  }
}
