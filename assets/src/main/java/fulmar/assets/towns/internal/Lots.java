package fulmar.assets.towns.internal;

import fulmar.assets.plots.internal.Footprint;

/** A lot is a footprint whose length points at its street. These measure on one. */
final class Lots {
  private Lots() {}

  static double heading(Footprint lot) {
    return StrictMath.atan2(lot.east(), -lot.south());
  }

  static double width(Footprint lot) {
    return 2 * lot.halfWidth();
  }

  static double depth(Footprint lot) {
    return 2 * lot.halfLength();
  }

  /** Returns a part whose middle is to the right of the lot's, and back from its front. */
  static Footprint part(Footprint lot, double across, double back, double width, double depth) {
    double along = lot.halfLength() - back;
    return new Footprint(
        lot.xAt(along, across),
        lot.zAt(along, across),
        lot.east(),
        lot.south(),
        depth / 2,
        width / 2);
  }

  /** Returns the whole width between two distances back from its front. */
  static Footprint strip(Footprint lot, double from, double to) {
    return part(lot, 0, (from + to) / 2, width(lot), to - from);
  }

  /** Returns the same ground, facing to its right. */
  static Footprint turned(Footprint lot) {
    return new Footprint(
        lot.x(),
        lot.z(),
        -lot.south(),
        lot.east(),
        /* halfLength= */ lot.halfWidth(),
        /* halfWidth= */ lot.halfLength());
  }
}
