package fulmar.game.scene;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.world.Landscape;
import fulmar.ecs.World;
import fulmar.game.input.StandIns;
import fulmar.game.save.SampleProfiles;
import fulmar.game.store.StorePlugin;
import fulmar.systems.assist.AssistLevel;
import fulmar.systems.bulletin.Bulletin;
import fulmar.systems.bulletin.Bulletins;
import fulmar.systems.daytime.Clock;
import fulmar.systems.freeflight.FreeFlightPlugin;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Action;
import fulmar.systems.settings.Setting;
import fulmar.systems.sortie.FreeFlight;
import fulmar.systems.weather.Weather;
import java.util.Optional;

/** The scripts of the screens that come before a flight. */
final class Front {
  /** Long enough for the film behind the title to have faded in. */
  private static final int FADING_FRAMES = 12;

  private static final int TICKS_IN_FRAME = 12;

  /** A screen, its camera and the levels of detail each take a frame to follow the one before. */
  private static final int SETTLING_FRAMES = 4;

  private Front() {}

  /** Opens a screen over the title. */
  static void open(Actor actor, String screen) {
    Screens screens = actor.world.resource(Screens.class);
    Clock clock = actor.world.resource(Clock.class);
    double asked = clock.timeOfDay();
    screens.open(Screens.TITLE);
    for (int frame = 0; frame < FADING_FRAMES; frame++) {
      actor.game.lockstep(TICKS_IN_FRAME);
      // The film sets an hour of its own.
      clock.setTimeOfDay(asked);
    }
    screens.open(screen);
    actor.game.lockstep(1);
  }

  static void spot(Actor actor) {
    if (!actor.world.resource(Screens.class).has(StorePlugin.SPOT)) {
      throw new Scene.UnplayableException("The publisher's adverts.toml has no [spot] to show.");
    }
    open(actor, StorePlugin.SPOT);
    for (int frame = 0; frame < FADING_FRAMES; frame++) {
      actor.game.lockstep(TICKS_IN_FRAME);
    }
  }

  static void settings(Actor actor, Setting.Page page) {
    open(actor, Screens.SETTINGS);
    for (Setting.Page each : Setting.Page.values()) {
      if (each.compareTo(page) < 0) {
        actor.press(MenuActions.NEXT);
      }
    }
  }

  static void bindings(Actor actor, Action... presses) {
    StandIns.stick(actor.world);
    open(actor, Screens.BINDINGS);
    actor.press(presses);
    actor.game.lockstep(1);
  }

  static void profiles(Actor actor, Action... presses) {
    listProfiles(actor);
    for (Action press : presses) {
      actor.input.tap(press);
    }
    actor.settle(2);
  }

  static void saveRestored(Actor actor) {
    listProfiles(actor);
    actor.world.resource(Bulletins.class).post(Bulletin.warning("save.restored"));
    actor.settle(2);
  }

  private static void listProfiles(Actor actor) {
    SampleProfiles.list(actor.world);
    open(actor, Screens.PROFILES);
    actor.game.lockstep(1);
  }

  /** Opens the free-flight screen or the hangar, with the aircraft at its home. */
  static void choose(Actor actor, String screen) {
    choose(actor, screen, actor.aircraft);
  }

  static void choose(Actor actor, String screen, Id aircraft) {
    World world = actor.world;
    Catalog<Airport> fields = world.resource(Landscape.class).airports();
    Optional<Id> home = world.resource(Content.class).aircraft().get(aircraft).home();
    FreeFlightPlugin.offer(
        world,
        new FreeFlight(
            aircraft,
            home.filter(fields.ids()::contains).orElse(fields.ids().getFirst()),
            FreeFlight.Outset.RUNWAY,
            world.resource(Clock.class).timeOfDay(),
            world.resource(Weather.class).conditions(),
            false,
            FreeFlight.Breeze.WEATHER,
            AssistLevel.ARCADE,
            FreeFlight.Load.USUAL,
            false));
    actor.game.lockstep(1);
    world.resource(Screens.class).open(screen);
    actor.settle(SETTLING_FRAMES);
  }
}
