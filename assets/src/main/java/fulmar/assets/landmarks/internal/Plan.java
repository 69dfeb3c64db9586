package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Noise;
import fulmar.assets.plants.Planting;
import fulmar.assets.plots.internal.Claims;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.terrain.Yard;
import java.util.ArrayList;
import java.util.List;

/**
 * Gathers what one site asks of the land. Rectangles are left, front, right and back, in metres.
 */
final class Plan {
  /** The width of an octagon's side, as a share of the distance across it. */
  private static final double OCTAGON_SIDE = 0.4142;

  /** Metres. A wider green is drawn as a park, with paths of its own. */
  private static final double WIDEST_LAWN = 30;

  /** Metres between planted trees. */
  private static final double TREES_APART = 9;

  private final Site site;
  private final List<Footprint> taken = new ArrayList<>();
  private final List<Footprint> pads = new ArrayList<>();
  private final List<Yard> yards = new ArrayList<>();
  private final List<Stop> stops = new ArrayList<>();
  private final List<Planting> plantings = new ArrayList<>();

  Plan(Site site) {
    this.site = site;
  }

  /** Keeps everything else off a rectangle. */
  Plan take(double left, double front, double right, double back) {
    taken.add(rectangle(left, front, right, back).grown(site.summit()));
    return this;
  }

  /** Keeps everything else off a roundish patch about a point on the site's axis. */
  Plan glade(double back, double radius) {
    double across = 2 * (radius + site.summit());
    for (int turn = 0; turn < 4; turn++) {
      taken.add(
          Footprint.of(
              site.worldX(0, back),
              site.worldZ(0, back),
              site.heading() + turn * Math.PI / 4,
              across,
              OCTAGON_SIDE * across));
    }
    return this;
  }

  /** Levels a rectangle, unless the site has yet to find its summit. */
  Plan level(double left, double front, double right, double back) {
    if (site.summit() == 0) {
      pads.add(rectangle(left, front, right, back));
    }
    return this;
  }

  /** Lays a rectangle of ground, unless the site has yet to find its summit. */
  Plan lay(Yard.Kind kind, double left, double front, double right, double back) {
    if (site.summit() == 0) {
      Footprint at = rectangle(left, front, right, back);
      yards.add(new Yard(kind, at.x(), at.z(), site.heading(), back - front, right - left));
    }
    return this;
  }

  /** Lays plain mown grass, in strips that overlap so that no seam shows. */
  Plan mow(double left, double front, double right, double back) {
    int strips = (int) Math.ceil((right - left) / WIDEST_LAWN);
    for (int i = 0; i < strips; i++) {
      double from = Math.max(left, mix(left, right, (double) i / strips) - 1.5);
      lay(Yard.Kind.GREEN, from, front, mix(left, right, (i + 1.0) / strips), back);
    }
    return this;
  }

  /** Plants a row of trees of one species between two points. */
  Plan avenue(double fromRight, double fromBack, double toRight, double toBack) {
    int steps = (int) (Curves.length(toRight - fromRight, toBack - fromBack) / TREES_APART);
    for (int i = 0; i <= steps; i++) {
      double share = (double) i / steps;
      plant(
          Planting.Kind.STREET_TREE, mix(fromRight, toRight, share), mix(fromBack, toBack, share));
    }
    return this;
  }

  /** Scatters trees in loose clumps over what is not taken of a rectangle. */
  Plan grove(double left, double front, double right, double back) {
    var noise = new Noise(0);
    for (int row = 0; front + row * TREES_APART < back; row++) {
      for (int column = 0; left + column * TREES_APART < right; column++) {
        double across = left + (column + noise.chance(column, row)) * TREES_APART;
        double along = front + (row + noise.chance(~column, row)) * TREES_APART;
        if (noise.at(across, along, 4 * TREES_APART) > -0.25) {
          plant(Planting.Kind.GARDEN_TREE, across, along);
        }
      }
    }
    return this;
  }

  private void plant(Planting.Kind kind, double across, double along) {
    plantings.add(new Planting(kind, site.worldX(across, along), site.worldZ(across, along)));
  }

  /** If a road comes, lays a level forecourt that ends at {@code back}, and calls it there. */
  Plan forecourt(Yard.Kind kind, double back, double width, double depth) {
    if (site.road()) {
      double front = back - depth;
      level(-width / 2, front, width / 2, back).lay(kind, -width / 2, front, width / 2, back);
      double x = site.worldX(0, front);
      stops.add(
          new Stop(Stop.Kind.LANDMARK, site.id(), site.island(), x, site.worldZ(0, front), 0));
    }
    return this;
  }

  Claims claims() {
    return new Claims(
        List.copyOf(taken),
        List.copyOf(pads),
        List.copyOf(yards),
        List.copyOf(stops),
        List.copyOf(plantings));
  }

  private Footprint rectangle(double left, double front, double right, double back) {
    double across = (left + right) / 2;
    double along = (front + back) / 2;
    return Footprint.of(
        site.worldX(across, along),
        site.worldZ(across, along),
        site.heading(),
        back - front,
        right - left);
  }
}
