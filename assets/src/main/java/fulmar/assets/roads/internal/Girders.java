package fulmar.assets.roads.internal;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.roads.Road;
import fulmar.assets.roads.internal.Fabric.Section;

/** The roadway that bridges share, and concrete viaducts. Lengths are metres. */
final class Girders {
  static final Color CONCRETE = new Color(0.35f, 0.335f, 0.295f);

  /** The depth of the box under the roadway. */
  static final double DEPTH = 2.2;

  // As roads.glsl paints them.
  private static final Color ASPHALT = new Color(0.105f, 0.105f, 0.108f);
  private static final Color CHIPPINGS = new Color(0.165f, 0.158f, 0.15f);
  private static final Color DIRT = new Color(0.25f, 0.195f, 0.125f);
  private static final Color PAINT = new Color(0.6f, 0.6f, 0.57f);

  /** A deck runs this far onto the land at each end. */
  static final double OVERLAP = 3;

  private static final double SPAN = 38;

  private Girders() {}

  /** Adds the road's surface, with its lines. */
  static void surface(Deck deck, Fabric fabric) {
    double from = -OVERLAP;
    double to = deck.length() + OVERLAP;
    double half = deck.kind().width() / 2;
    MeshBuilder mesh = fabric.concrete;
    if (deck.kind() == Road.Kind.TRACK || deck.kind() == Road.Kind.LANE) {
      fabric.sweep(
          mesh.color(deck.kind() == Road.Kind.TRACK ? DIRT : CHIPPINGS),
          from,
          to,
          -half,
          0,
          half,
          0);
      return;
    }
    // Lines lie between strips of asphalt, not on them, so that nothing can z-fight.
    boolean highway = deck.kind() == Road.Kind.HIGHWAY;
    double edge = half - (highway ? 1.3 : 0.45);
    double middle = highway ? 0.25 : 0.08;
    double[] cuts = {
      -half, -edge - 0.08, -edge + 0.08, -middle, middle, edge - 0.08, edge + 0.08, half
    };
    for (int strip = 0; strip < cuts.length - 1; strip++) {
      if (strip != 3) {
        fabric.sweep(
            mesh.color(strip % 2 == 0 ? ASPHALT : PAINT),
            from,
            to,
            cuts[strip],
            0,
            cuts[strip + 1],
            0);
      }
    }
    if (highway) {
      fabric.sweep(mesh.color(PAINT), from, to, -middle, 0, -0.11, 0);
      fabric.sweep(mesh, from, to, 0.11, 0, middle, 0);
      fabric.sweep(mesh.color(ASPHALT), from, to, -0.11, 0, 0.11, 0);
    } else {
      for (double dash = from; dash < to; dash += 10) {
        double end = Math.min(dash + 4, to);
        fabric.sweep(mesh.color(PAINT), dash, end, -middle, 0, middle, 0);
        fabric.sweep(mesh.color(ASPHALT), end, Math.min(dash + 10, to), -middle, 0, middle, 0);
      }
    }
  }

  /** Adds the surface on a box girder, between parapets, with an abutment at each end. */
  static void roadway(Deck deck, Fabric fabric) {
    surface(deck, fabric);
    double from = -OVERLAP;
    double to = deck.length() + OVERLAP;
    double road = deck.kind().width() / 2;
    double half = deck.halfWidth();
    MeshBuilder mesh = fabric.concrete.color(CONCRETE);
    fabric.sweep(mesh, from, to, road, 0, road, 0.15, half - 0.3, 0.15);
    fabric.sweep(mesh, from, to, 0.3 - half, 0.15, -road, 0.15, -road, 0);
    fabric.sweep(
        mesh.occlusion(0.7f),
        from,
        to,
        half,
        -0.5,
        0.6 * half,
        -0.8,
        0.5 * half,
        -DEPTH,
        -0.5 * half,
        -DEPTH,
        -0.6 * half,
        -0.8,
        -half,
        -0.5);
    mesh.occlusion(1).color(CONCRETE.times(1.2f));
    for (int side = -1; side <= 1; side += 2) {
      fabric.rail(mesh, from, to, side * (half - 0.15), 0.15, -0.5, 1.05);
    }
    mesh.color(CONCRETE.times(0.85f));
    for (double end : new double[] {0, deck.length()}) {
      fabric.block(mesh, end, deck.footing(end, 4, half), -0.5, 4, half - 0.1);
    }
  }

  /** Stands a stretch of the roadway on evenly spaced piers, with none at its ends. */
  static void viaduct(Deck deck, double from, double to, Fabric fabric) {
    int spans = (int) Math.round((to - from) / SPAN);
    for (int i = 1; i < spans; i++) {
      pier(deck, from + i * (to - from) / spans, fabric);
    }
  }

  /** A tapering shaft that flares to carry the girder, on a cutwater if it stands in the sea. */
  static void pier(Deck deck, double along, Fabric fabric) {
    double half = 0.5 * deck.halfWidth();
    double foot = deck.footing(along, 2, half);
    double neck = Math.max(-DEPTH - 3.5, foot + 1);
    double spread = -0.014 * foot;
    MeshBuilder mesh = fabric.concrete.color(CONCRETE.times(0.92f));
    var waist = new Section(along, 0, neck, 0.8, 0.6 * half);
    fabric.post(mesh, new Section(along, 0, foot, 0.8 + spread, 0.6 * half + 1.5 * spread), waist);
    fabric.post(mesh, waist, new Section(along, 0, 0.2 - DEPTH, 1, half));
    cutwater(deck, along, 2.2 + spread, half + 1.5 * spread + 1, fabric);
  }

  /** Adds a tide-stained base, if the place is in the water. */
  static void cutwater(
      Deck deck, double along, double halfLength, double halfWidth, Fabric fabric) {
    if (deck.ground(along, 0) < 1) {
      double sea = -deck.height(along);
      MeshBuilder mesh = fabric.concrete.color(new Color(0.1f, 0.105f, 0.08f));
      fabric.block(
          mesh,
          along,
          deck.footing(along, halfLength, halfWidth),
          sea + 0.9,
          halfLength,
          halfWidth);
      fabric.block(
          mesh.color(CONCRETE.times(0.8f)), along, sea + 0.9, sea + 2.4, halfLength, halfWidth);
    }
  }
}
