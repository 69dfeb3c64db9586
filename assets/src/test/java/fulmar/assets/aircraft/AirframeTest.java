package fulmar.assets.aircraft;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.aircraft.Airframe.Wheel;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3f;
import org.joml.Vector3fc;

class AirframeTest {
  @Property(seed = "1", tries = 400)
  void theWingIsTheFilesAndLiftsAtTheCentreOfMass(@ForAll long seed) {
    AircraftSpec spec = Hangar.random(seed);
    Airframe airframe = Airframe.of(spec);
    Planform wing = airframe.wing();

    float area = wing.area() + airframe.upperWing().map(Planform::area).orElse(0f);
    assertEquals(spec.wingArea(), area, 1e-4 * area);
    assertEquals(0, wing.arm() + airframe.upperWing().map(Planform::arm).orElse(0f), 1e-3);
    assertTrue(airframe.tailplane().arm() > 1.5 * wing.meanChord());
    assertEquals(spec.engines().count(), airframe.engines().size());
  }

  @Property(seed = "2", tries = 400)
  void parkedItBalancesOnThreeWheelsWithNothingElseTouching(@ForAll long seed) {
    Airframe airframe = Airframe.of(Hangar.random(seed));
    double load = 0;
    double moment = 0;
    for (Wheel wheel : airframe.wheels()) {
      Vector3f sagged = new Vector3f(wheel.contact()).add(0, Airframe.SAG * wheel.travel(), 0);
      Vector3f foot = parked(airframe, sagged);
      assertEquals(0, foot.y, 1e-3);
      assertTrue(wheel.load() > 0.02, "a wheel carries " + wheel.load());
      load += wheel.load();
      moment += wheel.load() * foot.z;
    }
    assertEquals(1, load, 1e-5);
    assertEquals(0, moment, 1e-3);
    for (Vector3fc probe : airframe.probes()) {
      assertTrue(parked(airframe, probe).y > 0.05, "a probe touches at " + probe);
    }
  }

  private static Vector3f parked(Airframe airframe, Vector3fc point) {
    return new Vector3f(point).rotateX(airframe.parkedPitch()).add(0, airframe.parkedHeight(), 0);
  }
}
