package fulmar.assets.landmarks.internal;

/** The designs that a landmark's file may ask for. */
enum Kind {
  ABBEY,
  CABLE_CAR,
  CASTLE,
  FAIRGROUND,
  LIGHTHOUSE,
  OBSERVATORY,
  OIL_RIG,
  RADAR_STATION,
  RADIO_MAST,
  SEA_ARCH,
  SHIPWRECK,
  SKI_JUMP,
  STADIUM,
  STANDING_STONES,
  STAVE_CHURCH,
  SUGAR_MILL,
  SUMMIT_CAIRN,
  WIND_FARM;

  /** Whether it stands in the water, where no road comes. */
  boolean offshore() {
    return this == OIL_RIG || this == SEA_ARCH || this == SHIPWRECK;
  }

  /** Whether it is small enough to stand on a summit that has not been levelled. */
  boolean perches() {
    return this == SUMMIT_CAIRN
        || this == RADIO_MAST
        || this == RADAR_STATION
        || this == OBSERVATORY;
  }

  /** Whether it is strung out between two points. */
  boolean inLine() {
    return this == CABLE_CAR || this == WIND_FARM;
  }
}
