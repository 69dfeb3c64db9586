package fulmar.systems.hud;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Lamp;
import fulmar.assets.airports.Placement;
import fulmar.assets.lamps.Luminaire;
import fulmar.assets.night.Illumination;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Theme;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Repeats the four lights beside the runway ahead, with a word for the whole: in a lesson, and for
 * eyes that do not tell their red from their white, to which each red one is a hollow ring.
 */
final class GlidePath {
  private static final int UNITS = 4;
  private static final List<String> WORDS =
      List.of("glide.very-low", "glide.low", "glide.on-path", "glide.high", "glide.very-high");

  // Metres between which the lights are read, and the cosine of the angle within which they are.
  private static final double NEAREST = 120;
  private static final double FARTHEST = 7000;
  private static final double IN_LINE = 0.95;

  private static final float LEFT = 70;
  private static final float WIDTH = 134;
  private static final float HEIGHT = 68;

  /** One runway's lights, from the steepest, as they are charted. */
  private record Row(int airport, List<Lamp> lamps) {}

  private final Landscape landscape;
  private final Airports airports;
  private @Nullable List<Row> rows;

  GlidePath(Access access) {
    landscape = access.resource(Landscape.class);
    airports = access.resource(Airports.class);
  }

  /** Most players never see it, so the lights are looked up when it is first drawn. */
  private List<Row> survey() {
    List<Row> found = new ArrayList<>();
    for (Airport airport : landscape.airports().values()) {
      List<Lamp> lamps = new ArrayList<>(Lamp.at(airport, landscape.terrain()));
      lamps.removeIf(lamp -> lamp.kind() != Lamp.Kind.PAPI);
      landscape.ships().stream()
          .filter(ship -> ship.airport().id().equals(airport.id()))
          .flatMap(ship -> Illumination.aboard(ship, landscape.terrain()).stream())
          .filter(light -> light.kind() == Luminaire.Kind.GLIDE_PATH)
          .forEach(light -> lamps.add(asLamp(light)));
      for (int i = 0; i + UNITS <= lamps.size(); i += UNITS) {
        found.add(new Row(landscape.airports().indexOf(airport.id()), lamps.subList(i, i + UNITS)));
      }
    }
    return found;
  }

  private static Lamp asLamp(Luminaire light) {
    Vector3fc aim = light.aim();
    double angle = Math.atan2(aim.y(), Vector2f.length(aim.x(), aim.z()));
    double heading = Math.atan2(-aim.x(), aim.z());
    return new Lamp(Lamp.Kind.PAPI, light.x(), light.y(), light.z(), heading, angle);
  }

  void draw(Canvas canvas, Readings readings) {
    if (rows == null) {
      rows = survey();
    }
    double nearest = readings.onGround ? 0 : FARTHEST;
    int whites = -1;
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      Lamp first = row.lamps.getFirst();
      Placement placement = airports.placement(row.airport);
      double x = placement.chartX(readings.x, readings.z);
      double z = placement.chartZ(readings.x, readings.z);
      double range = Vector2d.distance(x, z, first.x(), first.z());
      double ahead =
          (first.x() - x) * Math.sin(first.heading()) - (first.z() - z) * Math.cos(first.heading());
      boolean facing = Math.cos(readings.heading - placement.turn() - first.heading()) > 0.7;
      if (facing && range > NEAREST && range < nearest && ahead > IN_LINE * range) {
        nearest = range;
        whites = 0;
        for (int unit = 0; unit < UNITS; unit++) {
          Lamp lamp = row.lamps.get(unit);
          double away = Vector2d.distance(x, z, lamp.x(), lamp.z());
          whites += Trig.atan2(readings.y - lamp.y(), away) > lamp.angle() ? 1 : 0;
        }
      }
    }
    if (whites >= 0) {
      show(canvas, readings, whites);
    }
  }

  private static void show(Canvas canvas, Readings readings, int whites) {
    Palette palette = readings.palette;
    // In a cockpit it moves off the panel, to beside the altitude.
    float left = readings.indoors ? Overlay.side(canvas) - Panels.WIDTH - 90 : LEFT;
    float top = -Theme.MARGIN - HEIGHT - (readings.indoors ? Panels.HEIGHT + Panels.GAP : 0);
    canvas.at(Anchor.BOTTOM).colour(Theme.GLASS).rectangle(left, top, WIDTH, HEIGHT, Theme.RADIUS);
    canvas.colour(Theme.TEXT);
    for (int unit = 0; unit < UNITS; unit++) {
      float x = left + WIDTH / 2 + 26 * (unit - 1.5f);
      if (unit < whites) {
        canvas.disc(x, top + 22, 9);
      } else if (palette != Palette.SAFE) {
        canvas.colour(palette.danger()).disc(x, top + 22, 9);
      } else {
        canvas.arc(x, top + 22, 8, 2, 0, (float) Math.TAU);
      }
    }
    canvas.colour(whites == UNITS / 2 ? palette.good() : palette.caution());
    canvas.align(Align.CENTRE).bold(true).size(16).box(WIDTH - 12, 1);
    canvas.text(WORDS.get(whites), left + WIDTH / 2, top + 50);
  }
}
