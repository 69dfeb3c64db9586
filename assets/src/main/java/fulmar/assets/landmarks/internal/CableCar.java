package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;
import static fulmar.assets.landmarks.internal.Points.between;
import static fulmar.assets.landmarks.internal.Points.moved;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Terrain;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A gondola lift: two stations, and lattice pylons that are each just tall enough. Every support is
 * a prop with the span after it. Cabins slide one place along in each cycle, so they seem to go on.
 */
final class CableCar {
  private static final double GAUGE = 3.6;
  private static final double STATION_CABLE = 9;
  private static final double LEAST_PYLON = 32;

  /** Metres under the cable: for a cabin near the stations, and for trees too away from them. */
  private static final double CABIN_ROOM = 8.5;

  private static final double TREE_ROOM = 36;

  /** The sag in the middle of a span, as a share of its length. */
  private static final double SAG = 0.02;

  /** Metres by which the top station stands out from its level ground, over the drop. */
  private static final double OVERHANG = 22;

  private final Site site;
  private final Terrain terrain;
  private final double span;

  /** The cable's height above the sea at each support. */
  private final double[] cable;

  private CableCar(Site site, Terrain terrain) {
    this.site = site;
    this.terrain = terrain;
    span = site.length() / (site.count() - 1);
    cable = new double[site.count()];
    for (int i = 0; i < cable.length; i++) {
      cable[i] = land(span * i) + (i == 0 || i == cable.length - 1 ? STATION_CABLE : LEAST_PYLON);
    }
    for (int i = 1; i < cable.length; i++) {
      clear(i - 1, i);
    }
  }

  static List<Prop> build(Site site, Terrain terrain) {
    var lift = new CableCar(site, terrain);
    return IntStream.range(0, site.count()).mapToObj(lift::support).toList();
  }

  /** Returns the metres from the bottom station to where a support holds the cable. */
  private double along(int support) {
    return span * support - (support == cable.length - 1 ? OVERHANG : 0);
  }

  private double land(double along) {
    double highest = 0;
    for (double across = -GAUGE - 2; across <= GAUGE + 2; across += GAUGE + 2) {
      highest =
          Math.max(highest, terrain.height(site.worldX(across, along), site.worldZ(across, along)));
    }
    return highest;
  }

  /** Raises a span's ends, the nearer one more, wherever the land comes too close. */
  private void clear(int low, int high) {
    double length = along(high) - along(low);
    for (double run = 0; run <= length; run += 2) {
      double share = run / length;
      double along = span * low + run;
      double room =
          mix(CABIN_ROOM, TREE_ROOM, ramp(50, 130, Math.min(along, site.length() - along)));
      double height =
          mix(cable[low], cable[high], share) - SAG * span * (1 - Math.abs(2 * share - 1));
      double lack = land(along) + room - height;
      if (lack > 0) {
        // A station would rather stay on the ground, and leave it to the pylon.
        double lowGives = (1 - share) * (low == 0 ? 0.05 : 1);
        double highGives = share * (high == cable.length - 1 ? 0.3 : 1);
        double scale = lack / (lowGives * (1 - share) + highGives * share);
        cable[low] += scale * lowGives;
        cable[high] += scale * highGives;
      }
    }
  }

  private Prop support(int index) {
    Ground ground = Ground.at(site.member(index), terrain);
    var kit = new Kit();
    double height = cable[index] - ground.level();
    if (index == 0) {
      station(kit, height, -Ground.FOOTING);
      Houses.cottage(kit.at(0, 0, -13).turned(90).in(Finish.TIMBER), 4, 13, 2, Finish.SLATE);
    } else if (index == cable.length - 1) {
      station(kit.at(0, 0, -OVERHANG).turned(180), height, ground.footing(0, -OVERHANG, 13));
      lookout(kit, height);
    } else {
      pylon(kit, ground, height);
    }
    kit.at(0, height + 2.4, 0).light(Lamps.obstruction());
    if (index < cable.length - 1) {
      Vector3f from = v(0, height, 0);
      Vector3f to = v(0, cable[index + 1] - ground.level(), along(index + 1) - along(index));
      Vector3f middle = moved(between(from, to, 0.5), 0, -SAG * span, 0);
      markers(kit.at(0, 2, 0), from, to);
      run(kit.at(GAUGE, 0, 0), from, middle);
      run(kit.at(GAUGE, 0, 0), middle, to);
      run(kit.at(-GAUGE, 0, 0), to, middle);
      run(kit.at(-GAUGE, 0, 0), middle, from);
    }
    return ground.prop(kit, Prop.Kind.STRUCTURE);
  }

