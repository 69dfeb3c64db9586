package fulmar.systems.passengers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class SloshTest {
  private static final double DT = 1 / 120.0;

  private final Slosh slosh = new Slosh(new float[Slosh.SIZE]);

  private double hold(double right, double forward, double up, double seconds) {
    double spilt = 0;
    for (int tick = 0; tick < seconds / DT; tick++) {
      spilt += slosh.step(right, forward, up, DT);
    }
    return spilt;
  }

  @Test
  void aBalancedTurnAtThirtyDegreesSpillsNothing() {
    assertEquals(0, hold(0, 0, 1.155, 20));
    assertEquals(0, slosh.right());
  }

  @Test
  void aSuddenHardPullSpills() {
    assertTrue(hold(0, 0, 2, 2) > 0.1);
  }

  @Test
  void brakingThrowsTheDrinkForwardsAndItSwingsBack() {
    hold(0, -0.2, 1, 0.3);
    assertTrue(slosh.forward() > 0.1);
    hold(0, 0, 1, 0.45);
    assertTrue(slosh.forward() < -0.05);
    hold(0, 0, 1, 8);
    assertEquals(0, slosh.slope(), 1e-3);
  }

  @Test
  void brakesThatComeOnSlowlySpillNothingWhereAStampDoes() {
    double eased = 0;
    for (int i = 1; i <= 50; i++) {
      eased += hold(0, -0.01 * i, 1, 0.1);
    }
    assertEquals(0, eased);
    hold(0, 0, 1, 60);
    assertTrue(hold(0, -0.5, 1, 2) > 0.02);
  }

  @Test
  void noMoreThanTheCupfulComesOutEvenUpsideDown() {
    double spilt = hold(0.8, 0, -3, 3);
    assertTrue(spilt > 0.5 && spilt <= 1.05, "spilt " + spilt);
  }
}
