package fulmar.game.sortie;

import static fulmar.systems.menu.MenuActions.BACK;
import static fulmar.systems.menu.MenuActions.DOWN;
import static fulmar.systems.menu.MenuActions.LEFT;
import static fulmar.systems.menu.MenuActions.NEXT;
import static fulmar.systems.menu.MenuActions.RIGHT;
import static fulmar.systems.menu.MenuActions.SECOND;
import static fulmar.systems.menu.MenuActions.SELECT;
import static fulmar.systems.menu.MenuActions.THIRD;
import static fulmar.systems.menu.MenuActions.UP;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.airports.Runway;
import fulmar.assets.chart.Projection;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.ecs.Entity;
import fulmar.ecs.World;
import fulmar.game.input.Prompts;
import fulmar.game.loop.Stage;
import fulmar.game.ui.Ui;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.assist.AssistLevel;
import fulmar.systems.assist.Assists;
import fulmar.systems.daytime.Clock;
import fulmar.systems.daytime.Sun;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Census;
import fulmar.systems.hangar.HangarPlugin;
import fulmar.systems.menu.Screens;
import fulmar.systems.navigation.ChartPicture;
import fulmar.systems.present.Action;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Visible;
import fulmar.systems.present.internal.Mark;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.SavedState;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.weather.Weather;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The free-flight screen and the hangar. */
class ChoosingTest {
  private final Sitting sitting = new Sitting();
  private final World world = sitting.world;

  @BeforeEach
  void ownTheFleet() {
    Profile profile = world.resource(Profile.class);
    Sitting.STAGE.content().aircraft().ids().forEach(type -> profile.buy(type, 0, 0));
    sitting.frames(2);
  }

  @AfterEach
  void close() {
    sitting.close();
  }

  @Test
  void everyRowTakesEffectAndOnePressFliesItAgain() {
    sitting.open(Screens.FREE_FLIGHT);
    sitting.tap(DOWN, LEFT, DOWN, RIGHT, RIGHT, DOWN, LEFT, DOWN, RIGHT, DOWN, RIGHT);
    sitting.tap(DOWN, RIGHT, DOWN, RIGHT, DOWN, LEFT, THIRD);
    for (int flight = 0; flight < 2; flight++) {
      assertFalse(sitting.screens.anyOpen());
      assertEquals("swift", sitting.type());
      Runway bracken = Sitting.STAGE.landscape().airports().get("bracken").runways().getFirst();
      Vector3d at = sitting.position(sitting.aircraft());
      assertEquals(0, bracken.across(at.x, at.z), 5);
      assertEquals(0, world.get(sitting.aircraft(), Instruments.ON_GROUND));
      assertEquals(9.5 * 3600, world.resource(Clock.class).timeOfDay(), 30);
      assertEquals(Id.base("clear"), world.resource(Weather.class).conditions());
      assertFalse(world.resource(Weather.class).changeable());
      assertEquals(0, world.resource(Wind.class).velocity().length());
      assertEquals(AssistLevel.SPORT, world.resource(Assists.class).level());
      assertEquals(0, world.get(sitting.aircraft(), Aircraft.PAYLOAD));

      Sorties.begin(world, Sitting.flight("wren", "aloe"));
      Profile profile = world.resource(Profile.class);
      profile.load(profile.career());
      sitting.open(Screens.FREE_FLIGHT);
      sitting.tap(SELECT);
    }
  }

  @Test
  void aDockRefusesALandplaneAndOffersAFieldInstead() {
    sitting.open(Screens.FREE_FLIGHT);
    sitting.tap(DOWN, DOWN, RIGHT, THIRD);
    assertTrue(sitting.shows("fit.needs-floats"));
    assertEquals(Entity.NONE, sitting.aircraft());
    sitting.tap(UP, UP, SELECT);
    assertTrue(sitting.shows("fit.suits"));
    sitting.tap(SELECT);
    assertTrue(sitting.isOnRunwayAt("aloe"));
  }

  @Test
  void aSavedChoiceThatMakesNoSenseFallsBackToTheUsual() {
    SavedState saved = world.resource(Profile.class).state(Id.base("free-flight"));
    saved.set("aircraft", "gone:dodo");
    saved.set("field", 7);
    saved.set("start", "Orbit!");
    saved.set("time", -1e300);
    sitting.open(Screens.FREE_FLIGHT);
    sitting.tap(SELECT);
    assertEquals("wren", sitting.type());
    assertTrue(sitting.isOnRunwayAt("aloe"));
  }

  @Test
  void thePointerAloneChoosesAndFlies() {
    sitting.open(Screens.FREE_FLIGHT);
    sitting.click("free-flight.hangar", 20);
    Mark teal = sitting.marks(Mark.Kind.PICTURE).get(5);
    sitting.click(teal.x + 30, teal.y + 30);
    assertTrue(sitting.shows("aircraft.teal.about"));
    sitting.click("hangar.fly", 0);
    assertTrue(sitting.shows("airport.aloe-dock"));

    Mark chart = sitting.marks(Mark.Kind.PICTURE).getFirst();
    Projection sheet = world.resource(ChartPicture.class).projection();
    Runway lane = Sitting.STAGE.landscape().airports().get("cairn-dock").runways().getFirst();
    sitting.click(
        chart.x
            + (float)
                (chart.values[0] * sheet.column(lane.xAt(lane.length() / 2, 0)) / sheet.width()),
        chart.y
            + (float)
                (chart.values[1] * sheet.row(lane.zAt(lane.length() / 2, 0)) / sheet.height()));
    sitting.click("free-flight.fly", 20);
    assertEquals("teal", sitting.type());
    assertTrue(sitting.isOnRunwayAt("cairn-dock"));
  }

