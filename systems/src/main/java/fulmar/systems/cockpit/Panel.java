package fulmar.systems.cockpit;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.cockpit.Cockpit;
import fulmar.assets.aircraft.cockpit.Readouts;
import fulmar.assets.aircraft.cockpit.Speeds;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/** One type's cockpit, and what its gauges need to know of the type. */
final class Panel {
  static final float KNOT = 1852f / 3600;

  final Cockpit cockpit;
  final Vector3fc origin;

  /** Its value for {@code Visible.MODEL}. */
  final int look;

  final Speeds speeds;
  final float fullFuel;

  /** The airframe's engines, from left to right. */
  final int[] engines;

  Panel(Cockpit cockpit, int look, FlightModel model) {
    this.cockpit = cockpit;
    this.look = look;
    origin = cockpit.origin();
    speeds = speeds(model);
    fullFuel = (float) model.fuel();
    List<Airframe.Engine> all = model.airframe().engines();
    engines =
        IntStream.range(0, all.size())
            .boxed()
            .sorted(Comparator.comparingDouble(engine -> all.get(engine).position().x()))
            .limit(Readouts.ENGINES)
            .mapToInt(engine -> engine)
            .toArray();
  }

  /** An engine gives a higher indicated speed low down than the handbook's cruise does. */
  static Speeds speeds(FlightModel model) {
    double thinning = Atmosphere.density(model.spec().cruiseAltitude()) / Atmosphere.density(0);
    double cruise = model.cruiseSpeed() * StrictMath.pow(thinning, 0.35);
    return new Speeds(
        (float) model.flapStallSpeed() / KNOT,
        (float) model.cleanStallSpeed() / KNOT,
        (float) cruise / KNOT);
  }
}
