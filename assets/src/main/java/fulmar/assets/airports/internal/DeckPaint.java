package fulmar.assets.airports.internal;

import fulmar.assets.airports.Deck;
import fulmar.assets.internal.Noise;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** A carrier's flight deck with its markings, as decals, which stay sharp and do not shimmer. */
final class DeckPaint {

  private static final Color STEEL = new Color(0.048f, 0.054f, 0.062f);

  /** Axes on the deck: an origin in the ship's, and a turn to starboard. */
  private record Axes(double along, double across, double turn) {
    /** Takes pairs of along and across. */
    List<Vector2f> points(double... pairs) {
      var points = new ArrayList<Vector2f>();
      double sin = StrictMath.sin(turn);
      double cos = StrictMath.cos(turn);
      for (int i = 0; i < pairs.length; i += 2) {
        double x = across + pairs[i] * sin + pairs[i + 1] * cos;
        points.add(new Vector2f((float) x, (float) (pairs[i + 1] * sin - along - pairs[i] * cos)));
      }
      return points;
    }
  }

  private final List<Decal> decals = new ArrayList<>();

  private DeckPaint() {}

  static Part deck() {
    var mesh = new MeshBuilder();
    List<Deck.Corner> outline = FlightDeck.outline();
    Deck.Corner from = outline.getLast();
    for (Deck.Corner to : outline) {
      mesh.face(Kit.point(0, FlightDeck.ELEVATION, 0), corner(to), corner(from));
      from = to;
    }
    var paint = new DeckPaint();
    paint.parking();
    paint.landingArea();
    for (FlightDeck.Catapult track : FlightDeck.CATAPULTS) {
      paint.catapult(new Axes(track.along(), track.across(), Math.toRadians(track.degrees())));
    }
    paint.number();
    paint.wear();
    return new Part("deck", mesh.build(), Material.matte(STEEL)).withDecals(paint.decals);
  }

  private static Vector3f corner(Deck.Corner corner) {
    return Kit.point(corner.across(), FlightDeck.ELEVATION, -corner.along());
  }

  private void landingArea() {
    var axes = new Axes(FlightDeck.RAMP_ALONG, FlightDeck.RAMP_ACROSS, -FlightDeck.ANGLE);
    double end = FlightDeck.LANDING_LENGTH;
    double half = FlightDeck.LANDING_WIDTH / 2;
    box(axes, -6, end + 4, -half, half, STEEL.times(0.68f));
    for (int side = -1; side <= 1; side += 2) {
      line(axes, 0.55, Palette.WHITE, 0, side * half, end, side * half);
      line(axes, 0.3, Palette.WHITE, 0, side * (half - 1.4), end, side * (half - 1.4));
      for (int streak = 0; streak < 3; streak++) {
        Material rubber = Material.matte(Palette.DARK).withOpacity(0.3f);
        double out = side * (1.6 + 0.7 * streak);
        List<Vector2f> skid = axes.points(30 + 9 * streak, out, 130 - 17 * streak, 0.8 * out);
        decals.add(Decal.line(Decal.View.ABOVE, skid, 1.5f, rubber));
      }
    }
    for (int dash = 0; 14 * dash + 9 < end; dash++) {
      box(
          axes,
          14 * dash,
          14 * dash + 9,
          -0.45,
          0.45,
          dash % 2 == 0 ? Palette.WHITE : Palette.YELLOW);
    }
    for (int key = -4; key <= 4; key++) {
      box(axes, -6, 5, 2.5 * key - 0.6, 2.5 * key + 0.6, Palette.WHITE);
    }
    for (double wire : FlightDeck.WIRES) {
      line(axes, 0.22, Palette.SILVER, wire, -15.5, wire, 15.5);
    }
    // The foul line, behind which everything must be parked.
    line(axes, 0.5, Palette.WHITE, 10, half + 4, 205, half + 4);
    for (int dash = 0; dash < 16; dash++) {
      box(axes, 10 + 12 * dash, 16 + 12 * dash, half + 3.7, half + 4.3, Palette.RED);
    }
  }

