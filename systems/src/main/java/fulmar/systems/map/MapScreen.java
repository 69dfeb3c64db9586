package fulmar.systems.map;

import fulmar.assets.Content;
import fulmar.assets.chart.Chart;
import fulmar.assets.chart.Feature;
import fulmar.assets.chart.Font;
import fulmar.assets.chart.Label;
import fulmar.assets.chart.Projection;
import fulmar.assets.text.Translations;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Query;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Instruments;
import fulmar.systems.hud.HudActions;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Widgets;
import fulmar.systems.navigation.ChartPicture;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Theme;
import java.util.List;

/** The chart, with the player's aircraft on it. The flight is held while it is open. */
final class MapScreen implements Screen {
  // In canvas units from the centre of the screen.
  private static final int SIDE = 1000;
  private static final float LEFT = -700;
  private static final float TOP = -SIDE / 2f;
  private static final float FRAME = 10;
  private static final float MARKER_MARGIN = 22;
  private static final float TRACK_LENGTH = 90;

  /** The size of lines and letters, in canvas units to the chart's own. */
  private static final double PEN = 1.15;

  /** The widths of the font's letters in ems, with room to spare. */
  private static final double LETTER = 0.6;

  private static final double IDEOGRAPH = 1.05;
  private static final int FIRST_IDEOGRAPH = 0x2E80;

  private static final int PAPER = 0xF7F2E4FF;
  private static final int HALO = 0xFBF8EEB0;
  private static final int VEIL = 0x050C14B4;
  private static final int OWN_SHIP = 0xE8431FFF;
  private static final float EVERYWHERE = 16 * Canvas.WIDTH;

  private final Translations translations;
  private final int picture;
  private Projection projection = new Projection(0, 0, 1, SIDE, SIDE);
  private List<Label> labels = List.of();
  private List<Feature> ships = List.of();
  private final Whereabouts now;
  private MapPanel panel;

  private final ChartPicture sheet;
  private final Input input;
  private final Query player;
  private final Body locate;
  private final Readings readings = new Readings();

  static final class Readings {
    double x;
    double z;
    float heading;
  }

  MapScreen(Access access) {
    now = new Whereabouts(access.resource(Landscape.class), access.resource(Airports.class));
    panel = new MapPanel(List.of(), this::key, now);
    translations = access.resource(Content.class).translations();
    sheet = access.resource(ChartPicture.class);
    picture = sheet.index();
    input = access.resource(Input.class);
    player = access.query();
    player.with(Player.PLAYER);
    var position = player.reads(Pose.POSITION);
    var heading = access.lookup(Instruments.HEADING);
    locate =
        rows -> {
          readings.x = position.x(0);
          readings.z = position.z(0);
          readings.heading = heading.has(rows.entity(0)) ? heading.get(rows.entity(0)) : 0;
        };
  }

  @Override
  public void opened() {
    Chart chart = sheet.chart();
    List<Translations> languages = translations.languages().stream().map(translations::in).toList();
    projection = chart.fit(SIDE, SIDE);
    labels = chart.labels(projection, PEN, feature -> widest(feature, languages));
    ships = chart.features().stream().filter(each -> each.kind() == Feature.Kind.CARRIER).toList();
    panel = new MapPanel(chart.features(), this::key, now);
  }

  @Override
  public void show(Widgets ui) {
    player.forEach(locate);
    draw(ui.canvas());
    if (ui.pressed(MenuActions.BACK) || input.pressedBehindMenu(HudActions.MAP)) {
      ui.screens().back();
    }
  }

  /** Soundings and runway numbers would be too small to read. */
  private static double widest(Feature feature, List<Translations> languages) {
    if (feature.kind() == Feature.Kind.SOUNDING || feature.kind() == Feature.Kind.RUNWAY_END) {
      return 0;
    }
    return languages.stream()
        .mapToDouble(
            language ->
                feature
                        .text(language)
                        .codePoints()
                        .mapToDouble(c -> c < FIRST_IDEOGRAPH ? LETTER : IDEOGRAPH)
                        .sum()
                    + 0.4)
        .max()
        .orElse(0);
  }

  /** A key that has no translation is shown as it is. */
  private String key(Feature feature) {
    return translations.has(feature.key()) ? feature.key() : feature.fallback();
  }

