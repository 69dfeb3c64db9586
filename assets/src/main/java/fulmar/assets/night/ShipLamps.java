package fulmar.assets.night;

import fulmar.assets.airports.Deck;
import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Ship;
import fulmar.assets.internal.Curves;
import fulmar.assets.lamps.Luminaire;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.structures.Prop;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;

/** A carrier's floodlights, masthead lamp and glide path lamps. Lengths are metres. */
final class ShipLamps {
  /** The floodlights' height above the deck. */
  private static final double FLOODS = 23;

  // The glide path's four lamps read as a PAPI does. They stand to port of the third wire.
  private static final double STEEPEST = Math.toRadians(4.1);
  private static final double STEP = Math.toRadians(0.4);
  private static final double OUT = 17;
  private static final double APART = 3;

  private ShipLamps() {}

  static List<Luminaire> of(Ship ship) {
    var lamps = new ArrayList<Luminaire>();
    Prop hull = ship.props().getFirst();
    var structure = new Structure(hull, Bounds.of(hull.model()));
    Deck deck = ship.airport().decks().getFirst();
    Vector3fc mast = structure.bounds().summit();
    lamps.add(structure.carry(Lamps.obstruction().at(mast.x(), mast.y() + 0.2, mast.z())));
    // The floodlights are on the mast, and look forward, across and aft.
    for (double ahead : new double[] {-2.6, -0.9, 0.6, 1.7}) {
      double x = -1.2 * mast.x();
      double z = ahead * 0.3 * deck.radius();
      double share = 3.5 / Curves.length(x, z);
      Luminaire flood = Lamps.flood(Lamps.GOLDEN, 16, x, -FLOODS, z, 42).withLens(0.3, 160);
      lamps.add(
          structure.carry(
              flood.at(mast.x() + share * x, deck.elevation() + FLOODS, mast.z() + share * z)));
    }
    for (int side = -1; side <= 1; side += 2) {
      Luminaire wash = Lamps.wash(Lamps.GOLDEN, 60, 60);
      lamps.add(structure.carry(wash.at(mast.x() + 15 * side, deck.elevation() + 6, mast.z() + 6)));
    }
    Runway area = ship.landingArea();
    double along = ship.wires().get(2);
    for (int unit = 0; unit < 4; unit++) {
      double across = -OUT - unit * APART;
      double slope = StrictMath.tan(STEEPEST - unit * STEP);
      lamps.add(
          Luminaire.of(Luminaire.Kind.GLIDE_PATH, Lamps.RED)
              .withLens(0.3, 600)
              .aimed(-area.directionX(), slope, -area.directionZ(), Math.toRadians(35))
              .at(area.xAt(along, across), deck.elevation() + 0.5, area.zAt(along, across)));
    }
    return lamps;
  }
}
