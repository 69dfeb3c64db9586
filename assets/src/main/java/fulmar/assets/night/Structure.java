package fulmar.assets.night;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.structures.Prop;

/** A prop, measured. */
record Structure(Prop prop, Bounds bounds) {
  /** Returns the ground under its box. */
  Footprint footprint() {
    Footprint axes = Footprint.of(prop.x(), prop.z(), prop.heading(), 0, 0);
    double along = -(bounds.low().z() + bounds.high().z()) / 2;
    double across = (bounds.low().x() + bounds.high().x()) / 2;
    return Footprint.of(
        axes.xAt(along, across),
        axes.zAt(along, across),
        prop.heading(),
        bounds.high().z() - bounds.low().z(),
        bounds.high().x() - bounds.low().x());
  }

  /** Takes a lamp from its model's axes to the world's. */
  Luminaire carry(Luminaire lamp) {
    return lamp.placed(prop.x(), prop.y(), prop.z(), prop.heading());
  }
}
