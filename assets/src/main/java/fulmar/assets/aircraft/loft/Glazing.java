package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Doorway;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.Edge;
import fulmar.assets.mesh.Decal.View;
import fulmar.assets.mesh.Material;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Each family's windows, as they are seen from the side. */
final class Glazing {
  /** A cabin's window, which glows after dusk. A flight deck stays dark. */
  private static final Material LIT_GLASS =
      new Material(Material.glass().color(), 0.06f, 0, 1, 0.8f, 1);

  /** Windows in one decal, so that a pixel looks only at those near it. */
  private static final int RUN = 10;

  /**
   * A flight deck, in fractions of the length and height.
   *
   * @param foot where the windscreen meets the nose
   * @param brow where it meets the roof
   * @param sill the height of the side windows' lower edge
   */
  private record Deck(float foot, float brow, float rear, float sill) {}

  /**
   * A row of cabin windows.
   *
   * @param size half a window's width, in the fuselage's heights
   * @param pitch from one to the next, in widths of a window
   * @param tall its height over its width
   */
  private record Row(float from, float to, float up, float size, float pitch, float tall) {}

  private Glazing() {}

  /**
   * The outlines, as z and y, of the windscreen and then of the windows near the pilot. One that
   * reaches above the skin crosses the roof. A family with a {@link Canopy} has none.
   */
  static List<List<Vector2f>> panes(Hull hull) {
    Sketch at = new Sketch(hull);
    return switch (hull.family()) {
      case CABIN ->
          List.of(
              windscreen(
                  at, 0.147f, 0.183f, 0.625f, 0.198f, 0.62f, 0.2f, 0.8f, 0.215f, 0.93f, 0.21f,
                  1.1f),
              at.points(0.232f, 0.615f, 0.23f, 0.76f, 0.25f, 0.82f, 0.345f, 0.82f, 0.345f, 0.615f),
              at.points(0.377f, 0.615f, 0.377f, 0.81f, 0.415f, 0.79f, 0.455f, 0.68f, 0.45f, 0.64f),
              at.points(
                  0.478f, 1.1f, 0.472f, 0.8f, 0.487f, 0.735f, 0.53f, 0.735f, 0.545f, 0.77f, 0.55f,
                  1.1f));
      case TOURER ->
          List.of(
              windscreen(
                  at, 0.201f, 0.238f, 0.6f, 0.255f, 0.6f, 0.268f, 0.8f, 0.28f, 0.92f, 0.272f, 1.1f),
              at.points(0.287f, 0.61f, 0.293f, 0.76f, 0.308f, 0.83f, 0.378f, 0.83f, 0.378f, 0.61f),
              at.points(0.407f, 0.61f, 0.407f, 0.83f, 0.47f, 0.81f, 0.47f, 0.62f),
              at.points(0.494f, 0.625f, 0.494f, 0.79f, 0.545f, 0.72f, 0.55f, 0.66f));
      case BUSH ->
          List.of(
              windscreen(
                  at, 0.15f, 0.185f, 0.64f, 0.198f, 0.63f, 0.205f, 0.8f, 0.218f, 0.93f, 0.21f,
                  1.1f),
              at.points(0.24f, 0.63f, 0.243f, 0.82f, 0.35f, 0.82f, 0.35f, 0.63f),
              at.points(0.381f, 0.63f, 0.381f, 0.83f, 0.455f, 0.83f, 0.455f, 0.65f),
              at.points(0.48f, 0.665f, 0.48f, 0.82f, 0.545f, 0.775f, 0.545f, 0.735f));
      case WORKHORSE ->
          List.of(
              windscreen(
                  at, 0.135f, 0.16f, 0.69f, 0.168f, 0.68f, 0.182f, 0.85f, 0.187f, 0.93f, 0.183f,
                  1.1f),
              at.points(0.196f, 0.66f, 0.205f, 0.82f, 0.252f, 0.82f, 0.252f, 0.66f),
              at.points(0.284f, 0.66f, 0.284f, 0.82f, 0.345f, 0.82f, 0.345f, 0.66f),
              at.points(0.372f, 0.66f, 0.372f, 0.82f, 0.43f, 0.81f, 0.43f, 0.66f));
      case GLIDER ->
          List.of(
              at.points(
                  0.092f, 1.1f, 0.092f, 0.68f, 0.098f, 0.6f, 0.115f, 0.565f, 0.19f, 0.565f, 0.24f,
                  0.61f, 0.262f, 0.72f, 0.268f, 1.1f));
      case BOAT ->
          hull.skiff()
              ? List.of(
                  at.points(0.122f, 1.1f, 0.122f, 0.73f, 0.138f, 0.66f, 0.176f, 0.64f, 0.18f, 1.1f),
                  at.points(0.2f, 0.635f, 0.202f, 0.88f, 0.288f, 0.89f, 0.288f, 0.635f),
                  at.points(0.314f, 0.635f, 0.314f, 0.89f, 0.35f, 0.86f, 0.35f, 0.66f))
              : deck(at, new Deck(0.122f, 0.151f, 0.215f, 0.725f));
      case UTILITY -> deck(at, new Deck(0.149f, 0.176f, 0.247f, 0.65f));
      case REGIONAL -> deck(at, new Deck(0.067f, 0.087f, 0.128f, 0.625f));
      case FREIGHTER -> deck(at, new Deck(0.051f, 0.071f, 0.115f, 0.6f));
      case EXECUTIVE -> deck(at, new Deck(0.112f, 0.147f, 0.213f, 0.655f));
      case AIRLINER -> deck(at, new Deck(0.0415f, 0.056f, 0.088f, 0.615f));
      case WIDE_BODY -> deck(at, new Deck(0.065f, 0.074f, 0.099f, 0.768f));
      case DUSTER, AEROBATIC, WARBIRD, FIGHTER -> List.of();
    };
  }

