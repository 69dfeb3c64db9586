package fulmar.assets.airports.internal;

import fulmar.assets.airports.Deck;
import fulmar.assets.airports.Stand;
import fulmar.assets.plots.internal.Footprint;
import java.util.ArrayList;
import java.util.List;

/** Where a jetty's parts lie, in metres from its middle. Its model, deck and stands agree by it. */
final class Berths {
  /** Half the width of the platform at the seaward end. */
  static final float HEAD = 11;

  /** The length of that platform. */
  static final float HEAD_DEPTH = 12;

  /** How far a pontoon reaches out from the jetty's side. */
  static final float PONTOON = 20;

  private static final float SPACING = 26;
  private static final double SPAN = 18;
  private static final double WIDE_SPAN = 34;

  private Berths() {}

  /** Returns how far ahead each pair of pontoons lies. They keep to the deep end. */
  static List<Float> pontoons(Site jetty) {
    var places = new ArrayList<Float>();
    for (float at = (float) jetty.depth() / 2 - HEAD_DEPTH - SPACING;
        at > jetty.depth() / 10;
        at -= SPACING) {
      places.add(at);
    }
    return places;
  }

  /**
   * Returns a mooring on the seaward side of each pontoon, and last a wide one off the jetty's
   * head. All face open water, so that an aircraft can leave under its own power.
   */
  static List<Stand> stands(Site jetty) {
    Footprint axes = jetty.footprint();
    var stands = new ArrayList<Stand>();
    for (float along : pontoons(jetty)) {
      for (int side = -1; side <= 1; side += 2) {
        double across = side * (jetty.width() / 2 + 0.65 * PONTOON);
        double heading = jetty.heading() + side * Math.PI / 2;
        stands.add(
            new Stand(axes.xAt(along + 6, across), axes.zAt(along + 6, across), heading, SPAN));
      }
    }
    double out = jetty.depth() / 2 + WIDE_SPAN / 2;
    stands.add(new Stand(axes.xAt(out, 0), axes.zAt(out, 0), jetty.heading(), WIDE_SPAN));
    return stands;
  }

  static Deck deck(Site jetty) {
    double end = jetty.depth() / 2;
    double half = jetty.width() / 2;
    double head = Math.max(HEAD, half);
    double[] starboard = {-end, half, end - HEAD_DEPTH, half, end - HEAD_DEPTH, head, end, head};
    var outline = new ArrayList<Deck.Corner>();
    for (int i = 0; i < starboard.length; i += 2) {
      outline.addLast(new Deck.Corner(starboard[i], starboard[i + 1]));
      outline.addFirst(new Deck.Corner(starboard[i], -starboard[i + 1]));
    }
    return new Deck(jetty.x(), jetty.z(), jetty.heading(), jetty.height(), outline);
  }
}
