package fulmar.game.ui;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.assets.text.Translations;
import fulmar.game.input.Prompts;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.UiQuads;
import fulmar.systems.present.Action;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Chord;
import fulmar.systems.present.Control;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.MouseButton;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;
import fulmar.systems.present.StickControl;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class UiTest {
  private static final int HALF_WHITE = 0xFFFFFF80;
  private static final float HALF = 0x80 / 255f;
  private static final Action JUMP =
      Action.button("test:jump", InputContext.GLOBAL).bind(Key.W).bind(PadButton.SOUTH);
  private static final Action DUCK =
      Action.button("test:duck", InputContext.GLOBAL).bind(Key.Z).bind(PadButton.EAST);
  private static final Action LEAN =
      Action.axis("test:lean", InputContext.GLOBAL).bind(Key.Z, Key.W).bind(PadAxis.LEFT_X);

  private Translations translations;
  private Input input;
  private Ui ui;
  private Prompts.Device device;
  private boolean azerty;

  @BeforeAll
  void bake(@TempDir Path mod) throws IOException {
    Files.writeString(
        mod.resolve("mod.toml"), "format = 1\nid = \"test\"\nname = \"Test\"\nversion = \"1\"\n");
    Files.writeString(
        Files.createDirectory(mod.resolve("lang")).resolve("en.toml"),
        """
        numbers = "{0} {1:00}:{2:0.00} {3} {4}"
        word = "gate"
        chinese = "%s<Jump>%s"
        """
            .formatted("飞机在跑道上等待起飞".repeat(10), "按下按钮，然后起飞。".repeat(10)));
    translations = Translations.load(Mods.base().with(Mod.open(mod)));
    input = new Input();
    input.declare(JUMP, DUCK, LEAN);
    Prompts prompts =
        new Prompts() {
          @Override
          public Device device() {
            return device;
          }

          @Override
          public int character(Key key) {
            return azerty && key == Key.W ? 'Z' : 0;
          }
        };
    ui = new Ui(translations, input, prompts);
  }

  @BeforeEach
  void pickUpTheKeyboard() {
    device = Prompts.Device.KEYBOARD;
    azerty = false;
    ui.speak("en");
    input.rebind(JUMP, JUMP.bindings());
  }

  /** Paints about the centre, at half a pixel to the unit. */
  private Picture paint(Consumer<Canvas> drawing) {
    Canvas canvas = new Canvas();
    drawing.accept(canvas.at(Anchor.CENTRE));
    return new Picture(ui, canvas, 960, 540);
  }

  private float[] text(String key) {
    return paint(canvas -> canvas.size(40).text(key, 0, 0)).red;
  }

  /** Where in the atlas a text's last letter comes from, whatever its colour. */
  private int lastSprite(String key) {
    return Arrays.hashCode(Arrays.copyOfRange(paint(c -> c.size(40).text(key, 0, 0)).last, 4, 8));
  }

  private void assertShape(double unitArea, Consumer<Canvas> shape) {
    Picture picture = paint(canvas -> shape.accept(canvas.colour(HALF_WHITE)));
    assertEquals(unitArea / 4, picture.area() / HALF, unitArea / 4 * 0.01, "Area");
    assertEquals(HALF, picture.mostOpaque(), 0.01, "No pixel is blended twice");
    assertTrue(picture.partlyCovered(HALF) > 20, "Edges are antialiased");
  }

  @Test
  void shapesCoverTheirTrueAreaEvenlyWithSoftEdges() {
    assertShape(200 * 100 - (4 - Math.PI) * 30 * 30, c -> c.rectangle(3, 5, 200, 100, 30));
    assertShape(Math.PI * 150 * 150, c -> c.disc(0, 0, 150));
    assertShape(Math.PI * (100 * 100 - 94 * 94), c -> c.outline(0, 0, 200, 200, 100, 6));
    assertShape(500 * 7, c -> c.line(-100, -100, 200, 300, 7));
    assertShape(4 * 200 * 10 + Math.PI * 25, c -> c.arc(0, 0, 200, 10, 1, -4));
    assertShape(Math.TAU * 200 * 10, c -> c.arc(0, 0, 200, 10, 1, 9));
    assertShape(9500, c -> c.triangle(0, 0, 50, 100, 200, 20));
    assertShape(9500, c -> c.triangle(0, 0, 200, 20, 50, 100));
  }

  @Test
  void aShapeIsOneQuadWhateverItsSizeAndNoneIfItIsNoNumber() {
    Canvas canvas = new Canvas();
    for (float size : new float[] {400, Float.NaN, Float.POSITIVE_INFINITY}) {
      canvas.arc(500, 500, size, 10, 0, 5);
      canvas.triangle(0, 0, size, 0, 0, 400);
    }
    canvas.outline(0, 0, 400, 400, 100, 4);
    UiQuads quads = new RenderFrame().ui;
    ui.paint(canvas, 3840, 2160, quads);
    assertEquals(3, quads.count());
  }

  @Test
  void arcsRunClockwiseFromUp() {
    Picture quarter = paint(canvas -> canvas.arc(0, 0, 200, 4, 0, (float) Math.PI / 2));
    assertArrayEquals(
        new int[] {479, 169, 581, 271},
        new int[] {quarter.left(), quarter.top(), quarter.right(), quarter.bottom()});
  }

  @Test
  void anchorsHoldTheirCornerAndShapesTheirProportionsOnAWideScreen() {
    Canvas canvas = new Canvas();
    canvas.at(Anchor.BOTTOM_RIGHT).rectangle(-120, -120, 100, 100, 0);
    Picture wide = new Picture(ui, canvas, 1920, 540);
    assertArrayEquals(
        new int[] {1860, 480, 1910, 530},
        new int[] {wide.left(), wide.top(), wide.right(), wide.bottom()});
  }

  @Test
  void argumentsAreFormattedAsTheTranslationAsks() {
    Picture filled =
        paint(c -> c.size(40).arg(-0.4).arg(7).arg(-0.056).arg("word").text("numbers", 0, 0));
    assertArrayEquals(text("0 07:−0.06 gate {4}"), filled.red);
    assertArrayEquals(text("090"), paint(c -> c.size(40).number(89.5, 3, 0, 0, 0)).red);
    assertArrayEquals(text("–"), paint(c -> c.size(40).number(Double.NaN, 0, 0)).red);
  }

  @Test
  void textIsAlignedWithItsKeycaps() {
    Picture centred = paint(c -> c.align(Align.CENTRE).text("<jump> or <test:lean>", 0, 0));
    assertEquals(480, (centred.left() + centred.right()) / 2f, 1);
    assertEquals(270, (centred.top() + centred.bottom()) / 2f, 1);
    assertEquals(480, paint(c -> c.align(Align.RIGHT).text("Press <jump>", 0, 0)).right(), 2);
  }

  @Test
  void aTagShowsOneDirectionOfAnAxis() {
    assertArrayEquals(text("<jump>"), text("<lean+>"));
    assertArrayEquals(text("<duck><jump>"), text("<lean>"));
  }

  @Test
  void aTagFollowsARebindingAtOnceAndItsKeycapStretchesToTheName() {
    Picture narrow = paint(c -> c.size(40).text("<Jump>", 0, 0));
    input.rebind(JUMP, List.of(new Binding(Key.Z, false)));
    assertArrayEquals(text("<duck>"), text("<Jump>"));
    input.rebind(JUMP, List.of(new Binding(Key.BACKSPACE, false)));
    Picture wide = paint(c -> c.size(40).text("<Jump>", 0, 0));
    assertTrue(wide.right() - wide.left() > 3 * (narrow.right() - narrow.left()));
    assertEquals(narrow.bottom() - narrow.top(), wide.bottom() - wide.top());
  }

  @Test
  void anActionShowsAnotherDevicesControlOrElseSaysThatItIsUnbound() {
    float[] key = text("<jump>");
    device = Prompts.Device.XBOX;
    input.rebind(JUMP, List.of(new Binding(Key.W, false)));
    assertArrayEquals(key, text("<jump>"));
    input.rebind(JUMP, List.of());
    float[] unbound = text("<jump>");
    ui.speak("zh");
    assertFalse(Arrays.equals(unbound, key) || Arrays.equals(unbound, text("<jump>")));
  }

  @Test
  void everyControlHasAPictureOfItsOwnThatStaysInTheRoomItTakes() {
    List<Control> controls = new ArrayList<>(List.of(PadButton.values()));
    controls.addAll(List.of(PadAxis.values()));
    controls.addAll(List.of(MouseButton.values()));
    controls.addAll(List.of(Key.UP, Key.LEFT, Key.KEYPAD_1, Key.DIGIT_1));
    controls.add(new Chord(PadButton.WEST, PadButton.DPAD_LEFT));
    Stream.of(StickControl.Part.values()).forEach(p -> controls.add(new StickControl(1, p, 2)));
    for (Prompts.Device pad : Prompts.Device.values()) {
      device = pad;
      Set<Integer> looks = new HashSet<>();
      for (Control control : controls) {
        Canvas canvas = new Canvas().size(400).align(Align.RIGHT);
        canvas.control(new Binding(control, false), 1, 1700, 540);
        Picture picture = new Picture(ui, canvas, 96, 54);
        assertTrue(looks.add(Arrays.hashCode(picture.red)), pad + " " + control);
        assertEquals(84, picture.right(), 3, pad + " " + control);
      }
    }
  }

  @Test
  void wrappedLinesWithKeycapsKeepTheirBoxInEveryAlignment() {
    input.rebind(JUMP, List.of(new Binding(Key.BACKSPACE, false)));
    String text = "<Jump> <lean> <Jump> <duck> <Jump> <lean> <duck> <Jump>";
    for (Align align : Align.values()) {
      Picture picture = paint(c -> c.size(40).align(align).box(400, 9).text(text, 0, 0));
      assertEquals(0, ui.clippedTexts());
      assertTrue(picture.right() - picture.left() <= 200, "It wraps");
      assertTrue(picture.bottom() - picture.top() > 90, "It takes four lines");
      int edge =
          switch (align) {
            case LEFT -> picture.left();
            case CENTRE -> (picture.left() + picture.right()) / 2;
            case RIGHT -> picture.right();
          };
      assertEquals(480, edge, 3, align.name());
    }
  }

  @Test
  void aHugeLetterOrIconHasEdgesOnePixelWide() {
    for (String text : List.of("O", "飞", "鑫", "<icon:star>")) {
      Picture small = paint(c -> c.colour(0x202020FF).size(150).text(text, 0, 0));
      Picture large = paint(c -> c.colour(0x202020FF).size(600).text(text, 0, 0));
      assertEquals(16, large.area() / small.area(), 0.2, text);
      // A bitmap that is enlarged has 16 times the soft pixels, and a sharp edge 4 times.
      assertEquals(4, large.partlyCovered(1) / (double) small.partlyCovered(1), 1.3, text);
    }
  }

  @Test
  void namesInManyLanguagesHaveTheirGlyphs() {
    String names = "Łukasz Dvořák Çağrı Őry Ștefan Ąžuolas Þór Nguyễn Иван Νίκος 王鑫喆 さくら";
    paint(c -> c.literal(names, -900, 0));
    assertEquals(0, ui.missingGlyphs());
    assertTrue(
        paint(c -> c.size(99).literal("š", 0, 0)).top()
            < paint(c -> c.size(99).literal("s", 0, 0)).top() - 6);
  }

  @Test
  void theSystemsLocaleChangesNothing() {
    Consumer<Canvas> drawing = c -> c.arg(12345.6).text("{0:#,0.0} <ICON:COIN> <TEST:JUMP>", 0, 0);
    input.rebind(JUMP, List.of(new Binding(Key.RIGHT_SHIFT, false)));
    float[] expected = paint(drawing).red;
    Locale system = Locale.getDefault();
    Ui usual = ui;
    try {
      for (Locale locale : List.of(Locale.GERMANY, Locale.of("tr", "TR"))) {
        Locale.setDefault(locale);
        ui = usual.with(input, Prompts.US_KEYBOARD);
        ui.speak("EN");
        assertArrayEquals(expected, paint(drawing).red, locale.toString());
      }
    } finally {
      Locale.setDefault(system);
      ui = usual;
    }
  }

  @Test
  void faultsNameTextThatIsSplitUntranslatedUnfilledOrOverlapped() {
    Canvas canvas = new Canvas().at(Anchor.CENTRE);
    canvas.text("word", 0, 0);
    canvas.number(7, 10, 5);
    canvas.text("no.such-key", 0, 100);
    canvas.text("numbers", 0, 200);
    canvas.box(60, 5).literal("unbreakable", 0, -400);
    canvas.box(0, 1).text("word", -500, 0);
    canvas.rectangle(-600, -100, 400, 200, 0);
    canvas.number(7, -490, 0);
    ui.paint(canvas, 1920, 1080, new RenderFrame().ui);
    assertEquals(
        List.of(
            "a number overlaps \"word\"",
            "\"no.such-key\" has no text in en",
            "\"numbers\" has an argument or a tag that names nothing",
            "the literal \"unbreakable\" overflows its box"),
        ui.faults(canvas));
    assertEquals(1, ui.clippedTexts());
  }

  @Test
  void onAzertyTheKeycapInWsPlaceReadsZ() {
    float[] z = text("<duck>");
    assertFalse(Arrays.equals(z, text("<jump>")));
    azerty = true;
    assertArrayEquals(z, text("<jump>"));
  }

  @Test
  void buttonsAreLabelledAsOnThePadInHand() {
    float[] key = text("<jump>");
    device = Prompts.Device.XBOX;
    float[] a = text("<jump>");
    int letterA = lastSprite("<jump>");
    device = Prompts.Device.NINTENDO;
    assertEquals(letterA, lastSprite("<duck>"));
    assertNotEquals(letterA, lastSprite("<jump>"));
    device = Prompts.Device.PLAYSTATION;
    assertFalse(Arrays.equals(a, key) || Arrays.equals(a, text("<jump>")));
  }

  @Test
  void chineseWithAnActionTagWrapsInsideItsBox() {
    Picture picture = paint(canvas -> canvas.box(600, 12).text("chinese", 0, 0));
    assertEquals(0, ui.clippedTexts());
    assertEquals(0, ui.missingGlyphs());
    assertTrue(picture.left() >= 480 && picture.right() <= 781 && picture.right() > 760);
    assertTrue(picture.bottom() > 270 + 8 * 18, "It takes nine lines at least");
  }

  @Test
  void overflowAndMissingGlyphsAreCounted() {
    paint(
        canvas -> {
          canvas.text("한", 0, 0);
          canvas.text("off the edge", 930, 0);
          canvas.box(100, 1).text("far too long for its box", 0, 50);
          canvas.text("fits", 0, 100);
        });
    assertEquals(1, ui.missingGlyphs());
    assertEquals(2, ui.clippedTexts());
  }

  @Test
  void everyShippedCharacterHasAGlyph() {
    for (String language : translations.languages()) {
      Canvas canvas = new Canvas().box(1500, 20);
      Translations words = translations.in(language);
      for (String key : words.keys()) {
        for (String form : words.forms(key)) {
          canvas.bold(false).literal(form, 0, 0);
          canvas.bold(true).literal(form, 0, 0);
        }
      }
      ui.paint(canvas, 1920, 1080, new RenderFrame().ui);
      assertEquals(0, ui.missingGlyphs(), language);
    }
  }

  @Test
  void drawingAndPaintingAllocateNothing() {
    Canvas canvas = new Canvas();
    UiQuads quads = new RenderFrame().ui;
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    String typed = "Zoë 王";
    var stick = new Binding(new StickControl(1, StickControl.Part.AXIS, 2), false);
    long[] least = {Long.MAX_VALUE, Long.MAX_VALUE};
    for (int frame = 0; frame < 10; frame++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      canvas.clear();
      quads.clear();
      canvas.at(Anchor.CENTRE).plate(HALF_WHITE).arg(frame).arg("word").text("numbers", 0, 0);
      canvas.box(400, 20).text("chinese", 0, 0);
      canvas.binding(LEAN, 0, 0);
      canvas.argLiteral(typed).arg("word", frame).text("numbers", 0, 0);
      canvas.control(stick, 1, 0, 0);
      canvas.icon(Icon.COIN, 0, 0, 20, frame);
      ui.speak(frame % 2 == 0 ? "es" : "zh");
      device = frame % 2 == 0 ? Prompts.Device.KEYBOARD : Prompts.Device.PLAYSTATION;
      canvas.number(frame * 1000, 0, 0);
      canvas.outline(0, 0, 100, 50, 10, 2);
      canvas.line(0, 0, frame, 50, 2);
      canvas.arc(0, 0, 50, 4, 0, frame);
      canvas.triangle(0, 0, 10, 0, 0, 10);
      ui.paint(canvas, 1280 + frame, 720 + frame, quads);
      long bytes = threads.getCurrentThreadAllocatedBytes() - before;
      least[frame % 2] = Math.min(least[frame % 2], bytes);
    }
    assertTrue(quads.count() > 200);
    assertArrayEquals(new long[2], least);
  }
}
