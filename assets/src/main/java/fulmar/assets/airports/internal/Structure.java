package fulmar.assets.airports.internal;

/** The kinds of building that a file can place, with the metres that each usually measures. */
enum Structure {
  /** Glass under a roof like a wing. */
  TERMINAL(240, 60, 24),
  /** Glass under a row of white peaks. */
  PEAKED_TERMINAL(240, 50, 30),
  /** Pavilions with verandas and steep, tiled roofs. */
  TROPICAL_TERMINAL(150, 32, 18),
  /** A small terminal or a clubhouse, of timber. */
  LODGE(42, 16, 8),
  PIER(24, 150, 11),
  TOWER(20, 20, 24),
  /** Under a barrel roof. */
  HANGAR(36, 30, 12),
  GABLED_HANGAR(26, 22, 8),
  /** For airliners, hung from trusses. */
  GREAT_HANGAR(100, 80, 26),
  /** A row of bays for light aircraft. */
  TEE_HANGARS(65, 12, 4.5),
  /** A hardened aircraft shelter. */
  SHELTER(26, 36, 9),
  FREIGHT_SHED(100, 44, 11),
  FIRE_STATION(38, 18, 7),
  FUEL_FARM(66, 44, 11),
  BARRACKS(48, 12, 9),
  RADAR(14, 14, 20),
  RADOME(18, 18, 24),
  HUT(9, 6, 4.6),
  /** Drums, a pump and a pick-up. */
  DEPOT(12, 8, 3),
  /** Airside vehicles, parked in a row. */
  VEHICLES(30, 10, 3),
  WINDSOCK(4, 4, 6.5),
  /** Its front is its seaward end. */
  JETTY(6, 120, 2),
  SLIP(14, 50, 2),
  BOATHOUSE(20, 24, 10);

  /** Along its front. */
  final double width;

  final double depth;
  final double height;

  Structure(double width, double depth, double height) {
    this.width = width;
    this.depth = depth;
    this.height = height;
  }

  /** Returns whether it stands on piles, at a height that the sea decides. */
  boolean waterside() {
    return this == JETTY || this == SLIP || this == BOATHOUSE;
  }
}