  /** A pilot cannot see the cables in time, so a wire above them carries coloured balls. */
  private static void markers(Kit kit, Vector3fc from, Vector3fc to) {
    kit.in(Finish.IRON).bar(from, to, 0.12);
    for (int i = 1; i < 6; i++) {
      kit.at(between(from, to, i / 6.0))
          .in(i % 2 == 0 ? Finish.WHITE : Finish.ORANGE)
          .dome(1.1, -90);
    }
  }

  private static void run(Kit kit, Vector3fc from, Vector3fc to) {
    kit.in(Finish.IRON).bar(from, to, 0.34);
    Kit cabin = kit.at(from).sliding(to.sub(from, new Vector3f())).in(Finish.IRON);
    cabin.block(0.2, 0.9, -0.25, 0.3).post(0, 0, -3.2, 0, 0.25);
    cabin.taper(-4.9, 1.45, 1.95, -3.7, 1.35, 1.85);
    cabin.in(Finish.RED).taper(-6.1, 1.2, 1.6, -4.9, 1.5, 2).taper(-3.7, 1.42, 1.92, -3.1, 1, 1.4);
  }

  private static void pylon(Kit kit, Ground ground, double height) {
    double half = 2 + 0.06 * height;
    for (Vector3fc foot : Steelwork.square(half, 0)) {
      kit.at(foot).block(0.9, 0.9, ground.footing(foot.x(), foot.z(), 1.5), 0.5);
    }
    Kit steel = kit.in(Finish.STEEL.times(1.5));
    Steelwork.tower(steel, half, 1.2, height - 7, 0.6);
    Steelwork.tower(kit.at(0, height - 7, 0).in(Finish.RED), 1.2, 1, 9, 0.5);
    kit.at(0, height, 0).in(Finish.RED).block(GAUGE + 1, 0.5, 1.2, 2.2);
    for (int side = -1; side <= 1; side += 2) {
      steel.at(side * GAUGE, height, 0).post(0, 0, 0, 1.4, 0.5).block(0.25, 2.2, 0.1, 0.6);
    }
  }

  /** A shed that is open towards +z, on a stone base with a slot in it for cabins from below. */
  private static void station(Kit kit, double height, double footing) {
    double floor = height - 7.5;
    Kit base = kit.in(Finish.GRANITE).box(-8, footing, -9.4, 8, floor, 2);
    Kit shed = kit.at(0, floor, 0).in(Finish.RED.on(Finish.Stuff.BOARDS));
    for (int side = -1; side <= 1; side += 2) {
      base.turned(-90).slab(6.6 * side, 8.4 * side, 0, footing, 9, footing, 6.4, floor, 0, floor);
      shed.turned(-90).slab(7 * side, 7.6 * side, -9, 0, 6, 0, 9, 13.5, -9, 9.5);
      shed.in(Finish.GLASS).box(7.6 * side, 3, -7, 7.7 * side, 6, 4);
    }
    shed.box(-7, 0, -9, 7, 9.5, -8.4).in(Finish.GLOOM).box(-7, 0, -8.4, 7, 9.6, 2.2);
    shed.in(Finish.CLADDING)
        .turned(-90)
        .slab(-8.4, 8.4, -10, 9.3, 10.5, 13.8, 10.5, 14.4, -10, 9.9);
  }

  /** A hotel behind the top station, and a round restaurant that looks out over both. */
  private static void lookout(Kit kit, double height) {
    int floors = Math.max(2, (int) Math.ceil(height / 3) - 1);
    Houses.office(kit.at(0, 0, -5).in(Finish.TIMBER), 6.4, 7.8, floors);
    Kit top = kit.at(0, 3 * floors + 7, 6);
    kit.at(0, 0, 6).in(Finish.GRANITE).drum(5.5, -Ground.FOOTING, 3 * floors + 4);
    top.in(Finish.CLADDING).lathe(24, 5.5, -3, 10, 0, 10, 1).lathe(24, 0, 4, 11, 4, 11, 4.6, 0, 7);
    top.in(Finish.GLASS).lathe(24, 9.8, 1, 10.2, 4).in(Finish.RED).post(0, 0, 6, 19, 0.5);
  }
}
