package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.world.Landscape;
import fulmar.ecs.World;
import fulmar.game.loop.Game;
import fulmar.systems.assist.AssistLevel;
import fulmar.systems.daytime.Clock;
import fulmar.systems.freeflight.FreeFlightPlugin;
import fulmar.systems.map.MapPlugin;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Input;
import fulmar.systems.sortie.FreeFlight;
import fulmar.systems.weather.Weather;
import java.util.Optional;

/** Brings a game to the screens on which a player chooses an aircraft, a field or a waypoint. */
final class Browsing {
  /** A screen, its camera and the levels of detail each take a frame to follow the one before. */
  private static final int SETTLING_FRAMES = 4;

  private static final double FRAME_SECONDS = 0.2;

  private Browsing() {}

  /** Opens the free-flight screen or the hangar, with a type at its home in the world's weather. */
  static void choose(Game game, String screen, Id type) {
    World world = game.world();
    Catalog<Airport> fields = world.resource(Landscape.class).airports();
    Optional<Id> home = world.resource(Content.class).aircraft().get(type).home();
    FreeFlightPlugin.offer(
        world,
        new FreeFlight(
            type,
            home.filter(fields.ids()::contains).orElse(fields.ids().getFirst()),
            FreeFlight.Outset.RUNWAY,
            world.resource(Clock.class).timeOfDay(),
            world.resource(Weather.class).conditions(),
            false,
            FreeFlight.Breeze.WEATHER,
            AssistLevel.ARCADE,
            FreeFlight.Load.USUAL,
            false));
    game.lockstep(1);
    world.resource(Screens.class).open(screen);
    settle(game);
  }

  /** Zooms an open map in on the nearest field, and sets the waypoint there. */
  static void zoomToField(Game game) {
    Input input = game.world().resource(Input.class);
    input.tap(MenuActions.NEXT);
    game.advance(0);
    input.tap(MenuActions.SELECT);
    input.set(MapPlugin.ZOOM, 1);
    settle(game);
    input.set(MapPlugin.ZOOM, 0);
    settle(game);
  }

  private static void settle(Game game) {
    for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
      game.advance(FRAME_SECONDS);
    }
  }
}
