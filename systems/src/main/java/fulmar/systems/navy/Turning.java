package fulmar.systems.navy;

import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Guide;

/** How a pilot throws a fast jet about: harder than the usual ways of a {@link Guide} do. */
final class Turning {
  // Radians: of bank for a pilot who is never late, and what each second of lateness takes off.
  private static final double STEEPEST_BANK = 1.28;
  private static final double TIMIDITY = 0.25;

  private static final double STEEPEST_PATH = 0.1;

  private Turning() {}

  /** Turns towards a heading, and makes for a height above the sea. */
  static void steer(Run run, Guide guide, double heading, double altitude) {
    double speed = speed(run);
    double seconds = 1.6 + 3 * guide.lag();
    double bank = Trig.atan2(speed * turn(run, heading) / seconds, Atmosphere.GRAVITY);
    double path = (altitude - run.position().y()) / (1.3 * seconds * speed);
    guide.steer(Ramp.limit(bank, steepest(guide)), Ramp.limit(path, STEEPEST_PATH));
  }

  /** The radians to the right from the present track to a heading. */
  static double turn(Run run, double heading) {
    return Trig.wrap(heading - Trig.atan2(run.velocity().x(), -run.velocity().z()));
  }

  /** The metres of the tightest turn. */
  static double radius(Run run, Guide guide) {
    double bank = steepest(guide);
    return speed(run) * speed(run) * Trig.cos(bank) / (Atmosphere.GRAVITY * Trig.sin(bank));
  }

  static double stall(Run run) {
    return run.model().cleanStallSpeed();
  }

  private static double steepest(Guide guide) {
    return STEEPEST_BANK - TIMIDITY * guide.lag();
  }

  private static double speed(Run run) {
    return run.groundSpeed() + 1;
  }
}
