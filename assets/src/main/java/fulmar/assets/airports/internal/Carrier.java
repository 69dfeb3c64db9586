package fulmar.assets.airports.internal;

import fulmar.assets.airports.Deck;
import fulmar.assets.internal.Curves;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Model;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** The carrier's model. Its origin is at the waterline amidships, and its bow is at -z. */
final class Carrier {
  private static final double DECK = FlightDeck.ELEVATION;

  /** The height of the gallery under the flight deck, where the sponsons begin. */
  private static final double GALLERY = DECK - 2.2;

  /** The height at which the sponsons meet the hull. */
  private static final double KNUCKLE = 8;

  /** Metres from the deck to the main radar's foot. */
  static final double RADAR_HEIGHT = 24;

  /** Each station's metres ahead at the waterline, its rake at the knuckle, and two half beams. */
  private static final double[][] STATIONS = {
    {143, 7, 0.1, 0.8},
    {128, 5, 3.2, 6},
    {105, 2, 8.5, 11.5},
    {75, 0, 14, 16},
    {35, 0, 18, 18.8},
    {-20, 0, 19, 19.4},
    {-90, 0, 18.2, 18.8},
    {-130, 0, 15.5, 16.5},
    {-149, -3, 12, 14}
  };

  private static final Color BOOT = new Color(0.14f, 0.025f, 0.02f);

  private Carrier() {}

  static Model model(String name) {
    var kit = new Kit(Palette.NAVY_GREY);
    hull(kit);
    sponsons(kit);
    kit.at(FlightDeck.ISLAND_ACROSS, DECK, -FlightDeck.ISLAND_ALONG, 0, () -> island(kit));
    kit.at(0, DECK, 0, 0, () -> gear(kit));
    var parts = new ArrayList<>(kit.parts());
    parts.add(DeckPaint.deck());
    return new Model(name, parts);
  }

  private static void hull(Kit kit) {
    double[] heights = {-9, 0.5, 1.6, KNUCKLE};
    Color[] bands = {BOOT, Palette.DARK, Palette.NAVY_GREY};
    for (int band = 0; band < bands.length; band++) {
      kit.matte(bands[band]);
      for (int i = 1; i < STATIONS.length; i++) {
        kit.between(
            section(STATIONS[i - 1], heights[band], heights[band + 1]),
            section(STATIONS[i], heights[band], heights[band + 1]));
      }
    }
  }

  private static Vector3f[] section(double[] station, double low, double high) {
    return new Vector3f[] {
      side(station, low, -1), side(station, low, 1), side(station, high, 1), side(station, high, -1)
    };
  }

  private static Vector3f side(double[] station, double y, int side) {
    double share = y / KNUCKLE;
    double beam = Math.max(Curves.mix(station[2], station[3], share), 0.05);
    return Kit.point(side * beam, y, -station[0] - station[1] * share);
  }

  /** Returns the point of the knuckle that lies under a corner of the deck. */
  private static Vector3f knuckle(double along, double across) {
    int side = across < 0 ? -1 : 1;
    int i = 1;
    while (i < STATIONS.length - 1 && -side(STATIONS[i], KNUCKLE, side).z > along) {
      i++;
    }
    Vector3f ahead = side(STATIONS[i - 1], KNUCKLE, side);
    Vector3f astern = side(STATIONS[i], KNUCKLE, side);
    return ahead.lerp(astern, (float) Curves.unit((-along - ahead.z) / (astern.z - ahead.z)));
  }