  /** The fraction of the height at which a transport's cabin windows lie. */
  static float windowLine(Hull hull) {
    return rows(hull).stream().findFirst().map(Row::up).orElse(0.5f);
  }

  private static List<Row> rows(Hull hull) {
    return switch (hull.family()) {
      case WORKHORSE -> List.of(new Row(0.485f, 0.49f, 0.72f, 0.075f, 2, 1));
      case BOAT ->
          hull.skiff() ? List.of() : List.of(new Row(0.44f, 0.66f, 0.62f, 0.055f, 3.4f, 1));
      case UTILITY -> List.of(new Row(0.295f, 0.65f, 0.665f, 0.08f, 2.1f, 1.25f));
      case REGIONAL -> List.of(new Row(0.215f, 0.69f, 0.6f, 0.046f, 2.9f, 1.5f));
      case FREIGHTER -> List.of(new Row(0.21f, 0.56f, 0.55f, 0.036f, 7, 1));
      case EXECUTIVE -> List.of(new Row(0.32f, 0.6f, 0.635f, 0.078f, 2.3f, 1.35f));
      case AIRLINER -> List.of(new Row(0.16f, 0.79f, 0.6f, 0.029f, 2.3f, 1.5f));
      case WIDE_BODY ->
          List.of(
              new Row(0.05f, 0.82f, 0.5f, 0.0165f, 2.3f, 1.5f),
              new Row(0.125f, 0.31f, 0.815f, 0.0165f, 2.3f, 1.35f));
      default -> List.of();
    };
  }

  /** The {@link #panes}, with their corners rounded. */
  static List<Decal> glass(Hull hull) {
    Family family = hull.family();
    float rounding =
        (family.transport() && !hull.skiff()
                ? 0.008f
                : family == Family.WORKHORSE ? 0.025f : 0.035f)
            * hull.height();
    List<Decal> glass = new ArrayList<>();
    for (List<Vector2f> pane : panes(hull)) {
      float radius = pane.stream().anyMatch(at -> at.y > hull.y(1)) ? 0.6f * rounding : rounding;
      glass.add(Decal.area(View.SIDES, pane, radius, Material.glass()));
    }
    return glass;
  }

  /** Draws every window, except where one would lie across a door's edge. */
  static void draw(Sketch sketch, List<Doorway> doors) {
    Hull hull = sketch.hull;
    boolean transport = hull.family().transport() && !hull.skiff();
    for (Decal pane : glass(hull)) {
      float sealed = pane.spread() + (transport ? 4 : 2) * sketch.seamWidth;
      sketch.decals.add(new Decal(View.SIDES, pane.edges(), true, sealed, Material.rubber()));
      sketch.decals.add(pane);
    }
    if (transport || hull.family() == Family.WORKHORSE) {
      centrePost(sketch);
    }
    rows(hull).forEach(row -> cabin(sketch, row, doors));
  }