  @Test
  void browsingAtNightShowsDaylightAndChangesNothing() {
    Sorties.begin(world, Sitting.flight("wren", "aloe"));
    world.resource(Clock.class).setTimeOfDay(0);
    sitting.frames(2);
    sitting.open(Screens.PAUSE);
    long state = world.stateHash();
    Vector3d eye = new Vector3d(world.resource(Camera.class).position());
    sitting.open(Screens.FREE_FLIGHT);
    assertTrue(world.resource(Sun.class).direction().y() > 0.3);
    sitting.tap(SECOND, RIGHT, NEXT);
    assertTrue(sitting.shows("aircraft.teal.about"));
    assertTrue(world.resource(Sun.class).direction().y() > 0.6);
    sitting.tap(BACK, BACK);
    assertEquals(state, world.stateHash());
    assertTrue(world.resource(Sun.class).direction().y() < 0);
    assertEquals(0, eye.distance(world.resource(Camera.class).position()), 0.01);
  }

  @Test
  void theTurntableTurnsByItselfByStickAndByDrag() {
    sitting.open(Screens.HANGAR);
    assertEquals(0.15, turnedBy(() -> sitting.frames(20)), 0.05);
    assertTrue(turnedBy(() -> sitting.hold(HangarPlugin.TURN, -1, 10)) < -0.5);
    assertEquals(1, turnedBy(() -> sitting.drag(1000, 400, 200, 0)), 0.15);
  }

  private double turnedBy(Runnable act) {
    long exhibit =
        Census.of(world, Visible.SHOWN).stream()
            .filter(each -> world.get(each, Visible.CHANNELS, Channels.VACANT) == 1)
            .findFirst()
            .orElseThrow();
    Quaternionf before = world.get(exhibit, Visible.ORIENTATION, new Quaternionf());
    act.run();
    Quaternionf turn =
        world.get(exhibit, Visible.ORIENTATION, new Quaternionf()).mul(before.conjugate());
    return 2 * Math.atan(turn.y / turn.w);
  }

  @Test
  void aModsGliderIsShownAndFlownOffTow(@TempDir Path mod) throws IOException {
    Files.writeString(mod.resolve("mod.toml"), "format = 1\nid = \"club\"\n");
    Files.createDirectory(mod.resolve("aircraft"));
    Files.writeString(
        mod.resolve("aircraft/kite.toml"),
        """
        name = "<Kite>"
        wing = "mid"
        gear = "taildragger"
        mass = "350 kg"
        wing_area = "10.5 m2"
        span = "15 m"
        stall_speed = "38 kt"
        engines.kind = "none"
        """);
    Mods mods = Mods.base().with(Mod.open(mod));
    try (var club = new Sitting(new Stage(Content.load(mods), Sitting.STAGE.landscape()))) {
      club.open(Screens.HANGAR);
      club.tap(LEFT, LEFT, LEFT, LEFT);
      assertTrue(club.shows("hangar.class.none") && club.shows("hangar.none"));
      club.tap(SELECT, DOWN, DOWN, DOWN, RIGHT, THIRD);
      assertEquals("kite", club.type());
      assertEquals(Fleet.TOW_HEIGHT, club.world.get(club.aircraft(), Instruments.HEIGHT), 10);
    }
  }

  @Test
  void noTextOfAnyAircraftOrFieldIsClippedInAnyLanguage() {
    Ui ui = new Ui(Sitting.STAGE.content().translations(), sitting.input, Prompts.US_KEYBOARD);
    Settings settings = world.resource(Settings.class);
    Sorties.begin(world, Sitting.flight("swan", "bracken"));
    Set<String> faults = new TreeSet<>();
    for (int scale : Sitting.FULL ? List.of(100, 125) : List.of(125)) {
      settings.set(GameSettings.UI_SCALE, scale);
      sitting.game.fit(1280, 800);
      for (String language : Sitting.STAGE.content().translations().languages()) {
        settings.set(GameSettings.LANGUAGE, language);
        ui.speak(language);
        Runnable read =
            () -> {
              ui.paint(sitting.canvas, 1280, 800, new RenderFrame().ui);
              faults.addAll(ui.faults(sitting.canvas));
            };
        browse(Screens.HANGAR, NEXT, 15, read);
        browse(Screens.MAP, NEXT, 12, read);
        for (int row = 0; row < 10; row++) {
          sitting.open(Screens.FREE_FLIGHT);
          sitting.tap(Collections.nCopies(row, DOWN).toArray(Action[]::new));
          browse(Screens.FREE_FLIGHT, RIGHT, row == 1 || row == 2 ? 15 : 4, read);
        }
      }
    }
    assertEquals(Set.of(), faults);
  }

  private void browse(String screen, Action next, int steps, Runnable read) {
    sitting.open(screen);
    for (int i = 0; i < steps; i++) {
      sitting.tap(next);
      read.run();
    }
    sitting.screens.closeAll();
    sitting.frames(1);
  }

  @Test
  void aSteadyFrameOfEitherAllocatesNothing() {
    for (String screen : List.of(Screens.FREE_FLIGHT, Screens.HANGAR)) {
      sitting.open(screen);
      assertEquals(0, sitting.allocation(), screen);
    }
  }
}
