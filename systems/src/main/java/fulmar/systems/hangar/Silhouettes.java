package fulmar.systems.hangar;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Planform;
import fulmar.assets.aircraft.Pontoon;
import fulmar.assets.content.Id;
import fulmar.assets.mesh.Image;
import fulmar.systems.freeflight.internal.Exhibit;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Pictures;
import java.util.List;

/** Every aircraft as seen from above, in white, in the cells of one picture. */
final class Silhouettes {
  private static final int LARGEST_CELL = 128;
  private static final int LARGEST_PICTURE = 4096;

  /** Samples along each side of a pixel. */
  private static final int SAMPLES = 3;

  /** A cell's half side, in the aircraft's radii. The margin keeps mipmaps from bleeding. */
  private static final float REACH = 1.06f;

  private final int columns;
  private final int index;

  Silhouettes(Pictures pictures, List<Exhibit> exhibits) {
    columns = Math.max(1, (int) Math.ceil(Math.sqrt(exhibits.size())));
    index = pictures.register(Id.base("silhouettes"), () -> paint(exhibits));
  }

  /** Draws one about its centre, in the canvas's colour. */
  void draw(Canvas canvas, int place, float x, float y, float side) {
    float span = 1f / columns;
    int row = place / columns;
    float u = (place % columns + 0.5f) * span;
    canvas.picture(
        index, x - side / 2, y - side / 2, side, side, 0, u, (row + 0.5f) * span, span, span, 0);
  }

  private Image paint(List<Exhibit> exhibits) {
    int cell = Math.min(LARGEST_CELL, LARGEST_PICTURE / columns) & ~1;
    var image = new Image(columns * cell, columns * cell);
    for (int place = 0; place < exhibits.size(); place++) {
      paint(exhibits.get(place), image, place % columns * cell, place / columns * cell, cell);
    }
    return image;
  }

  private static void paint(Exhibit exhibit, Image image, int left, int top, int cell) {
    Airframe airframe = exhibit.model().airframe();
    int half = cell / 2;
    float step = REACH * exhibit.radius() / (half * SAMPLES);
    for (int row = 0; row < cell; row++) {
      var hits = new int[half];
      for (int line = 0; line < SAMPLES; line++) {
        float z = exhibit.middle() + ((row - half) * SAMPLES + line + 0.5f) * step;
        float along = airframe.hull().along(z);
        float body = along > 0 && along < 1 ? airframe.hull().section(along).halfWidth() : 0;
        for (int sample = 0; sample < half * SAMPLES; sample++) {
          float x = (sample + 0.5f) * step;
          hits[sample / SAMPLES] += x < body || covers(airframe, x, z, step) ? 1 : 0;
        }
      }
      for (int out = 0; out < half; out++) {
        int alpha = 255 * hits[out] / (SAMPLES * SAMPLES);
        image.set(left + half + out, top + row, 255, 255, 255, alpha);
        image.set(left + half - 1 - out, top + row, 255, 255, 255, alpha);
      }
    }
  }

  /** Whether anything but the fuselage is over a point on the right. */
  private static boolean covers(Airframe airframe, float x, float z, float step) {
    for (Airframe.Engine engine : airframe.engines()) {
      float aside = Math.abs(x - engine.position().x());
      float behind = z - engine.position().z();
      boolean nacelle = behind > 0 && behind < engine.length() && aside < engine.girth();
      boolean propeller = engine.radius() > 1.2f * engine.girth() && Math.abs(behind) < 3 * step;
      if ((nacelle && engine.mount() != Airframe.Mount.NOSE)
          || (propeller && aside < engine.radius())) {
        return true;
      }
    }
    for (Pontoon hull : airframe.floats()) {
      float behind = z - hull.step().z();
      if (behind > -hull.fore()
          && behind < hull.aft()
          && Math.abs(x - hull.step().x()) < hull.halfBeamAt(z)) {
        return true;
      }
    }
    return covers(airframe.wing(), x, z)
        || covers(airframe.tailplane(), x, z)
        || (airframe.upperWing().isPresent() && covers(airframe.upperWing().get(), x, z));
  }

  private static boolean covers(Planform surface, float x, float z) {
    if (x > surface.reach() || z < surface.rootZ() - surface.span()) {
      return false;
    }
    float quarter = surface.rootZ() + x * (float) Math.tan(surface.sweep());
    float chords = (z - quarter) / surface.chordAt(x) + 0.25f;
    return chords > 0 && chords < 1;
  }
}
