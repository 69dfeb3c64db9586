package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.sound.Sound;
import fulmar.assets.weather.Element;
import fulmar.assets.world.Landscape;
import fulmar.ecs.World;
import fulmar.game.loop.Game;
import fulmar.systems.cabin.Cabin;
import fulmar.systems.camera.Cameras;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.hud.HudActions;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.mission.Missions;
import fulmar.systems.novice.Novice;
import fulmar.systems.photo.PhotoActions;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Sounds;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.weather.Weather;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3d;

/**
 * What {@code shot} puts before its camera: an aircraft to admire, or a screen as a player meets
 * it.
 */
final class Subject {
  /** The screens. All but the first are reached by playing. */
  enum Screens {
    LOADING,
    TITLE,
    SETTINGS,
    SETTINGS_DISPLAY,
    SETTINGS_GRAPHICS,
    SETTINGS_SOUND,
    SETTINGS_CONTROLS,
    SETTINGS_COMFORT,
    BINDINGS,
    BINDINGS_ACTION,
    BINDINGS_WAITING,
    BINDINGS_AXIS,
    BINDINGS_STICKS,
    CREDITS,
    PROFILES,
    PROFILE_NAME,
    PROFILE_DELETE,
    SAVE_RESTORED,
    RUNWAY,
    FLIGHT,
    CONTROLS,
    SUBTITLES,
    CHORDS,
    MOUSE_FLIGHT,
    TOUCH,
    LANDING,
    REPORT,
    REPLAY,
    PHOTO,
    PAUSE,
    MAP,
    MAP_FIELD,
    FREE_FLIGHT,
    HANGAR,
    CRASH
  }

  /** The view that is shown unless another is asked for. */
  static final String USUAL_VIEW = "aloe-coast";

  /** The aircraft that is flown to a screen unless another is asked for. */
  static final String USUAL_AIRCRAFT = "wren";

  private static final double DIVE_FROM = 40;
  private static final int SECOND = 120;
  private static final int LONGEST_DIVE_SECONDS = 120;
  private static final int LONGEST_CIRCUIT_SECONDS = 900;

  private Subject() {}

  /** The ids of the screens. */
  static Catalog<Screens> screens() {
    return Catalog.of(
        "screen",
        List.of(Screens.values()),
        screen -> Id.base(screen.name().toLowerCase(Locale.ROOT).replace('_', '-')));
  }

  /** Brings a game that has just started to the moment of the picture. */
  static void show(Game game, Shot shot, Size size) {
    game.fit(size.width(), size.height());
    if (shot.from() != null) {
      game.world().resource(Cameras.class).setView(shot.from());
    }
    if (shot.aircraft() == null) {
      game.lockstep(1);
    } else if (shot.screen() == null && shot.from() != null) {
      Ride.show(game, shot.aircraft(), shot.place());
    } else if (shot.screen() == null) {
      Portrait.show(
          game, shot.aircraft(), shot.place(), shot.angle(), (double) size.width() / size.height());
    } else if (!FrontScenes.show(game, shot.screen()) && !ProfileScenes.show(game, shot.screen())) {
      showScreen(game, shot.screen(), shot.aircraft(), shot.place());
    }
    catchLightning(game);
    if (shot.screen() == Screens.REPLAY) {
      Replayed.show(game);
    }
    if (shot.screen() == null) {
      game.world().resource(Canvas.class).clear();
    }
  }

