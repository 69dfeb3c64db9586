package fulmar.game.cli;

import fulmar.ecs.FloatField;
import fulmar.ecs.World;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Instruments;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3d;

/** One aircraft's path, readings and controls, as CSV. */
final class FlightTrace {
  private static final int TICKS_A_ROW = 12;
  private static final String HEADER =
      "t_s,x_m,y_m,z_m,heading_deg,airspeed_m_s,height_m,climb_m_s,pitch,roll,yaw,throttle,brakes,flaps\n";
  private static final List<FloatField> READINGS =
      List.of(
          Instruments.AIRSPEED,
          Instruments.HEIGHT,
          Instruments.CLIMB,
          Controls.PITCH,
          Controls.ROLL,
          Controls.YAW,
          Controls.THROTTLE,
          Controls.BRAKES,
          Controls.FLAPS);

  private final World world;
  private final long aircraft;
  private final StringBuilder rows = new StringBuilder(HEADER);

  FlightTrace(World world, long aircraft) {
    this.world = world;
    this.aircraft = aircraft;
  }

  /** Adds a row, if one is due at this tick. */
  void sample() {
    if (world.ticks() % TICKS_A_ROW != 0) {
      return;
    }
    Vector3d at = world.get(aircraft, Pose.POSITION, new Vector3d());
    double heading = Math.toDegrees(world.get(aircraft, Instruments.HEADING));
    rows.append(
        String.format(
            Locale.ROOT,
            "%.1f,%.3f,%.3f,%.3f,%.2f",
            world.ticks() * (double) world.tickSeconds(),
            at.x,
            at.y,
            at.z,
            heading));
    READINGS.forEach(
        field -> rows.append(String.format(Locale.ROOT, ",%.3f", world.get(aircraft, field))));
    rows.append('\n');
  }

  String csv() {
    return rows.toString();
  }
}
