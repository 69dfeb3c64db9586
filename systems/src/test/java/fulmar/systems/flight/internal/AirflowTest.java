package fulmar.systems.flight.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.systems.flight.Rig;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class AirflowTest {
  private final RigidBody body = new RigidBody();
  private final Configuration state = new Configuration();
  private final Airflow air = new Airflow();

  private void fly(FlightModel model, double speed, double angle) {
    body.velocity.set(0, -speed * Math.sin(angle), -speed * Math.cos(angle));
    air.measure(model, body, state);
  }

  @Test
  void theModelRunsBackwardsExactly() {
    var random = new SplittableRandom(6);
    for (AircraftSpec spec : Rig.CONTENT.aircraft().values()) {
      FlightModel model = FlightModel.of(spec);
      for (int trial = 0; trial < 40; trial++) {
        state.mass = model.mass() * random.nextDouble(0.7, 1.2);
        state.flaps = random.nextDouble();
        state.spoilers = random.nextDouble();
        state.ice = random.nextDouble();
        state.trim = random.nextDouble(-1, 1);
        state.power = random.nextDouble() * random.nextDouble();
        state.failed = spec.engines().count() > 1 ? random.nextInt(3) : 0;
        state.height = random.nextDouble(30);
        body.spin.set(random.nextDouble(), random.nextDouble(), random.nextDouble()).mul(0.2);
        double angle = random.nextDouble(-0.15, 0.16);
        fly(model, model.cleanStallSpeed() * random.nextDouble(0.8, 3), angle);

        double pitch = random.nextDouble(-1, 1);
        double roll = random.nextDouble(-1, 1);
        double yaw = random.nextDouble(-1, 1);
        body.torque.zero();
        air.apply(body, pitch, roll, yaw);
        assertEquals(pitch, air.elevatorFor(body.torque.x), 1e-4);
        assertEquals(yaw, air.rudderFor(-body.torque.y), 1e-4);
        assertEquals(roll, air.aileronFor(-body.torque.z), 1e-4);
        assertEquals(state.power, air.throttleFor(air.thrust), 1e-4);
        if (air.separation == 0) {
          assertEquals(angle, air.angleFor(model, air.lift), 1e-3);
        }
      }
    }
  }

  @Test
  void iceAndLoadRaiseTheStallSpeedAndTheGroundTakesDragAway() {
    FlightModel model = FlightModel.of(Rig.CONTENT.aircraft().get("puffin"));
    state.mass = model.mass();
    fly(model, 40, 0.15);
    assertEquals(model.cleanStallSpeed(), air.stallSpeed(model), 1e-6);
    double glide = air.lift / air.drag;
    state.height = 0;
    fly(model, 40, 0.15);
    assertTrue(air.lift / air.drag > 1.1 * glide);
    state.mass = 1.21 * model.mass();
    fly(model, 40, 0.15);
    assertEquals(1.1 * model.cleanStallSpeed(), air.stallSpeed(model), 1e-6);
    assertEquals(1.21 * model.inertia().z(), air.inertia.z, 1e-6);
    state.ice = 1;
    fly(model, 40, 0.15);
    assertTrue(air.stallSpeed(model) > 1.3 * model.cleanStallSpeed());
  }
}
