package fulmar.game.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import fulmar.assets.Content;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.ecs.World;
import fulmar.game.home.Folders;
import fulmar.game.input.Prompts;
import fulmar.game.loop.Game;
import fulmar.game.loop.LoadingScreen;
import fulmar.game.loop.Stage;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.UiQuads;
import fulmar.systems.autopilot.HoldActions;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.ground.FlightLog;
import fulmar.systems.hud.HudActions;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.present.Action;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Session;
import fulmar.systems.present.internal.Mark;
import fulmar.systems.walker.WalkingActions;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class HudTest {
  private static final int[][] SCREENS = {
    {1280, 720}, {1280, 800}, {1024, 768}, {3440, 1440}, {5120, 1440}, {3840, 2160}
  };

  private Stage stage;
  private Ui ui;
  private Prompts.Device device = Prompts.Device.KEYBOARD;
  private Game game;
  private World world;
  private Input input;
  private long player;

  @BeforeAll
  void load() {
    stage = Stage.load(Content.load(Mods.base()), Folders.of(System.getenv()), 2);
  }

  @BeforeEach
  void start() {
    world = stage.app(1).start();
    game = new Game(world);
    input = world.resource(Input.class);
    if (ui == null) {
      ui = new Ui(stage.content().translations(), input, () -> device);
    }
    Start start = Start.onRunway(stage.landscape().airports().get("aloe").runways().getFirst());
    player =
        world
            .resource(Fleet.class)
            .spawnPlayer(world, stage.content().aircraft().resolve("wren"), start);
    frame();
  }

  @AfterEach
  void close() {
    game.close();
  }

  private void frame() {
    game.advance(0.1);
  }

  private void tap(Action... actions) {
    for (Action action : actions) {
      input.tap(action);
      frame();
    }
  }

  private List<Mark> marks(Mark.Kind kind) {
    Canvas canvas = world.resource(Canvas.class);
    return IntStream.range(0, canvas.markCount())
        .mapToObj(canvas::mark)
        .filter(mark -> mark.kind == kind)
        .toList();
  }

  private boolean shows(String key) {
    return marks(Mark.Kind.TEXT).stream().anyMatch(mark -> mark.name.equals(key));
  }

  /** Flies on until a text shows, and checks that screen at every size and for every device. */
  private void flyUntil(String key) {
    for (int frame = 0; frame < 1200 && !shows(key); frame++) {
      frame();
    }
    assertTrue(shows(key), key + " never showed");
    for (Mark text : marks(Mark.Kind.TEXT)) {
      assertTrue(stage.content().translations().has(text.name), text.name + " has no text");
    }
    UiQuads quads = new RenderFrame().ui;
    for (Prompts.Device inHand : Prompts.Device.values()) {
      device = inHand;
      for (int[] screen : SCREENS) {
        game.fit(screen[0], screen[1]);
        game.advance(0);
        quads.clear();
        ui.paint(world.resource(Canvas.class), screen[0], screen[1], quads);
        String where = key + " with " + inHand + " at " + screen[0] + "x" + screen[1];
        assertEquals(0, ui.clippedTexts(), where);
        assertEquals(0, ui.missingGlyphs(), where);
        assertTrue(quads.count() < UiQuads.CAPACITY, where);
      }
    }
  }

  private void takeOff() {
    flyUntil("hint.throttle");
    input.set(FlyingActions.THROTTLE, 1);
    flyUntil("hint.roll");
    flyUntil("hint.rotate");
    input.set(FlyingActions.PITCH, 1);
    game.lockstep(15 * 120);
    input.set(FlyingActions.THROTTLE, 0);
    input.set(FlyingActions.PITCH, 0);
  }

  @Test
  void doingAsTheHintsSayGetsTheAircraftFlyingAndTheDialsReadKnotsAndFeet() {
    takeOff();
    assertTrue(world.get(player, Instruments.HEIGHT) > 20);
    assertTrue(marks(Mark.Kind.TEXT).stream().noneMatch(mark -> mark.name.startsWith("hint.")));
    List<Mark> dials = marks(Mark.Kind.NUMBER);
    assertEquals(world.get(player, Instruments.AIRSPEED) * 1.94384, dials.get(0).numbers[0], 0.01);
    assertEquals(world.get(player, Instruments.ALTITUDE) * 3.28084, dials.get(1).numbers[0], 0.01);
  }

  @Test
  void aStallIsAnnouncedAndACrashOffersARestart() {
    takeOff();
    tap(FlyingActions.ASSISTS);
    flyUntil("assists.sport-means");
    tap(FlyingActions.ASSISTS, FlyingActions.FLAPS);
    flyUntil("assists.realistic");
    input.set(FlyingActions.THROTTLE, -1);
    input.set(FlyingActions.PITCH, 1);
    flyUntil("hud.stall");
    input.set(FlyingActions.PITCH, -1);
    flyUntil("report.retry");
    frame();
    flyUntil("hud.crashed");
    tap(FlyingActions.RESTART);
    assertFalse(shows("hud.crashed"));
    assertTrue(shows("hint.throttle"));
  }

  private void fly(String type, Start start) {
    world.despawn(player);
    player = world.resource(Fleet.class).spawnPlayer(world, Id.base(type), start);
    frame();
  }

  private Start at(String airport, String type) {
    return Start.at(
        stage.landscape().airports().get(airport),
        stage.content().aircraft().get(type),
        world.resource(Wind.class));
  }

  @Test
  void theHintsSuitWaterAndCatapult() {
    fly("teal", at("aloe-dock", "teal"));
    flyUntil("hint.cast-off");
    input.set(FlyingActions.THROTTLE, 1);
    flyUntil("hint.step");
    fly("skua", at("carrier", "skua"));
    flyUntil("hint.catapult");
    flyUntil("hint.launch");
    flyUntil("hud.gear-up");
    assertFalse(shows("hint.roll"));
  }

  @Test
  void whatIsAmissShowsWithoutClippingOrAllocating() {
    fly("condor", Start.aloft(0, 3000, 0, 0));
    List<String> lamps =
        List.of(
            "hud.doors-open",
            "hud.belts-off",
            "hud.lights-off",
            "hud.spoilers",
            "hud.engine-out",
            "hud.ice",
            "hud.low-fuel",
            "hud.held-altitude");
    assertTrue(lamps.stream().noneMatch(this::shows));
    tap(
        FlyingActions.DOORS,
        FlyingActions.BELTS,
        FlyingActions.LIGHTS,
        FlyingActions.SPOILERS,
        HoldActions.ALTITUDE,
        HoldActions.HEADING);
    world.set(player, Aircraft.FAILED_ENGINES, 0b100);
    world.set(player, Aircraft.ICE, 0.4f);
    world.set(player, Aircraft.FUEL, 50);
    flyUntil("hud.ice");
    assertTrue(lamps.stream().allMatch(this::shows));

    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 20 && least > 0; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      game.lockstep(1);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertEquals(0, least);
  }

  @Test
  void aLandingIsReportedWithTheLogbooksFigures() {
    Runway runway = stage.landscape().airports().get("aloe").runways().getFirst();
    fly(
        "wren",
        Start.aloft(
            runway.xAt(-700, 8), runway.elevation() + 50, runway.zAt(-700, 8), runway.heading()));
    tap(FlyingActions.BELTS);
    input.set(FlyingActions.THROTTLE, -1);
    game.lockstep(10 * 120);
    tap(FlyingActions.BELTS);
    flyUntil("hint.brake");
    input.set(FlyingActions.BRAKES, 1);
    flyUntil("report.sink");
    assertTrue(shows("airport.aloe") && !world.resource(Session.class).paused());
    tap(HudActions.CONTROLS);
    flyUntil("report.title");
    assertTrue(shows("report.lapse"));
    assertEquals(runway.number(), marks(Mark.Kind.NUMBER).getFirst().numbers[0]);
    Mark point =
        marks(Mark.Kind.TEXT).stream()
            .filter(mark -> mark.name.equals("report.along"))
            .findFirst()
            .orElseThrow();
    assertEquals(FlightLog.of(world, player).touchdownPoint() / 0.3048, point.numbers[0], 0.01);
    tap(MenuActions.UP, MenuActions.SELECT);
    frame();
    assertTrue(world.get(player, Instruments.HEIGHT) > 20, "the last button restarts");
  }

  @Test
  void onFootThereAreControlsAMapAndAPauseButNoDials() {
    tap(WalkingActions.BOARD);
    flyUntil("action.walk");
    assertFalse(shows("action.pitch") || shows("hud.speed"));
    tap(HudActions.MAP);
    assertTrue(shows("map.title"));
    tap(HudActions.MAP, MenuActions.PAUSE);
    assertTrue(shows("pause.title"));
    tap(MenuActions.SELECT);
    frame();
    assertTrue(shows("action.jump") && !input.isActive(InputContext.FLYING));
  }

  @Test
  void theAutopilotWearsABadge() {
    assertFalse(shows("hud.autopilot"));
    tap(FlyingActions.AUTOPILOT);
    flyUntil("hud.autopilot");
  }

  @Test
  void theControlsCanBeHiddenAndShown() {
    assertTrue(shows("action.pitch") && !shows("action.doors"));
    tap(HudActions.CONTROLS);
    flyUntil("action.doors");
    assertFalse(shows("action.gear") || shows("action.hook") || shows("action.walk"));
    tap(HudActions.CONTROLS);
    assertTrue(shows("action.pitch") && !shows("action.doors"));
    takeOff();
    flyUntil("hud.show-controls");
    assertFalse(shows("action.pitch"));
  }

  @Test
  void theMapHoldsTheFlightNamesThePlacesAndClosesWithoutAPauseMenu() {
    tap(HudActions.MAP, MenuActions.NEXT);
    flyUntil("map.title");
    assertEquals(1, marks(Mark.Kind.PICTURE).size());
    assertTrue(shows("island.cairn") && shows("town.brackenford"));
    List<Mark> ways =
        marks(Mark.Kind.TEXT).stream().filter(mark -> mark.name.equals("map.way")).toList();
    Runway runway = stage.landscape().airports().get("aloe").runways().getFirst();
    assertEquals(runway.length() / 2 / 1852, ways.getFirst().numbers[0], 0.05);
    assertEquals(Math.toDegrees(runway.heading()), ways.getFirst().numbers[1], 1);

    long ticks = world.ticks();
    tap(FlyingActions.FLAPS);
    assertEquals(ticks, world.ticks());
    tap(MenuActions.PAUSE);
    frame();
    assertFalse(shows("map.title") || shows("pause.title"));
    assertTrue(world.ticks() > ticks);
    assertEquals(0, world.get(player, Controls.FLAPS));
    tap(FlyingActions.FLAPS);
    assertTrue(world.get(player, Controls.FLAPS) > 0);
  }

  @Test
  void theLoadingScreenShowsAllOfItsTextAtEverySize() {
    var loading = new LoadingScreen(ui);
    for (int[] screen : SCREENS) {
      for (int seconds = 3; seconds < 60; seconds += 8) {
        loading.frame(screen[0], screen[1], seconds, "loading.props", 1, 0);
        assertEquals(0, ui.clippedTexts() + ui.missingGlyphs(), screen[0] + "x" + screen[1]);
      }
    }
  }
}
