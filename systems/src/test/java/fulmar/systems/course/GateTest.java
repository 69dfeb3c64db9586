package fulmar.systems.course;

import static org.junit.jupiter.api.Assertions.assertEquals;

import fulmar.systems.course.Gate.Crossing;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class GateTest {
  private static final Gate EASTWARD = new Gate(0, 100, 0, Math.PI / 2, 1, 0, 30);

  private static List<Crossing> fly(double fromX, double speed, double aside) {
    List<Crossing> crossings = new ArrayList<>();
    var at = new Vector3d(fromX, 100, aside);
    while (Math.abs(at.x) <= Math.abs(fromX)) {
      var next = new Vector3d(at).add(speed / 120, 0, 0);
      crossings.add(EASTWARD.cross(at, next));
      at = next;
    }
    crossings.removeIf(crossing -> crossing == Crossing.NONE);
    return crossings;
  }

  @Test
  void aRingIsCountedOnceAtAnySpeedFromAnyOffset() {
    for (int offset = 0; offset < 100; offset++) {
      assertEquals(List.of(Crossing.THROUGH), fly(-20 - offset * 0.05, 600, 10));
      assertEquals(List.of(Crossing.THROUGH), fly(-20 - offset * 0.05, 30, -29));
    }
  }

  @Test
  void flyingThroughBackwardsEarnsNothing() {
    assertEquals(List.of(), fly(20, -50, 0));
  }

  @Test
  void goingPastIsAMissButADistantDetourIsNot() {
    assertEquals(List.of(Crossing.PAST), fly(-20, 50, 45));
    assertEquals(List.of(), fly(-20, 50, 2000));
  }
}
