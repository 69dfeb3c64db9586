package fulmar.systems.traffic;

import fulmar.assets.airports.Stand;
import fulmar.assets.structures.SolidGrid;
import fulmar.systems.flight.internal.Trig;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** The ways over the water between a dock's mooring and its lane, clear of the buoys. */
final class Fairway {
  /** Metres off a mooring from which a seaplane comes straight in, and to which it goes out. */
  private static final double OFFING = 60;

  /** Metres between the places on the lane that are tried. */
  private static final double STEP = 10;

  /** Metres beyond a wing tip that must be clear, since a seaplane drifts. */
  private static final double LEEWAY = 8;

  /** The share of a mooring's span short of it at which a seaplane stops, to be hauled in. */
  private static final double THROW = 0.33;

  private final SolidGrid solids;

  Fairway(SolidGrid solids) {
    this.solids = solids;
  }

  /** Returns the way to a place from which so many metres of the lane are left. */
  TaxiLine out(Stand mooring, Lane lane, double run, double span) {
    double joined = crossing(mooring, lane, span);
    double latest = Math.max(0, lane.length() - run - OFFING);
    double end = joined < latest ? joined + OFFING : Math.min(latest, joined - OFFING);
    return TaxiLine.through(
        List.of(off(mooring, 0), off(mooring, OFFING), on(lane, joined), on(lane, end)),
        TaxiLine.Push.NONE);
  }

  TaxiLine in(Blip from, Lane lane, Stand mooring) {
    return TaxiLine.through(
        List.of(
            new Vector2d(from.x, from.z),
            on(lane, crossing(mooring, lane, from.span)),
            off(mooring, OFFING),
            off(mooring, THROW * mooring.span())),
        TaxiLine.Push.NONE);
  }

  /** Returns the metres along the lane of the nearest place to which the water is open. */
  private double crossing(Stand mooring, Lane lane, double span) {
    Vector2d offing = off(mooring, OFFING);
    double abeam = Math.clamp(lane.along(offing.x, offing.y), 0, lane.length());
    for (int i = 0; i * STEP < lane.length(); i++) {
      double along = Math.clamp(abeam + (i % 2 == 0 ? i : -1 - i) * STEP / 2, 0, lane.length());
      Vector2d way = on(lane, along).sub(offing);
      var start = new Vector3d(offing.x, 0, offing.y);
      if (solids.sweep(start, new Vector3d(way.x, 0, way.y), span / 2 + LEEWAY, 0)
          == SolidGrid.MISS) {
        return along;
      }
    }
    return abeam;
  }

  private static Vector2d on(Lane lane, double along) {
    return new Vector2d(lane.xAt(along), lane.zAt(along));
  }

  private static Vector2d off(Stand mooring, double metres) {
    return new Vector2d(Trig.sin(mooring.heading()), -Trig.cos(mooring.heading()))
        .mul(metres)
        .add(mooring.x(), mooring.z());
  }
}
