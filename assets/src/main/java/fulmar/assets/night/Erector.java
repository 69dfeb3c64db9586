package fulmar.assets.night;

import fulmar.assets.internal.Grid;
import fulmar.assets.lamps.Luminaire;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Footprints;
import fulmar.assets.roads.Road;
import fulmar.assets.structures.Box;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Building;
import fulmar.assets.world.Landscape;
import java.util.ArrayList;
import java.util.List;

/** Puts up lamp posts where there is room for them. Lengths are metres. */
final class Erector {
  /** Between a post and a kerb or a wall. */
  private static final double CLEARANCE = 0.25;

  /** No two posts stand closer than this multiple of their mean height. */
  private static final double SPACING = 1.36;

  // What is kept free of posts around an airport's paving.
  private static final double RUNWAY_SIDES = 45;
  private static final double RUNWAY_ENDS = 250;
  private static final double TAXIWAY_SIDES = 10;

  /** Lower ground is washed by the waves. */
  private static final double LOWEST_GROUND = 0.6;

  private final Terrain terrain;
  private final Footprints taken;
  private final List<Luminaire> lamps = new ArrayList<>();
  private final List<LampPost> posts = new ArrayList<>();
  private final Footprints neighbours;

  Erector(Landscape landscape, List<Structure> structures) {
    terrain = landscape.terrain();
    var grid = new Grid(terrain.originX(), terrain.originZ(), terrain.cells());
    taken = new Footprints(grid, 2 * CLEARANCE);
    neighbours = new Footprints(grid, 0);
    landscape.roads().forEach(this::take);
    terrain.pavements().forEach(this::take);
    for (Building building : landscape.buildings()) {
      for (Block block : building.blocks()) {
        Box box = block.box();
        taken.add(Footprint.of(box.x(), box.z(), box.heading(), box.length(), box.width()));
      }
    }
    structures.stream()
        .filter(structure -> structure.prop().kind() == Prop.Kind.BUILDING)
        .forEach(structure -> taken.add(structure.footprint()));
  }

  private void take(Road road) {
    for (int i = 1; i < road.nodes().size(); i++) {
      Road.Node from = road.nodes().get(i - 1);
      Road.Node to = road.nodes().get(i);
      if (from.x() != to.x() || from.z() != to.z()) {
        // Growing it all round covers the wedge at a bend, and the rounded end of a road.
        taken.add(
            Footprint.between(from.x(), from.z(), to.x(), to.z(), 0)
                .grown(road.kind().carriageway() / 2));
      }
    }
  }

  private void take(Pavement pavement) {
    Footprint paved = Footprint.of(pavement);
    taken.add(
        pavement.use() == Pavement.Use.RUNWAY
            ? Footprint.of(
                paved.x(),
                paved.z(),
                pavement.heading(),
                pavement.length() + 2 * RUNWAY_ENDS,
                pavement.width() + 2 * RUNWAY_SIDES)
            : paved.grown(TAXIWAY_SIDES + pavement.bulge()));
  }

  /** Puts up a post on dry ground, and returns whether there was room. */
  boolean onGround(Design design, double x, double z, double heading) {
    double y = terrain.height(x, z);
    return y > LOWEST_GROUND && onDeck(design, x, y, z, heading);
  }

  /** The same, at any height. */
  boolean onDeck(Design design, double x, double y, double z, double heading) {
    double side = SPACING * design.height();
    Footprint room = Footprint.of(x, z, heading, side, side);
    if (taken.distance(x, z) < CLEARANCE || neighbours.overlap(room)) {
      return false;
    }
    neighbours.add(room);
    var post = new LampPost(design.style(), x, y, z, heading, design.height());
    posts.add(post);
    lamps.add(
        design.lamp().at(room.xAt(post.arm(), 0), y + post.height(), room.zAt(post.arm(), 0)));
    return true;
  }

  List<Luminaire> lamps() {
    return lamps;
  }

  List<LampPost> posts() {
    return posts;
  }
}
