package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.weather.Conditions;
import fulmar.assets.world.Viewpoint;
import fulmar.game.scene.Scene;
import fulmar.systems.camera.Cameras;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Which pictures go on which contact sheet. */
final class SheetPlan {
  /** A captioned picture. */
  record Tile(String caption, Shot shot) {}

  /**
   * One sheet.
   *
   * @param scale its pictures' size, as a multiple of a view's
   */
  record Page(String name, int columns, int scale, List<Tile> tiles) {}

  private static final int VIEWS_ON_A_PAGE = 8;
  private static final int AIRCRAFT_ON_A_PAGE = 5;
  private static final int COLUMNS = 4;

  /** Aircraft and screens are drawn larger, for their details and their text. */
  private static final int CLOSE_SCALE = 2;

  private final Content content;
  private final Conditions weather;
  private final Viewpoint usual;

  SheetPlan(Content content, Conditions weather) {
    this.content = content;
    this.weather = weather;
    usual = content.world().views().get(Subject.USUAL_VIEW);
  }

  /** A row for each view, and a column for each time. */
  List<Page> views(List<Viewpoint> views, List<ClockTime> times) {
    List<Page> pages = new ArrayList<>();
    for (int first = 0; first < views.size(); first += VIEWS_ON_A_PAGE) {
      List<Tile> tiles = new ArrayList<>();
      for (Viewpoint view : views.subList(first, Math.min(views.size(), first + VIEWS_ON_A_PAGE))) {
        for (ClockTime time : times) {
          Shot shot = Shot.of(CameraPlace.of(view), time.seconds(), weather);
          tiles.add(new Tile(view.id() + "  " + clockFace(time), shot));
        }
      }
      int columns = times.size() > 1 ? times.size() : COLUMNS;
      pages.add(new Page("views-" + (pages.size() + 1), columns, 1, tiles));
    }
    return pages;
  }

  /** One view, in every kind of weather from the best to the worst. */
  Page weather(Viewpoint view) {
    List<Tile> tiles =
        content.weather().values().stream()
            .sorted(Comparator.comparingDouble(Conditions::severity))
            .map(
                kind ->
                    new Tile(
                        view.id() + "  " + kind.id(),
                        Shot.of(CameraPlace.of(view), view.timeOfDay(), kind)))
            .toList();
    return new Page("weather", COLUMNS, 1, tiles);
  }

  /** A row for each aircraft, and a column for each side. */
  List<Page> aircraft() {
    List<Id> types = content.aircraft().ids();
    Catalog<Portrait.Angle> angles = Portrait.angles();
    List<Page> pages = new ArrayList<>();
    for (int first = 0; first < types.size(); first += AIRCRAFT_ON_A_PAGE) {
      List<Tile> tiles = new ArrayList<>();
      for (Id type : types.subList(first, Math.min(types.size(), first + AIRCRAFT_ON_A_PAGE))) {
        for (Id angle : angles.ids()) {
          tiles.add(
              new Tile(type + "  " + angle, usualShot().showing(type, null).at(angles.get(angle))));
        }
      }
      pages.add(new Page("aircraft-" + (pages.size() + 1), angles.size(), CLOSE_SCALE, tiles));
    }
    return pages;
  }

  /** Each aircraft from its seat, on its way in to land. */
  Page cockpits() {
    List<Tile> tiles = new ArrayList<>();
    for (Id type : content.aircraft().ids()) {
      CameraPlace place = Ride.approach(content, type).orElse(CameraPlace.of(usual));
      Shot shot = Shot.of(place, usual.timeOfDay(), weather).showing(type, null);
      tiles.add(new Tile(type.toString(), shot.seenFrom(Cameras.View.COCKPIT)));
    }
    return new Page("cockpits", 3, CLOSE_SCALE, tiles);
  }

  Page screens() {
    Id type = content.aircraft().resolve(Subject.USUAL_AIRCRAFT);
    Catalog<Scene> screens = Subject.screens();
    List<Tile> tiles =
        screens.ids().stream()
            .map(id -> new Tile(id.toString(), usualShot().showing(type, screens.get(id))))
            .toList();
    return new Page("screens", COLUMNS / CLOSE_SCALE, CLOSE_SCALE, tiles);
  }

  Viewpoint usualView() {
    return usual;
  }

  private Shot usualShot() {
    return Shot.of(CameraPlace.of(usual), usual.timeOfDay(), weather);
  }

  private static String clockFace(ClockTime time) {
    return LocalTime.ofSecondOfDay((long) time.seconds()).toString();
  }
}
