package fulmar.assets.aircraft.loft;

import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.Edge;
import fulmar.assets.mesh.Decal.View;
import fulmar.assets.mesh.Material;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2fc;

/** Registrations, in slanted block capitals with cut corners. */
final class Lettering {
  private static final String CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

  /** Strokes apart by spaces; each point is a digit across (0 to 4) and a digit up (0 to 6). */
  private static final String[] STROKES = {
    "002640 1232", "00063645443303 3342413000", "4536160501103041", "00063645413000",
    "46060040 0333", "460600 0333", "45361605011030414323", "0006 4046 0343",
    "2026 1030 1636", "4641301001", "0006 460340", "060040",
    "0006224640", "00064046", "100105163645413010", "00063645443303",
    "100105163645413010 2240", "00063645443303 2340", "453616050413334241301001", "2026 0646",
    "060110304146", "062046", "0610243046", "0046 0640",
    "062346 2320", "06460040", "100105163645413010", "152620 1030",
    "0516364544010040", "05163645443323 334241301001", "30360242", "460604344341301001",
    "36160501103041423303", "064610", "13040516364544331302011030414233", "10304145361605041343",
    "1333"
  };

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
      int glyph = CHARACTERS.indexOf(text.charAt(i));
      if (glyph < 0) {
        continue;
      }
      float left = (i - (text.length() - 1) / 2f) * ADVANCE - GRID_WIDTH / 2;
      List<Edge> edges = new ArrayList<>();
      for (String stroke : STROKES[glyph].split(" ", -1)) {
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