  private static void centrePost(Sketch sketch) {
    Hull hull = sketch.hull;
    List<Vector2f> screen = panes(hull).getFirst();
    float brow = screen.getLast().y;
    float end = hull.firewall();
    while (end < hull.firewall() + 0.06f
        && hull.section(end).top() < brow + 0.012f * hull.height()) {
      end += 0.001f;
    }
    List<Vector2f> post =
        List.of(new Vector2f(0, hull.z(hull.firewall() + 0.002f)), new Vector2f(0, hull.z(end)));
    Material alloy = Material.matte(Color.grey(0.3f));
    sketch.decals.add(Decal.line(View.ABOVE, post, 6 * sketch.seamWidth, alloy));
  }

  private static void cabin(Sketch sketch, Row row, List<Doorway> doors) {
    Hull hull = sketch.hull;
    float radius = Math.min(row.size * hull.height(), 0.2f);
    float margin = 1.5f * radius / hull.length();
    float pitch = 2 * radius * row.pitch / hull.length();
    float half = radius * (row.tall - 1);
    float y = hull.y(row.up);
    List<Edge> panes = new ArrayList<>();
    for (float along = row.from; along <= row.to; along += pitch) {
      float here = along;
      boolean cut =
          doors.stream()
              .anyMatch(
                  door ->
                      Math.min(Math.abs(here - door.from()), Math.abs(here - door.to())) < margin);
      if (!cut) {
        panes.add(new Edge(hull.z(along), y - half, hull.z(along), y + half));
      }
    }
    Material surround = Material.metal(Color.grey(0.5f)).withOpacity(0.6f);
    for (int first = 0; first < panes.size(); first += RUN) {
      List<Edge> run = panes.subList(first, Math.min(first + RUN, panes.size()));
      sketch.decals.add(new Decal(View.SIDES, run, false, 1.16f * radius, surround));
      sketch.decals.add(new Decal(View.SIDES, run, false, radius, LIT_GLASS));
    }
  }

  /** A light aircraft's: its foot follows the skin round from the top, then the corners given. */
  private static List<Vector2f> windscreen(Sketch at, float foot, float... corners) {
    List<Vector2f> pane = at.points(foot, 0.9f);
    for (int degrees = 0; degrees <= 36; degrees += 9) {
      Vector3f point = at.hull.point(foot, Curves.radians(degrees));
      pane.add(new Vector2f(point.z, point.y));
    }
    pane.addAll(at.points(corners));
    return pane;
  }

  /** A windscreen and two side windows, under one level brow. */
  private static List<List<Vector2f>> deck(Sketch at, Deck deck) {
    float foot = at.up(at.hull.section(deck.foot).top());
    float brow = at.up(at.hull.section(deck.brow).top());
    float post = 0.022f * (deck.rear - deck.foot) + 0.012f * at.hull.height() / at.hull.length();
    float sill = deck.sill;
    float firstLow = Curves.mix(deck.foot, deck.rear, 0.4f);
    float firstHigh = Curves.mix(deck.brow, deck.rear, 0.3f);
    float secondLow = Curves.mix(deck.foot, deck.rear, 0.73f);
    float secondHigh = Curves.mix(deck.brow, deck.rear, 0.66f);
    float eave = Curves.mix(sill, brow, 0.92f);
    return List.of(
        at.points(
            deck.foot - 0.003f,
            brow,
            deck.foot - 0.003f,
            foot,
            deck.foot,
            foot,
            firstLow - post,
            sill,
            firstHigh - post,
            brow),
        at.points(
            firstLow + post,
            sill,
            secondLow - post,
            sill,
            secondHigh - post,
            eave,
            firstHigh + post,
            brow),
        at.points(
            secondLow + post,
            sill,
            deck.rear,
            Curves.mix(sill, brow, 0.2f),
            Curves.mix(secondHigh, deck.rear, 0.7f),
            Curves.mix(sill, brow, 0.75f),
            secondHigh + post,
            eave));
  }
}
