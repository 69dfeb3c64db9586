package fulmar.systems.map;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.sound.Sound;
import fulmar.assets.text.Translations;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.systems.autopilot.FieldFit;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.hud.HudActions;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Widgets;
import fulmar.systems.navigation.ChartPicture;
import fulmar.systems.navigation.Marker;
import fulmar.systems.navigation.Markers;
import fulmar.systems.navigation.internal.ChartView;
import fulmar.systems.navigation.internal.Directory;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Pointer;
import fulmar.systems.present.Session;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.sortie.Sorties;
import java.util.List;
import org.joml.Vector2d;

/** The chart with a cursor, by which the player sets the waypoint and travels. */
final class MapScreen implements Screen {
  private static final float GUTTER = 20;
  private static final float ZOOM_BUTTON = 52;

  /** The card's height that advice on a field takes. */
  private static final float ADVICE = 112;

  private final Input input;
  private final Session session;
  private final Settings settings;
  private final Sounds sounds;
  private final Markers markers;
  private final Content content;
  private final Landscape landscape;
  private final FlightModels models;
  private final Wind wind;
  private final ChartPicture picture;
  private final ChartView view;
  private final Directory fields;
  private final Whereabouts player;
  private final Cursor cursor;
  private final Lettering lettering;
  private final Plot plot;
  private final MapPanel panel;
  private final FeatherTally feathers;
  private List<FieldFit> fits = List.of();
  private String language = "";
  private boolean fresh;

  MapScreen(Access access) {
    input = access.resource(Input.class);
    session = access.writesResource(Session.class);
    settings = access.resource(Settings.class);
    sounds = access.writesResource(Sounds.class);
    markers = access.writesResource(Markers.class);
    content = access.resource(Content.class);
    landscape = access.resource(Landscape.class);
    models = access.resource(FlightModels.class);
    wind = access.resource(Wind.class);
    picture = access.resource(ChartPicture.class);
    view = new ChartView(picture);
    fields = new Directory(access);
    player = new Whereabouts(access);
    cursor = new Cursor(view, picture, fields, input);
    lettering = new Lettering(view, fields);
    plot = new Plot(access, view, player);
    panel = new MapPanel(access, fields, player);
    feathers = new FeatherTally(access, view);
  }

  @Override
  public void opened() {
    fresh = true;
    player.update();
    Catalog<Airport> airports = landscape.airports();
    fits =
        player.type < 0
            ? List.of()
            : airports.values().stream()
                .map(
                    each -> FieldFit.of(models.get(player.type), player.mass, airports, each, wind))
                .toList();
  }

  @Override
  public void show(Widgets ui) {
    ui.page("map.title");
    ui.prompt("map.zoom");
    int step =
        (ui.hint(MenuActions.NEXT, "map.next") ? 1 : 0)
            - (ui.pressed(MenuActions.PREVIOUS) ? 1 : 0);
    if (markers.waypoint().shown() && ui.hint(MenuActions.THIRD, "map.clear")) {
      markers.clearWaypoint();
    }
    player.update();
    panel.sort();
    view.frame(ui.left(), ui.top(), ui.width() - MapPanel.WIDTH - GUTTER, ui.height());
    if (fresh) {
      cursor.open(player.x, player.z);
    } else if (input.pressedBehindMenu(HudActions.MAP)) {
      ui.screens().back();
    }
    fresh = false;
    cursor.steer(session.frameSeconds());
    if (step != 0 && fields.size() > 0) {
      cursor.visit(panel.after(cursor.field, step));
      sounds.play(Sound.MENU_MOVE);
    }
    int zoom = zoomButton(ui, 1) - zoomButton(ui, 0);
    if (zoom != 0) {
      cursor.step(zoom);
    } else if (ui.clicked(view.left(), view.top(), view.width(), view.height())) {
      click(input.pointer());
    }
    Units units = Units.of(settings);
    card(ui, units);
    draw(ui.canvas(), units);
  }

