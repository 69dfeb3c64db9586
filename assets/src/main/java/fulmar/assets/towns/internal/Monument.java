package fulmar.assets.towns.internal;

/** The building that a town is known by. */
public enum Monument {
  CATHEDRAL(76, 136),
  /** A dome, and two bell towers. */
  BASILICA(64, 100),
  /** A town hall with a tall clock tower. */
  CLOCK_TOWER(76, 76),
  /** A church with a spire. */
  CHURCH(36, 54),
  /** A church with a square, pinnacled tower. */
  MINSTER(36, 54),
  /** A church with a round tower. */
  ROUND_TOWER(32, 46),
  /** A white chapel with a bell turret. */
  CHAPEL(26, 36),
  WATER_TOWER(24, 24),
  POWER_STATION(110, 100);

  // Its lot, in metres.
  final double width;
  final double depth;

  Monument(double width, double depth) {
    this.width = width;
    this.depth = depth;
  }
}