  /** The flare from the hull up to the deck's edge, with a catwalk and life rafts along it. */
  private static void sponsons(Kit kit) {
    List<Deck.Corner> outline = FlightDeck.outline();
    Deck.Corner from = outline.getLast();
    for (Deck.Corner to : outline) {
      double length = Curves.length(to.along() - from.along(), to.across() - from.across());
      boolean end = to.across() * from.across() < 0;
      int count = end ? 1 : (int) Math.ceil(length / 12);
      for (int i = 0; i < count; i++) {
        flare(kit, along(from, to, (double) i / count), along(from, to, (i + 1.0) / count));
      }
      if (!end) {
        double heading = StrictMath.atan2(to.across() - from.across(), to.along() - from.along());
        Deck.Corner middle = along(from, to, 0.5);
        kit.at(middle.across(), DECK, -middle.along(), heading, () -> catwalk(kit, length / 2));
      }
      from = to;
    }
    for (double[] gun : new double[][] {{19, -108}, {-19, -108}, {25, 142}, {-23, 140}}) {
      kit.at(
          gun[0],
          DECK - 4.6,
          gun[1],
          0,
          () -> {
            kit.matte(Palette.NAVY_GREY).taper(1.5, 2, -3.5, 6, 4.5, 0).block(1, 1.2, 0, 1.6);
            kit.matte(Palette.WHITE).drum(0, 0, 1.6, 0.7, 3.2, 0.7).ball(0, 3.2, 0, 0.7);
          });
    }
    // The hangar's openings, under the lifts, and the one in the stern.
    kit.matte(Palette.DARK).box(-19.6, 3.2, -18, 19.6, 7.4, 4).box(-19.1, 3.2, 62, 19.1, 7.4, 84);
    kit.box(-9, 3.4, 140, 9, 7.4, 152);
  }

  private static Deck.Corner along(Deck.Corner from, Deck.Corner to, double share) {
    return new Deck.Corner(
        Curves.mix(from.along(), to.along(), share), Curves.mix(from.across(), to.across(), share));
  }

  private static void flare(Kit kit, Deck.Corner a, Deck.Corner b) {
    Vector3f inside = Kit.point(0, DECK, -0.8 * a.along());
    Vector3f underA = Kit.point(a.across(), GALLERY, -a.along());
    Vector3f underB = Kit.point(b.across(), GALLERY, -b.along());
    Vector3f footB = knuckle(b.along(), b.across());
    kit.matte(Palette.NAVY_GREY);
    kit.face(
        inside,
        underA,
        underB,
        Kit.point(b.across(), DECK, -b.along()),
        Kit.point(a.across(), DECK, -a.along()));
    kit.face(inside, underA, underB, footB)
        .face(inside, underA, footB, knuckle(a.along(), a.across()));
  }

  /** The outline runs clockwise from above, so the sea is on the left. */
  private static void catwalk(Kit kit, double half) {
    kit.matte(Palette.SLATE).box(-1.6, -1.5, -half, 0, -1.35, half);
    kit.matte(Palette.NAVY_GREY.times(1.25f)).box(-1.7, -1.6, -half, -1.6, -0.5, half);
    kit.matte(Palette.WHITE);
    Kit.bays(
        half,
        15,
        z ->
            kit.rod(-2.1, -1.3, z - 2, -2.1, -1.3, z - 0.3, 0.4)
                .rod(-2.1, -1.3, z + 0.3, -2.1, -1.3, z + 2, 0.4));
  }

