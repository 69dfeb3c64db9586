package fulmar.systems.ground;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Pontoon;
import fulmar.systems.flight.internal.FlightModel;
import java.util.ArrayList;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** All of one type of aircraft that meets the ground or the water, worked out once. */
final class Underside {
  // Metres a second into the ground that the legs survive, at the file's mass.
  private static final double LIGHT_LEGS = 6;
  private static final double TRANSPORT_LEGS = 4.8;
  private static final double CARRIER_LEGS = 8.5;

  /** Kilograms from which an aircraft is built as a transport. */
  private static final double TRANSPORT_MASS = 5700;

  /** Metres inside the skin to which a wheel is stowed. */
  private static final double STOWED = 0.5;

  final FlightModel model;
  final Bottom bottom;
  final boolean seaplane;

  /** Whether it has wheels. A seaplane has them only if they retract. */
  final boolean wheeled;

  /** The airframe's probes, and the ends and the step of each keel. */
  final Vector3fc[] skin;

  /** Rows that stand for its wings and fuselage, so that no wire or trunk slips between probes. */
  final Sphere[] spheres;

  /** The two ends of each of a {@link Skeleton}'s capsules. */
  final Sphere[] bones;

  /** Metres from the centre of mass to the farthest of those, or the farthest wheel. */
  final double reach;

  final double hardestLanding;

  /** Metres by which the wheels rise from locked down to stowed. */
  private final double stowing;

  Underside(FlightModel model) {
    this.model = model;
    Airframe airframe = model.airframe();
    seaplane = !airframe.floats().isEmpty();
    wheeled = !seaplane || model.spec().retractable();
    bottom = Bottom.of(model);
    var points = new ArrayList<Vector3fc>(airframe.probes());
    for (Pontoon pontoon : airframe.floats()) {
      Vector3fc step = pontoon.step();
      points.add(step);
      for (float along : new float[] {-pontoon.fore(), -0.55f * pontoon.fore(), pontoon.aft()}) {
        points.add(new Vector3f(step.x(), pontoon.keelAt(step.z() + along), step.z() + along));
      }
    }
    skin = points.toArray(Vector3fc[]::new);
    spheres = Sphere.rows(airframe);
    bones = Sphere.bones(airframe);
    reach = Math.max(model.reach(), points.stream().mapToDouble(Vector3fc::length).max().orElse(0));
    double lowestWheel = airframe.wheels().get(1).contact().y();
    stowing = airframe.hull().belly() + STOWED - lowestWheel;
    double usual = model.mass() > TRANSPORT_MASS ? TRANSPORT_LEGS : LIGHT_LEGS;
    hardestLanding = airframe.hook().isPresent() ? CARRIER_LEGS : usual;
  }

  /** Returns the metres by which the wheels are drawn up, with the gear at a position. */
  double raised(double gear) {
    return stowing * (wheeled ? 1 - gear : 1);
  }
}
