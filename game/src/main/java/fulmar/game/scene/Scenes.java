package fulmar.game.scene;

import static fulmar.systems.menu.MenuActions.DOWN;
import static fulmar.systems.menu.MenuActions.PREVIOUS;
import static fulmar.systems.menu.MenuActions.RIGHT;
import static fulmar.systems.menu.MenuActions.SECOND;
import static fulmar.systems.menu.MenuActions.SELECT;
import static fulmar.systems.menu.MenuActions.THIRD;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.game.input.StandIns;
import fulmar.game.scene.Scene.Needs;
import fulmar.systems.hud.HudActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.photo.PhotoActions;
import fulmar.systems.settings.Setting.Page;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The table of {@code list screens}. */
public final class Scenes {
  private static final List<Scene> ALL =
      List.of(
          new Scene(Id.base("loading"), Needs.NOTHING, _ -> {}),
          scene("title", actor -> Front.open(actor, Screens.TITLE)),
          scene("settings", actor -> Front.settings(actor, Page.GAME)),
          scene("settings-display", actor -> Front.settings(actor, Page.DISPLAY)),
          scene("settings-graphics", actor -> Front.settings(actor, Page.GRAPHICS)),
          scene("settings-sound", actor -> Front.settings(actor, Page.SOUND)),
          scene("settings-controls", actor -> Front.settings(actor, Page.CONTROLS)),
          scene("settings-comfort", actor -> Front.settings(actor, Page.COMFORT)),
          scene("bindings", Front::bindings),
          scene("bindings-action", actor -> Front.bindings(actor, SELECT)),
          scene("bindings-waiting", actor -> Front.bindings(actor, SELECT, SELECT)),
          scene(
              "bindings-axis",
              actor -> Front.bindings(actor, SELECT, DOWN, DOWN, DOWN, RIGHT, SELECT)),
          scene("bindings-sticks", actor -> Front.bindings(actor, PREVIOUS)),
          scene("credits", actor -> Front.open(actor, Screens.CREDITS)),
          scene("profiles", Front::profiles),
          scene("profile-name", actor -> Front.profiles(actor, SECOND)),
          scene("profile-delete", actor -> Front.profiles(actor, THIRD)),
          scene("save-restored", Front::saveRestored),
          scene("runway", Flights::lineUp),
          scene("flight", Flights::cruise),
          scene("controls", actor -> Flights.cruiseAndPress(actor, HudActions.CONTROLS)),
          scene("subtitles", Flights::subtitles),
          scene("chords", actor -> Flights.cruiseWith(actor, StandIns::thumb)),
          scene("mouse-flight", actor -> Flights.cruiseWith(actor, StandIns::mouse)),
          scene("touch", actor -> Flights.cruiseWith(actor, StandIns::finger)),
          scene("landing", Flights::land),
          scene("report", Flights::report),
          scene("replay", Flights::replay),
          scene("photo", actor -> Flights.cruiseAndPress(actor, PhotoActions.PHOTO)),
          scene("pause", Flights::pause),
          new Scene(Id.base("map"), Needs.CHART, Flights::map),
          new Scene(Id.base("map-field"), Needs.CHART, Flights::mapOfField),
          scene("free-flight", actor -> Front.choose(actor, Screens.FREE_FLIGHT)),
          scene("hangar", actor -> Front.choose(actor, Screens.HANGAR)),
          new Scene(Id.base("jobs"), Needs.CHART, Shopping::jobs),
          scene("hangar-buy", Shopping::ask),
          scene("hangar-bought", Shopping::buy),
          scene("missions", Chapters::list),
          scene("missions-side", Chapters::sides),
          new Scene(Id.base("briefing"), Needs.CHART, Chapters::briefing),
          scene("mission", Chapters::underWay),
          scene("mission-touch", Chapters::byTouch),
          scene("mission-pause", Chapters::pause),
          scene("results", Chapters::completed),
          scene("results-failed", Chapters::failed),
          scene("ending", Chapters::ending),
          scene("beacon", Chapters::beacon),
          scene("crash", Flights::crash));

  private Scenes() {}

  /** Every scene. Listing them plays none. */
  public static Catalog<Scene> all() {
    return Catalog.of("screen", ALL, Scene::id);
  }

  /** Every scene, and the two that only a publisher's set-up has. */
  public static Catalog<Scene> withStore() {
    Stream<Scene> more =
        Stream.of(
            scene("store", actor -> Front.open(actor, Screens.STORE)), scene("spot", Front::spot));
    return Catalog.of("screen", Stream.concat(ALL.stream(), more).toList(), Scene::id);
  }

  private static Scene scene(String id, Consumer<Actor> script) {
    return new Scene(Id.base(id), Needs.GAME, script);
  }
}
