package fulmar.game.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.ecs.App;
import fulmar.ecs.Entity;
import fulmar.ecs.Query;
import fulmar.ecs.World;
import fulmar.game.home.Folders;
import fulmar.game.save.Saving;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Start;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.mission.Plan;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Action;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Effects;
import fulmar.systems.present.Input;
import fulmar.systems.present.Session;
import fulmar.systems.present.internal.Mark;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.sortie.FreeFlight;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.walker.WalkingActions;
import fulmar.systems.weather.Weather;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The title, the pause menu and the settings, in the whole game. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FrontTest {
  private Stage stage;
  private Game game;
  private World world;
  private Input input;
  private Screens screens;
  private Canvas canvas;

  @BeforeAll
  void load() {
    stage = Stage.load(Content.load(Mods.base()), Folders.of(System.getenv()), 2);
  }

  @BeforeEach
  void start() {
    world = stage.app(1).start();
    game = new Game(world);
    input = world.resource(Input.class);
    screens = world.resource(Screens.class);
    canvas = world.resource(Canvas.class);
  }

  @AfterEach
  void close() {
    game.close();
  }

  private void play(double seconds) {
    for (int frame = 0; frame < 10 * seconds; frame++) {
      game.advance(0.1);
    }
  }

  private void tap(Action... actions) {
    for (Action action : actions) {
      input.tap(action);
      play(0.2);
    }
  }

  private List<Mark> texts() {
    return IntStream.range(0, canvas.markCount())
        .mapToObj(canvas::mark)
        .filter(mark -> mark.kind == Mark.Kind.TEXT)
        .toList();
  }

  /** Moves down to an item, as a gamepad does. The focused one is bold. */
  private void reach(String key) {
    for (int i = 0; i < 20; i++) {
      if (texts().stream().anyMatch(mark -> mark.name.equals(key) && mark.bold)) {
        return;
      }
      tap(MenuActions.DOWN);
    }
    throw new AssertionError(key + " cannot be reached");
  }

  private void pick(String key) {
    reach(key);
    tap(MenuActions.SELECT);
  }

  private long park() {
    Start start = Start.onRunway(stage.landscape().airports().get("aloe").runways().getFirst());
    long aircraft = Sorties.beginAt(world, Id.base("wren"), start);
    play(0.2);
    return aircraft;
  }

  @Test
  void everyTakeBehindTheTitleFliesClearOfTheLandAndLeavesNothingBehind() {
    Query aircraft = world.query();
    aircraft.with(Aircraft.AIRCRAFT);
    screens.open(Screens.TITLE);
    play(0.5);
    Set<Integer> types = new HashSet<>();
    for (int second = 0; second < 95; second++) {
      play(1);
      assertEquals(1, aircraft.count());
      assertFalse(world.has(aircraft.first(), Aircraft.CRASHED), "at " + second + " s");
      types.add(world.get(aircraft.first(), Aircraft.TYPE));
      var eye = new Vector3d(world.resource(Camera.class).position());
      assertTrue(eye.y > stage.landscape().terrain().height(eye.x, eye.z) + 20, "at " + second);
    }
    assertEquals(6, types.size());

    pick("title.begin");
    pick("campaign.fly");
    play(1);
    assertFalse(screens.anyOpen());
    assertEquals(1, aircraft.count());
    assertTrue(world.resource(Run.class).underWay());
    assertEquals(0, world.resource(Effects.class).fade());
  }

  @Test
  void theTitleLeadsToEachScreenAndBackAndCannotBeClosed() {
    screens.open(Screens.TITLE);
    play(0.5);
    for (String name : List.of("free-flight", "hangar", "settings", "profiles", "credits")) {
      pick("title." + name);
      assertTrue(screens.isOnTop("fulmar:" + name), name);
      tap(MenuActions.BACK, MenuActions.BACK, MenuActions.PAUSE);
      assertTrue(screens.isOnTop(Screens.TITLE), name);
    }
    pick("title.quit");
    assertTrue(world.resource(Session.class).quitting());
  }

  @Test
  void aPauseHoldsTheFlightAndItsKeysDoNotReachTheAircraft() {
    long player = park();
    tap(MenuActions.PAUSE);
    long ticks = world.ticks();
    tap(FlyingActions.FLAPS);
    assertEquals(ticks, world.ticks());
    tap(MenuActions.SELECT);
    assertTrue(world.ticks() > ticks);
    assertEquals(0, world.get(player, Controls.FLAPS));
  }

  @Test
  void thePauseMenuRestartsAndQuits() {
    long player = park();
    tap(FlyingActions.FLAPS);
    assertTrue(world.get(player, Controls.FLAPS) > 0);
    tap(MenuActions.PAUSE);
    pick("pause.restart");
    assertEquals(0, world.get(player, Controls.FLAPS));
    assertFalse(world.resource(Session.class).quitting());
    tap(MenuActions.PAUSE, MenuActions.UP, MenuActions.SELECT);
    assertTrue(world.resource(Session.class).quitting());
  }

  @Test
  void onFootThePauseMenuOffersNoRestart() {
    park();
    tap(WalkingActions.BOARD);
    play(3);
    tap(MenuActions.PAUSE);
    reach("pause.map");
    assertFalse(texts().stream().anyMatch(mark -> mark.name.equals("pause.restart")));
  }

  @Test
  void theEndOfALandingsRollIsNotToldAsReadyForTakeOff() {
    var flight = FreeFlight.of(Id.base("wren"), Id.base("aloe")).from(FreeFlight.Outset.AIR);
    Sorties.begin(world, flight);
    List<String> told = new ArrayList<>();
    var commentary = new Commentary(world, told::add);
    told.clear();
    input.set(FlyingActions.THROTTLE, -1);
    for (int frame = 0; frame < 2500 && !told.contains("Landed."); frame++) {
      game.advance(0.1);
      commentary.update();
    }
    assertEquals(List.of("Airborne.", "Landed."), told);
  }

  @Test
  void leavingToTheTitleEndsTheFlightAndContinueTakesItUp() {
    park();
    tap(MenuActions.PAUSE);
    pick("pause.leave");
    play(1);
    assertEquals(Entity.NONE, Sorties.aircraft(world));
    assertFalse(world.resource(Session.class).paused());
    pick("title.continue");
    assertNotEquals(Entity.NONE, Sorties.aircraft(world));
    assertFalse(screens.anyOpen());
  }

  @Test
  void theSettingsStepThroughWhatTheDeviceHasAndCanBeReset() {
    Settings settings = world.resource(Settings.class);
    settings.offer(GameSettings.MSAA, List.of("1", "4"));
    settings.set(GameSettings.MSAA, "1");
    park();
    tap(MenuActions.PAUSE);
    pick("pause.settings");
    tap(MenuActions.NEXT, MenuActions.NEXT, MenuActions.RIGHT);
    tap(MenuActions.DOWN, MenuActions.RIGHT, MenuActions.DOWN, MenuActions.LEFT);
    assertEquals("ultra", settings.get(GameSettings.QUALITY));
    assertEquals("4", settings.get(GameSettings.MSAA));
    assertEquals(75, settings.get(GameSettings.RENDER_SCALE));
    tap(MenuActions.THIRD);
    assertEquals(100, settings.get(GameSettings.RENDER_SCALE));
    assertEquals("ultra", settings.get(GameSettings.QUALITY));
  }

  @Test
  void theMissionHasNeitherTheHourOfTheFilmNorTheWeatherOfTheLastFlight() {
    Weather weather = world.resource(Weather.class);
    weather.set(stage.content().weather().get("storm"));
    weather.setChangeable(true);
    screens.open(Screens.TITLE);
    play(0.5);
    world.resource(Clock.class).setTimeOfDay(0);
    pick("title.begin");
    pick("campaign.fly");
    Plan first = world.resource(Run.class).plan();
    assertEquals(stage.content().missions().ids().getFirst(), first.spec().id());
    assertEquals(first.timeOfDay(), world.resource(Clock.class).timeOfDay(), 60);
    assertEquals(first.weather(), weather.conditions());
    assertFalse(weather.changeable());
  }

  @Test
  void withNoProfileThePauseMenuOffersNothingThatNeedsOne() {
    game.close();
    App app = stage.app(1);
    Saving.none(app);
    game = new Game(app.start());
    canvas = game.world().resource(Canvas.class);
    game.world().resource(Input.class).setActive(ReplayActions.WATCHING, true);
    game.world().resource(Session.class).setPaused(true);
    play(0.2);
    assertEquals(
        List.of(
            "pause.title", "pause.resume", "pause.leave-replay", "pause.settings", "pause.quit"),
        texts().stream().map(mark -> mark.name).filter(key -> key.startsWith("pause.")).toList());
  }
}