  private static void island(Kit kit) {
    Color grey = Palette.NAVY_GREY.times(1.2f);
    kit.matte(grey).taper(5.5, 21, 0, 4.8, 19.5, 8);
    kit.at(
        0,
        0,
        -7,
        0,
        () -> {
          kit.matte(grey).block(4.8, 11.5, 8, 10);
          bridge(kit, grey, 6.2, 12.5, 10);
          bridge(kit, grey, 5.6, 11, 13.4);
          kit.at(-2, 0, 3, 0, () -> bridge(kit, grey, 5.4, 5, 16.8));
          kit.matte(grey).taper(3.2, 4, 16.8, 1.6, 1.8, RADAR_HEIGHT + 5);
          kit.matte(Palette.SLATE).drum(0, 0, RADAR_HEIGHT + 5, 0.55, 42, 0.18);
          kit.rod(-7, 33, 0, 7, 33, 0, 0.2)
              .rod(-4, 37, 0, 4, 37, 0, 0.16)
              .block(2.4, 2.4, RADAR_HEIGHT + 5, RADAR_HEIGHT + 5.3);
          kit.matte(Palette.WHITE)
              .ball(0, 18.8, -7.5, 2)
              .ball(-6.5, 33.7, 0, 0.7)
              .ball(6.5, 33.7, 0, 0.7)
              .ball(0, 42, 0, 0.8);
        });
    kit.at(
        0,
        0,
        12,
        0,
        () -> {
          kit.matte(grey).taper(4, 6.5, 8, 3, 5, 17);
          kit.matte(Palette.DARK).taper(3, 5, 17, 2.6, 4.4, 18.4);
          kit.matte(Palette.WHITE).ball(0, 9.6, 8, 1.6);
        });
    kit.matte(grey).taper(1.4, 1.4, 8, 0.9, 0.9, 12);
    kit.at(0, 0, 4.5, 0, () -> kit.matte(Palette.SLATE).taper(1.2, 1.2, 8, 0.8, 0.8, RADAR_HEIGHT));
    kit.matte(Palette.SLATE).block(5.6, 21.2, 3.9, 4.1).block(5.9, 20.6, 7.9, 8.1);
    Kit.bays(
        18,
        6,
        z ->
            kit.matte(Palette.DARK)
                .box(-5.55, 0.2, z - 0.5, 5.55, 2.2, z + 0.5)
                .box(-5.15, 5.4, z - 1.4, 5.15, 6.1, z + 1.4));
  }

  /** A storey whose windows lean out. */
  private static void bridge(Kit kit, Color grey, double w, double d, double floor) {
    kit.matte(grey)
        .taper(w - 0.8, d - 0.8, floor, w, d, floor + 1.4)
        .block(w + 0.6, d + 0.6, floor + 2.7, floor + 3.4);
    kit.glazed(Palette.PANE)
        .taper(w - 0.05, d - 0.05, floor + 1.4, w + 0.35, d + 0.35, floor + 2.7);
    kit.matte(grey);
    Kit.bays(d, 2, z -> kit.box(-w - 0.4, floor + 1.4, z - 0.1, w + 0.4, floor + 2.7, z + 0.1));
    Kit.bays(w, 2, x -> kit.box(x - 0.1, floor + 1.4, -d - 0.4, x + 0.1, floor + 2.7, d + 0.4));
  }

  /** Four wires, the landing mirror, a crane and tractors. */
  private static void gear(Kit kit) {
    kit.at(
        FlightDeck.RAMP_ACROSS,
        0,
        -FlightDeck.RAMP_ALONG,
        -FlightDeck.ANGLE,
        () -> {
          for (double wire : FlightDeck.WIRES) {
            kit.matte(Palette.DARK).rod(-15.5, 0.03, -wire, 15.5, 0.03, -wire, 0.04);
          }
        });
    kit.matte(Palette.SLATE).box(-44, -1.4, 18, -38, -0.2, 21).box(-42.2, -0.2, 19, -41.4, 2, 19.6);
    kit.glossy(new Color(0.03f, 0.5f, 0.12f)).box(-44.6, 0.8, 19.2, -39.2, 1.1, 19.5);
    kit.at(
        31,
        0,
        62,
        0.2,
        () -> {
          Vehicles.tug(kit);
          kit.glossy(Palette.YELLOW)
              .rod(0, 1.2, 1.5, 0, 7, -6, 0.3)
              .rod(0, 4, 2.2, 0, 7, -6, 0.1)
              .rod(0, 1, 2.2, 0, 4, 2.2, 0.15);
        });
    kit.at(29, 0, 5, Math.PI / 2, () -> Vehicles.tug(kit));
    kit.at(30, 0, 1, Math.PI / 2, () -> Vehicles.pickUp(kit, Palette.RED));
    kit.at(21, 0, 40, 0, () -> Vehicles.tug(kit));
    kit.at(35, 0, 6, 0, () -> Towers.mast(kit));
  }
}
