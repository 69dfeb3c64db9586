package fulmar.assets.towns.internal;

import static fulmar.assets.internal.Curves.mix;

import fulmar.assets.internal.Curves;
import fulmar.assets.towns.Town;

/** What is built where in one town: close and tall at the centre, loose and low at the edge. */
record Zoning(Extent extent, Site site) {
  /** A sort of district, with the metres between its long streets and between its cross streets. */
  enum Zone {
    DOWNTOWN(80, 96),
    CORE(54, 84),
    TERRACES(56, 125),
    SUBURB(66, 140),
    /** A village's few lanes. */
    LANES(105, 170),
    WORKS(135, 200);

    final double narrow;
    final double wide;

    Zone(double narrow, double wide) {
      this.narrow = narrow;
      this.wide = wide;
    }

    /** Returns whether its houses stand apart, in gardens. */
    boolean isLoose() {
      return this == SUBURB || this == LANES;
    }
  }

  /** Returns about 1 at the centre, and 0 at the edge. */
  double urban(double x, double z) {
    TownPlan plan = extent.plan;
    Town town = plan.town();
    double urban = 1 - Curves.length(x - town.x(), z - town.z()) / town.radius();
    for (TownPlan.Downtown downtown : plan.downtowns()) {
      double out = Curves.length(x - downtown.x(), z - downtown.z()) - downtown.radius();
      urban = Math.max(urban, 0.8 - Math.max(out, 0) / 700);
    }
    for (Quay quay : plan.quays()) {
      urban = Math.max(urban, 0.85 - quay.ground().distance(x, z) / (0.55 * town.radius()));
    }
    return urban + 0.2 * extent.noise.at(x + 5000, z, 240);
  }

  /** Returns the floors of the tallest tower that may stand here, or 0 outside any downtown. */
  double towerFloors(double x, double z) {
    double floors = 0;
    for (TownPlan.Downtown downtown : extent.plan.downtowns()) {
      double out = Curves.length(x - downtown.x(), z - downtown.z()) / downtown.radius();
      floors = Math.max(floors, out < 1 ? mix(downtown.floors(), 8, out) : 0);
    }
    return floors;
  }

  Zone at(double x, double z) {
    if (towerFloors(x, z) > 0) {
      return Zone.DOWNTOWN;
    }
    double urban = urban(x, z);
    return switch (extent.plan.town().kind()) {
      case CITY -> urban > 0.6 ? Zone.CORE : urban > 0.36 ? Zone.TERRACES : Zone.SUBURB;
      case TOWN -> urban > 0.68 ? Zone.CORE : urban > 0.55 ? Zone.TERRACES : Zone.SUBURB;
      case VILLAGE -> urban > 0.72 ? Zone.TERRACES : Zone.LANES;
      case CAMP, INDUSTRY -> Zone.WORKS;
    };
  }
}