  /** Plays up to a screen. Flights begin at the camera's place. */
  private static void showScreen(Game game, Screens screen, Id type, CameraPlace from) {
    World world = game.world();
    Input input = world.resource(Input.class);
    if (DeviceScenes.show(game, screen)) {
      return;
    }
    DeviceScenes.handOver(game, screen);
    if (screen == Screens.RUNWAY) {
      world
          .resource(Missions.class)
          .start(world, world.resource(Content.class).missions().ids().getFirst(), type);
      play(game, 1);
      return;
    }
    if (screen == Screens.FREE_FLIGHT || screen == Screens.HANGAR) {
      Browsing.choose(
          game,
          screen == Screens.HANGAR
              ? fulmar.systems.menu.Screens.HANGAR
              : fulmar.systems.menu.Screens.FREE_FLIGHT,
          type);
      return;
    }
    if (screen == Screens.MAP_FIELD) {
      showScreen(game, Screens.MAP, type, from);
      Browsing.zoomToField(game);
      return;
    }
    if (screen == Screens.LANDING || screen == Screens.REPORT) {
      land(game, type);
      if (screen == Screens.REPORT) {
        input.tap(HudActions.CONTROLS);
        play(game, 1);
      }
      return;
    }
    double floor =
        Math.max(0, world.resource(Landscape.class).terrain().height(from.x(), from.z()))
            + DIVE_FROM;
    double y = screen == Screens.CRASH ? floor : Math.max(floor, from.y());
    long aircraft =
        world
            .resource(Fleet.class)
            .spawnPlayer(world, type, Start.aloft(from.x(), y, from.z(), from.heading()));
    input.set(FlyingActions.PITCH, screen == Screens.CRASH ? -1 : 0);
    for (int i = 0;
        screen == Screens.CRASH
            && i < LONGEST_DIVE_SECONDS
            && !world.has(aircraft, Aircraft.CRASHED);
        i++) {
      play(game, 1);
    }
    play(game, 2);
    if (screen == Screens.SUBTITLES) {
      subtitle(game);
    }
    if (screen == Screens.CONTROLS || screen == Screens.PHOTO) {
      input.tap(screen == Screens.PHOTO ? PhotoActions.PHOTO : HudActions.CONTROLS);
      game.advance(0);
    }
    if (screen == Screens.PAUSE || screen == Screens.MAP) {
      input.tap(screen == Screens.MAP ? HudActions.MAP : MenuActions.PAUSE);
      game.advance(0);
      game.advance(0);
    }
  }

  /** Works the flaps, with thunder to one side. */
  private static void subtitle(Game game) {
    World world = game.world();
    world.resource(Settings.class).set(GameSettings.SUBTITLES, true);
    world.resource(Input.class).tap(FlyingActions.FLAPS);
    Camera camera = world.resource(Camera.class);
    Vector3d left = camera.orientation().transform(new Vector3d(-1500, 0, 0));
    world.resource(Sounds.class).cue(Sound.THUNDER_NEAR).at(left.add(camera.position())).play();
    for (int frame = 0; frame < 10; frame++) {
      game.lockstep(SECOND / 10);
    }
  }

  /** Has the novice fly a circuit from the aircraft's home, up to its report or its crash. */
  private static void land(Game game, Id type) {
    World world = game.world();
    AircraftSpec spec = world.resource(Content.class).aircraft().get(type);
    Catalog<Airport> airports = world.resource(Landscape.class).airports();
    Airport field =
        spec.home()
            .map(airports::get)
            .or(
                () ->
                    airports.values().stream()
                        .filter(each -> Start.objection(each, spec).isEmpty())
                        .findFirst())
            .orElseThrow(
                () ->
                    new CommandException(
                        ExitStatus.USAGE, "No airport suits the " + spec.name() + "."));
    long aircraft =
        world
            .resource(Fleet.class)
            .spawnPlayer(world, type, Start.at(field, spec, world.resource(Wind.class)));
    var novice = new Novice(world, aircraft, List.of(), field.id());
    Input input = world.resource(Input.class);
    for (int tick = 0;
        tick < LONGEST_CIRCUIT_SECONDS * SECOND
            && world.get(aircraft, Cabin.ARRIVED) == 0
            && !world.has(aircraft, Aircraft.CRASHED);
        tick++) {
      novice.tick();
      input.beginTick();
      world.tick();
    }
    play(game, 3);
  }

  /** Waits, as a photographer would, for a stroke of lightning, if the weather has any. */
  private static void catchLightning(Game game) {
    Weather weather = game.world().resource(Weather.class);
    if (weather.get(Element.LIGHTNING) > 0) {
      weather.strike();
      game.advance(0);
    }
  }

  private static void play(Game game, int seconds) {
    for (int tick = 0; tick < seconds * SECOND; tick += 2) {
      game.lockstep(2);
    }
  }
}
