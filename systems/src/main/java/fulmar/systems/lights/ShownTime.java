package fulmar.systems.lights;

import fulmar.ecs.Rows;

/** The simulated time that a frame shows, by which props turn. */
final class ShownTime {
  private double tickSeconds;

  void setTickSeconds(double seconds) {
    tickSeconds = seconds;
  }

  double seconds(Rows rows) {
    return (rows.tick() - 1 + (double) rows.blend()) * tickSeconds;
  }

  /**
   * Returns how far a row's entity is through a cycle, from 0 to 1. Each has a start of its own.
   */
  double cycle(Rows rows, int row, double period) {
    double turns = seconds(rows) / period + 0.618 * (rows.entity(row) & 0xffff);
    return turns - Math.floor(turns);
  }
}