  private void draw(Canvas canvas) {
    canvas
        .at(Anchor.CENTRE)
        .colour(VEIL)
        .rectangle(-EVERYWHERE, -EVERYWHERE, 2 * EVERYWHERE, 2 * EVERYWHERE, 0);
    canvas
        .colour(PAPER)
        .rectangle(LEFT - FRAME, TOP - FRAME, SIDE + 2 * FRAME, SIDE + 2 * FRAME, FRAME);
    canvas.colour(Theme.TEXT).picture(picture, LEFT, TOP, SIDE, SIDE);
    canvas.colour(Theme.INK).outline(LEFT - 1, TOP - 1, SIDE + 2, SIDE + 2, 0, 1.5f);
    canvas.align(Align.CENTRE).halo(HALO);
    for (int i = 0; i < labels.size(); i++) {
      Label label = labels.get(i);
      Feature.Kind kind = label.feature().kind();
      canvas
          .colour(kind.colour() << 8 | 0xFF)
          .bold(kind.style() == Font.Style.BOLD)
          .size((float) label.size());
      Feature feature = label.feature();
      double east = (now.x(feature) - feature.x()) / projection.metresPerPixel();
      double down = (now.z(feature) - feature.z()) / projection.metresPerPixel();
      double room = label.width() / 2;
      // A ship's name goes to its other side before it would leave the chart.
      double beside = label.x() - projection.column(feature.x());
      double x = label.x() + east - (label.x() + east + room > SIDE && east != 0 ? 2 * beside : 0);
      letter(canvas, feature, LEFT + (float) x, TOP + (float) (label.y() + down));
    }
    for (int i = 0; i < ships.size(); i++) {
      carrier(canvas, ships.get(i));
    }
    // An aircraft that is off the chart is shown at its edge.
    float x =
        LEFT
            + Math.clamp(
                (float) projection.column(readings.x), MARKER_MARGIN, SIDE - MARKER_MARGIN);
    float y =
        TOP + Math.clamp((float) projection.row(readings.z), MARKER_MARGIN, SIDE - MARKER_MARGIN);
    aircraft(canvas, x, y, readings.heading);
    panel.draw(
        canvas,
        LEFT + SIDE + 3 * FRAME,
        TOP - FRAME,
        SIDE + 2 * FRAME,
        readings,
        projection.metresPerPixel());
  }

  private void letter(Canvas canvas, Feature feature, float x, float y) {
    if (feature.key().isEmpty()) {
      canvas.number(Integer.parseInt(feature.fallback()), x, y);
    } else {
      canvas.text(key(feature), x, y);
    }
  }

  private void carrier(Canvas canvas, Feature ship) {
    float x = LEFT + (float) projection.column(now.x(ship));
    float y = TOP + (float) projection.row(now.z(ship));
    float east = (float) Math.sin(now.heading(ship));
    float down = (float) -Math.cos(now.heading(ship));
    if (Math.abs(x - LEFT - SIDE / 2f) < SIDE / 2f && Math.abs(y) < SIDE / 2f) {
      canvas.colour(ship.kind().colour() << 8 | 0xFF);
      canvas.line(x - 9 * east, y - 9 * down, x + 4 * east, y + 4 * down, 10);
      wing(canvas, x + 5 * east, y + 5 * down, east, down, 5, 11);
      canvas.colour(PAPER).line(x - 9 * east, y - 9 * down, x + 7 * east, y + 7 * down, 1.2f);
    }
  }

  private static void aircraft(Canvas canvas, float x, float y, float heading) {
    float east = (float) Math.sin(heading);
    float down = (float) -Math.cos(heading);
    canvas.colour(OWN_SHIP, 0.8f);
    for (float ahead = 24; ahead < TRACK_LENGTH; ahead += 12) {
      float dashX = x + ahead * east;
      float dashY = y + ahead * down;
      if (Math.abs(dashX - LEFT - SIDE / 2f) < SIDE / 2f - 6 && Math.abs(dashY) < SIDE / 2f - 6) {
        canvas.line(dashX, dashY, dashX + 6 * east, dashY + 6 * down, 2.5f);
      }
    }
    canvas.colour(Theme.TEXT).arc(x, y, 0, 40, 0, 0);
    canvas.colour(OWN_SHIP).arc(x, y, 0, 35, 0, 0);
    canvas
        .colour(Theme.TEXT)
        .line(x - 11 * east, y - 11 * down, x + 12 * east, y + 12 * down, 3.5f);
    wing(canvas, x + east, y + down, east, down, 13, 7);
    wing(canvas, x - 12 * east, y - 12 * down, east, down, 6, 5);
  }

  private static void wing(
      Canvas canvas, float x, float y, float east, float down, float half, float chord) {
    canvas.triangle(
        x - half * down,
        y + half * east,
        x + half * down,
        y - half * east,
        x + chord * east,
        y + chord * down);
  }
}
