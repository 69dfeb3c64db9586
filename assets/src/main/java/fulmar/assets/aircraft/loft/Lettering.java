package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.internal.Strokes;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.Edge;
import fulmar.assets.mesh.Decal.View;
import fulmar.assets.mesh.Material;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2fc;

/** Registrations, in slanted block capitals with cut corners. */
final class Lettering {
  private static final float GRID_HEIGHT = 6;
  private static final float GRID_WIDTH = 4;
  private static final float ADVANCE = 5.9f;
  private static final float SLANT = 0.16f;

  /** The widths of a stroke, on that grid. */
  static final float REGULAR = 1.15f;

  static final float BOLD = 1.5f;

  private Lettering() {}

  /** Text that reads from left to right on each side of a fuselage. */
  static List<Decal> onBothSides(
      String text, Vector2fc centre, float height, float width, Material paint) {
    List<Decal> decals =
        new ArrayList<>(write(View.LEFT, text, centre, height, height, width, paint));
    decals.addAll(write(View.RIGHT, text, centre, -height, height, width, paint));
    return decals;
  }

  /** Text on top of a wing that reads from behind. */
  static List<Decal> fromBehind(String text, Vector2fc centre, float height, Material paint) {
    return write(View.ABOVE, text, centre, height, -height, REGULAR, paint);
  }

  /** One decal a character, so that a pixel looks only at the strokes near it. */
  private static List<Decal> write(
      View view,
      String text,
      Vector2fc centre,
      float scaleU,
      float scaleV,
      float width,
      Material paint) {
    List<Decal> decals = new ArrayList<>();
    for (int i = 0; i < text.length(); i++) {
      List<String> strokes = Strokes.of(text.charAt(i));
      if (strokes.isEmpty()) {
        continue;
      }
      float left = (i - (text.length() - 1) / 2f) * ADVANCE - GRID_WIDTH / 2;
      List<Edge> edges = new ArrayList<>();
      for (String stroke : strokes) {
        float[] points = new float[stroke.length()];
        for (int at = 0; at < points.length; at += 2) {
          float up = stroke.charAt(at + 1) - '0' - GRID_HEIGHT / 2;
          float across = left + (stroke.charAt(at) - '0') + SLANT * up;
          points[at] = centre.x() + across * scaleU / GRID_HEIGHT;
          points[at + 1] = centre.y() + up * scaleV / GRID_HEIGHT;
          if (at > 0) {
            edges.add(new Edge(points[at - 2], points[at - 1], points[at], points[at + 1]));
          }
        }
      }
      decals.add(new Decal(view, edges, false, width / 2 * Math.abs(scaleV) / GRID_HEIGHT, paint));
    }
    return decals;
  }
}
