package fulmar.assets.night;

import static fulmar.assets.terrain.Yard.Kind.CAR_PARK;
import static fulmar.assets.terrain.Yard.Kind.CONCRETE;
import static fulmar.assets.terrain.Yard.Kind.EARTH;
import static fulmar.assets.terrain.Yard.Kind.GRAVEL;
import static fulmar.assets.terrain.Yard.Kind.PITCH;
import static fulmar.assets.terrain.Yard.Kind.SQUARE;

import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.mesh.Color;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Yard;
import java.util.List;

/** Lights squares, parks, car parks, pitches and working yards. Lengths are metres. */
final class YardLamps {
  /** Smaller yards, in square metres, make do with the street's lamps. */
  private static final double SMALLEST = 450;

  /** Concrete of this many square metres is worked at night, under masts. */
  private static final double WORKED = 9000;

  /** From a yard's edge to its posts. */
  private static final double INSET = 0.6;

  /** A mast with no room is moved, by up to so many steps of {@link #SHIFT} each way. */
  private static final int SHIFTS = 3;

  private static final double SHIFT = 4;

  private final Districts districts;
  private final Erector erector;
  private final List<Footprint> selfLit;

  YardLamps(Districts districts, Erector erector, List<Structure> structures) {
    this.districts = districts;
    this.erector = erector;
    selfLit =
        structures.stream()
            .filter(
                each -> !each.prop().lamps().isEmpty() && each.prop().kind() != Prop.Kind.BRIDGE)
            .map(Structure::footprint)
            .toList();
  }

  void light(List<Yard> yards) {
    for (Yard yard : yards) {
      if (yard.kind() != Yard.Kind.GARDEN && yard.length() * yard.width() >= SMALLEST) {
        light(yard);
      }
    }
  }

  private void light(Yard yard) {
    Color local = districts.sideColor(yard.x(), yard.z());
    double area = yard.length() * yard.width();
    boolean inTown = districts.remoteness(yard.x(), yard.z()) < 0.3;
    switch (yard.kind()) {
      case SQUARE -> around(yard, new Design(LampPost.Style.LANTERN, 5, Lamps.WARM, 26), 20);
      case GREEN -> {
        if (inTown) {
          around(yard, new Design(LampPost.Style.LANTERN, 4.5, Lamps.WARM, 16), 38);
        }
      }
      case CAR_PARK -> around(yard, new Design(LampPost.Style.COLUMN, 10, Lamps.NEUTRAL, 24), 34);
      case PITCH -> around(yard, new Design(LampPost.Style.MAST, 16, Lamps.COLD, 34), 70);
      case CONCRETE -> {
        if (area >= WORKED && inTown) {
          across(yard, new Design(LampPost.Style.MAST, 26, Lamps.SODIUM, 30), 78);
        } else {
          around(yard, new Design(LampPost.Style.COLUMN, 10, local, 22), 60);
        }
      }
      case GARDEN, GRAVEL, EARTH -> {}
    }
  }

  /** Puts posts along the two long sides, facing in. */
  private void around(Yard yard, Design design, double spacing) {
    boolean lengthwise = yard.length() >= yard.width();
    double heading = yard.heading() + (lengthwise ? 0 : Math.PI / 2);
    double length = Math.max(yard.length(), yard.width());
    double half = Math.min(yard.length(), yard.width()) / 2 - INSET;
    Footprint axes = Footprint.of(yard.x(), yard.z(), heading, 0, 0);
    int count = (int) Math.max(1, Math.round(length / spacing));
    for (int i = 0; i < count; i++) {
      double along = length * ((i + 0.5) / count - 0.5);
      for (int side = -1; side <= 1; side += 2) {
        erect(
            design,
            axes.xAt(along, side * half),
            axes.zAt(along, side * half),
            heading - side * Math.PI / 2);
      }
    }
  }

  /** Puts masts all over it, in the gaps between what stands there. */
  private void across(Yard yard, Design design, double spacing) {
    Footprint axes = Footprint.of(yard);
    int rows = (int) Math.max(1, Math.round(yard.length() / spacing));
    int columns = (int) Math.max(1, Math.round(yard.width() / spacing));
    for (int cell = 0; cell < rows * columns; cell++) {
      int row = cell / columns;
      double along = yard.length() * ((row + 0.5) / rows - 0.5);
      double across = yard.width() * ((cell % columns + 0.5) / columns - 0.5);
      int side = 2 * SHIFTS + 1;
      for (int tried = 0; tried < side * side; tried++) {
        double ahead = along + SHIFT * outwards(tried / side);
        double aside = across + SHIFT * outwards(tried % side);
        if (erect(design, axes.xAt(ahead, aside), axes.zAt(ahead, aside), yard.heading())) {
          break;
        }
      }
    }
  }

  /** Counts 0, 1, -1, 2, -2 and so on. */
  private static int outwards(int step) {
    return step % 2 == 0 ? -step / 2 : (step + 1) / 2;
  }

  private boolean erect(Design design, double x, double z, double heading) {
    return selfLit.stream().noneMatch(lit -> lit.distance(x, z) == 0)
        && erector.onGround(design.aged(districts.chance(x, z)), x, z, heading);
  }
}
