package fulmar.game.ui;

import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Material;
import java.util.ArrayList;
import java.util.List;

/** Paints words on a model in the game's bold font, as decals that read from +z. */
public final class Stencils implements AutoCloseable {
  /** The straight pieces that a curve becomes. */
  private static final int PIECES = 3;

  private final FontFile font = new FontFile(FontFile.BOLD);

  /** Opens the font's file. */
  public Stencils() {}

  /** Centres a line on x, at so many metres to the em, or fewer if it would outgrow its room. */
  public List<Decal> write(
      String text, float x, float baseline, float size, float room, Material paint) {
    List<FontFile.Letter> letters = text.codePoints().mapToObj(font::letter).toList();
    float ems = (float) letters.stream().mapToDouble(FontFile.Letter::advance).sum();
    float em = Math.min(size, room / ems);
    float pen = x - em * ems / 2;
    List<Decal> decals = new ArrayList<>();
    for (FontFile.Letter letter : letters) {
      List<Decal.Edge> edges = edges(letter.outline(), pen, baseline, em);
      if (!edges.isEmpty()) {
        decals.add(new Decal(Decal.View.BEHIND, edges, true, 0, paint));
      }
      pen += em * letter.advance();
    }
    return decals;
  }

  private static List<Decal.Edge> edges(Outline outline, float pen, float baseline, float em) {
    List<Decal.Edge> edges = new ArrayList<>();
    for (int at = 0; at < outline.size(); at += Outline.STRIDE) {
      float bend =
          Math.abs(outline.get(at) + outline.get(at + 4) - 2 * outline.get(at + 2))
              + Math.abs(outline.get(at + 1) + outline.get(at + 5) - 2 * outline.get(at + 3));
      int pieces = bend < 0.01f ? 1 : PIECES;
      for (int piece = 0; piece < pieces; piece++) {
        float from = (float) piece / pieces;
        float to = (piece + 1f) / pieces;
        var edge =
            new Decal.Edge(
                pen + em * along(outline, at, from),
                baseline - em * along(outline, at + 1, from),
                pen + em * along(outline, at, to),
                baseline - em * along(outline, at + 1, to));
        if (edge.fromU() != edge.toU() || edge.fromV() != edge.toV()) {
          edges.add(edge);
        }
      }
    }
    return edges;
  }

  /** One coordinate of a quadratic curve, at a share of it. */
  private static float along(Outline outline, int at, float t) {
    float s = 1 - t;
    return s * s * outline.get(at) + 2 * s * t * outline.get(at + 2) + t * t * outline.get(at + 4);
  }

  @Override
  public void close() {
    font.close();
  }
}