  /** For a finger, which has no wheel. They lie beside the heading, above the chart. */
  private int zoomButton(Widgets ui, int closer) {
    float x = view.left() + view.width() - (2 - closer) * (ZOOM_BUTTON + 8) + 8;
    float y = view.top() - ZOOM_BUTTON - 12;
    boolean over = input.pointer().isIn(x, y, ZOOM_BUTTON, ZOOM_BUTTON);
    Canvas canvas = ui.canvas().colour(Theme.TRACK, over ? 1 : 0.55f);
    canvas.rectangle(x, y, ZOOM_BUTTON, ZOOM_BUTTON, 10);
    float middle = ZOOM_BUTTON / 2;
    canvas.colour(Theme.TEXT).rectangle(x + middle - 11, y + middle - 2, 22, 4, 2);
    if (closer == 1) {
      canvas.rectangle(x + middle - 2, y + middle - 11, 4, 22, 2);
    }
    return ui.clicked(x, y, ZOOM_BUTTON, ZOOM_BUTTON) ? 1 : 0;
  }

  /** A click picks a field, and a second one sets the waypoint on it. Elsewhere one is enough. */
  private void click(Pointer pointer) {
    int before = cursor.field;
    cursor.moveTo(view.worldX(pointer.x()), view.worldZ(pointer.y()));
    if (cursor.field < 0 || cursor.field == before) {
      toggleWaypoint();
    }
  }

  private boolean isAtCursor(Marker marker) {
    return marker.shown()
        && Vector2d.distance(marker.x(), marker.z(), cursor.x, cursor.z)
            < Cursor.REACH * view.scale();
  }

  private boolean isOnWaypoint() {
    return cursor.field >= 0
        ? markers.waypointField() == cursor.field
        : isAtCursor(markers.waypoint());
  }

  private void toggleWaypoint() {
    if (isOnWaypoint()) {
      markers.clearWaypoint();
    } else if (cursor.field >= 0) {
      markers.setWaypoint(cursor.field);
    } else {
      double ground = Math.max(0, landscape.terrain().height(cursor.x, cursor.z));
      markers.setWaypoint(cursor.x, ground, cursor.z);
    }
    sounds.play(Sound.MENU_SELECT);
  }

  private void card(Widgets ui, Units units) {
    panel.begin(ui);
    int field = cursor.field;
    float end =
        field < 0
            ? panel.place(ui, nameAtCursor(), cursor.x, cursor.z, units)
            : panel.field(ui, field, units);
    if (field >= 0 && !fits.isEmpty() && player.type >= 0) {
      panel.advise(ui, fits.get(field), models.get(player.type).spec().name(), units, end);
      end += ADVICE;
      // What a replay shows is not the aircraft that would travel.
      if (!input.isActive(ReplayActions.WATCHING)) {
        offerTravel(ui, field);
      }
    }
    if (panel.button(ui, MenuActions.SELECT, isOnWaypoint() ? "map.unset" : "map.set", true)) {
      toggleWaypoint();
    }
    int clicked = panel.nearest(ui, end, units);
    if (clicked >= 0) {
      cursor.visit(clicked);
    }
  }

  private String nameAtCursor() {
    for (int i = markers.count() - 1; i >= 0; i--) {
      if (isAtCursor(markers.get(i))) {
        return markers.get(i).name();
      }
    }
    return player.present && player.distance(cursor.x, cursor.z) < 1 ? "map.here" : "";
  }

  private void offerTravel(Widgets ui, int field) {
    boolean allowed = !player.onMission && fits.get(field).verdict().canLeave();
    if (!panel.button(
        ui, MenuActions.SECOND, player.onMission ? "map.no-travel" : "map.travel", allowed)) {
      return;
    }
    sounds.play(allowed ? Sound.MENU_SELECT : Sound.MENU_REFUSE);
    if (allowed) {
      Id airport = fields.field(field).id();
      session.change(world -> Sorties.travel(world, airport));
      ui.screens().closeAll();
    }
  }

  private void draw(Canvas canvas, Units units) {
    if (!language.equals(settings.get(GameSettings.LANGUAGE))) {
      language = settings.get(GameSettings.LANGUAGE);
      Translations texts = content.translations();
      lettering.set(
          picture.chart().features(),
          texts.languages().contains(language) ? texts.in(language) : texts);
    }
    view.paint(canvas);
    plot.under(canvas, units);
    float room = player.present ? Plot.PLAYER_SIGN + 2 : 0;
    lettering.draw(canvas, units, view.x(player.x), view.y(player.z), room);
    feathers.drawSigns(canvas);
    plot.over(canvas, units, Palette.of(settings), cursor);
    feathers.drawCounts(canvas);
  }
}