  private void catapult(Axes axes) {
    box(axes, -14, 96, -2.2, 2.2, STEEL.times(0.6f));
    line(axes, 0.7, Palette.TIN, 0, 0, FlightDeck.STROKE, 0);
    line(axes, 0.15, Palette.DARK, 0, 0, FlightDeck.STROKE, 0);
    line(axes, 0.25, Palette.YELLOW, -26, 0, -1, 0);
    // The blast deflector, lying flush.
    box(axes, -19, -14.5, -5, 5, Palette.NAVY_GREY);
    line(axes, 0.3, Palette.YELLOW, -19, -5, -14.5, -5, -14.5, 5, -19, 5, -19, -5);
  }

  private void parking() {
    var ship = new Axes(0, 0, 0);
    for (double[] lift :
        new double[][] {{-4, 18, 22, 36.4}, {-84, -62, 22, 36.4}, {-92, -72, -35.6, -24}}) {
      box(ship, lift[0], lift[1], lift[2], lift[3], STEEL.times(1.35f));
      line(
          ship,
          0.4,
          Palette.YELLOW,
          lift[0],
          lift[2],
          lift[1],
          lift[2],
          lift[1],
          lift[3],
          lift[0],
          lift[3],
          lift[0],
          lift[2]);
    }
    for (double along = 22; along <= 70; along += 16) {
      line(ship, 0.25, Palette.WHITE, along, 20, along, 35);
    }
    double[] rim =
        FlightDeck.outline().stream()
            .flatMapToDouble(c -> DoubleStream.of(c.along(), c.across()))
            .toArray();
    decals.add(
        Decal.outline(
            Decal.View.ABOVE, ship.points(rim), 0.9f, Material.matte(Palette.WHITE.times(0.7f))));
  }

  /** The seams of the plating, and patches where its coat has been renewed. */
  private void wear() {
    var ship = new Axes(0, 0, 0);
    Material seam = Material.matte(Palette.DARK).withOpacity(0.55f);
    var chance = new Noise(7);
    for (int frame = -13; frame <= 13; frame++) {
      double along = 12 * frame;
      decals.add(Decal.line(Decal.View.ABOVE, ship.points(along, -48, along, 38), 0.09f, seam));
      double left = 6 * Math.floor(9 * chance.chance(frame, 0) - 5);
      double right = left + 6 * Math.ceil(3 * chance.chance(frame, 1));
      List<Vector2f> patch =
          ship.points(along, left, along + 12, left, along + 12, right, along, right);
      Material coat = Material.matte(frame % 2 == 0 ? Palette.DARK : Palette.TIN);
      decals.add(
          Decal.area(Decal.View.ABOVE, patch, 0, coat.withOpacity(frame % 2 == 0 ? 0.25f : 0.07f)));
    }
    for (int strake = -6; strake <= 5; strake++) {
      decals.add(
          Decal.line(
              Decal.View.ABOVE, ship.points(-162, 6 * strake, 160, 6 * strake), 0.07f, seam));
    }
  }

  /** A 7 on the bow, between the catapults. */
  private void number() {
    line(new Axes(118, -0.6, 0), 1.1, Palette.WHITE, 14, -3, 14, 3, 0, -1);
  }

  private void box(Axes axes, double from, double to, double left, double right, Color colour) {
    List<Vector2f> corners = axes.points(from, left, to, left, to, right, from, right);
    decals.add(Decal.area(Decal.View.ABOVE, corners, 0, Material.matte(colour)));
  }

  private void line(Axes axes, double width, Color colour, double... pairs) {
    decals.add(
        Decal.line(Decal.View.ABOVE, axes.points(pairs), (float) width, Material.matte(colour)));
  }
}
