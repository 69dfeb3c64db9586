package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.Mods;
import fulmar.game.home.Folders;
import fulmar.game.input.Prompts;
import fulmar.game.loop.Game;
import fulmar.game.loop.LoadingScreen;
import fulmar.game.loop.Screen;
import fulmar.game.loop.Stage;
import fulmar.game.scene.Scene;
import fulmar.game.ui.Ui;
import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.UiQuads;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.navigation.ChartPicture;
import fulmar.systems.present.Action;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Proofreads every screen of {@code list screens}, without drawing it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ScreenSweepTest {
  private static final boolean FULL = Boolean.getBoolean("fulmar.full");
  private static final List<Size> SIZES =
      List.of(new Size(1280, 720), new Size(1280, 800), new Size(3440, 1440), new Size(5120, 1440));
  private static final List<Integer> SCALES = List.of(70, 100, 125);
  private static final int TIPS = 6;

  /** Enough to pass every aircraft of the hangar. */
  private static final int STEPS = 15;

  private final UiQuads quads = new RenderFrame().ui;
  private final Map<String, List<Setup>> found = new TreeMap<>();
  private Stage stage;
  private Ui lettering;
  private Runnable redraw = () -> {};
  private Prompts.Device device = Prompts.Device.KEYBOARD;

  private record Setup(Size size, int scale, String language, Prompts.Device device) {}

  @BeforeAll
  void load() {
    stage = Stage.load(Content.load(Mods.base()), Folders.of(System.getenv()), 2);
    lettering = new Ui(stage.content().translations(), new Input(), () -> device);
  }

  static List<Scene> screens() {
    return Subject.screens().values();
  }

  @ParameterizedTest
  @MethodSource("screens")
  void noTextIsClippedOverlappedUntranslatedOrWithoutAGlyph(Scene screen) {
    found.clear();
    if (screen.needs() == Scene.Needs.NOTHING) {
      sweep(this::loadingFaults);
      assertNoFaults();
      return;
    }
    Content content = stage.content();
    try (Game game = new Game(stage.app(1).start())) {
      // The minimap shows no signs until the chart is surveyed, which takes a second.
      if (FULL || screen.needs() == Scene.Needs.CHART) {
        game.world().resource(ChartPicture.class).projection();
      }
      var place = CameraPlace.of(content.world().views().get(Subject.USUAL_VIEW));
      redraw =
          Subject.show(
              game,
              Shot.of(place, 36_000, content.weather().get(Stage.USUAL_WEATHER))
                  .showing(content.aircraft().resolve(Subject.USUAL_AIRCRAFT), screen),
              SIZES.getFirst());
      Ui ui = lettering.with(game.world().resource(Input.class), () -> device);
      sweep(setup -> faults(game, ui, setup));
      if (game.world().resource(Input.class).isActive(InputContext.MENU)) {
        browse(game, ui, MenuActions.DOWN);
        browse(game, ui, MenuActions.NEXT);
      }
      assertNoFaults();
    }
  }

  @Test
  void theNextFrameIsInTheLanguageThatIsSetWithTheSameAtlas() {
    try (Game game = new Game(Stage.bare(stage.content()).app(1).start())) {
      Ui expected = lettering.with(game.world().resource(Input.class), Prompts.US_KEYBOARD);
      var screen = new Screen(game, in -> lettering.with(in, Prompts.US_KEYBOARD), Quality.LOW);
      Canvas canvas = game.world().resource(Canvas.class);
      canvas.text("settings.title", 100, 100);
      Set<Integer> counts = new HashSet<>();
      for (String language : List.of("zh", "es", "en")) {
        game.world().resource(Settings.class).set(GameSettings.LANGUAGE, language);
        expected.speak(language);
        quads.clear();
        expected.paint(canvas, 1280, 720, quads);
        assertEquals(quads.count(), screen.frame(1280, 720).ui.count(), language);
        assertTrue(counts.add(quads.count()), "Each language has its own number of letters");
        assertSame(lettering.atlas(), screen.ui().atlas());
      }
    }
  }

  /** Each row and page has its own text, which is read where there is least room. */
  private void browse(Game game, Ui ui, Action step) {
    for (int i = 0; i < STEPS; i++) {
      game.world().resource(Input.class).tap(step);
      game.advance(0);
      for (String language : stage.content().translations().languages()) {
        var setup = new Setup(SIZES.get(1), SCALES.getLast(), language, device);
        note(faults(game, ui, setup), setup);
      }
    }
  }

  private void note(List<String> faults, Setup setup) {
    faults.forEach(fault -> found.computeIfAbsent(fault, _ -> new ArrayList<>()).add(setup));
  }

  private List<String> faults(Game game, Ui ui, Setup setup) {
    Settings settings = game.world().resource(Settings.class);
    settings.set(GameSettings.LANGUAGE, setup.language);
    settings.set(GameSettings.UI_SCALE, setup.scale);
    game.fit(setup.size.width(), setup.size.height());
    redraw.run();
    Canvas canvas = game.world().resource(Canvas.class);
    quads.clear();
    ui.speak(setup.language);
    ui.paint(canvas, setup.size.width(), setup.size.height(), quads);
    assertTrue(
        quads.count() > 30 && quads.count() < UiQuads.CAPACITY / 2, quads.count() + " quads");
    return ui.faults(canvas);
  }

  private List<String> loadingFaults(Setup setup) {
    List<String> faults = new ArrayList<>();
    var loading = new LoadingScreen(lettering);
    lettering.speak(setup.language);
    for (int tip = 0; tip < TIPS; tip++) {
      loading.frame(setup.size.width(), setup.size.height(), 3 + 8 * tip, "loading.runways", 1, 0);
      if (lettering.clippedTexts() + lettering.missingGlyphs() > 0) {
        faults.add("text is clipped or lacks a glyph with tip " + (tip + 1));
      }
    }
    return faults;
  }

  /** The quick run has every size, scale and language, and takes the devices in turn. */
  private void sweep(Function<Setup, List<String>> proofread) {
    List<Prompts.Device> devices = List.of(Prompts.Device.values());
    int turn = 0;
    for (Size size : SIZES) {
      for (int scale : SCALES) {
        for (String language : stage.content().translations().languages()) {
          for (var inHand : FULL ? devices : List.of(devices.get(turn++ % devices.size()))) {
            device = inHand;
            var setup = new Setup(size, scale, language, inHand);
            note(proofread.apply(setup), setup);
          }
        }
      }
    }
  }

  private void assertNoFaults() {
    assertEquals(
        "",
        found.entrySet().stream()
            .map(fault -> "\n" + fault.getKey() + ", " + where(fault.getValue()))
            .collect(Collectors.joining()));
  }

  private static String where(List<Setup> setups) {
    Setup first = setups.getFirst();
    return "%d times, first at %dx%d, %d%%, in %s with %s"
        .formatted(
            setups.size(),
            first.size.width(),
            first.size.height(),
            first.scale,
            first.language,
            first.device);
  }
}
