package fulmar.assets.towns.internal;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Packer;
import fulmar.assets.internal.Unpacker;
import fulmar.assets.internal.Workers;
import fulmar.assets.plants.Planting;
import fulmar.assets.plots.internal.Claims;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Footprints;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.roads.Road;
import fulmar.assets.roads.internal.Network;
import fulmar.assets.roads.internal.Roads;
import fulmar.assets.roads.internal.Streets;
import fulmar.assets.roads.internal.Survey;
import fulmar.assets.terrain.Yard;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Building;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * All that is built, on the finished ground.
 *
 * @param roads the roads between places, then the towns' streets
 * @param yards the towns' own; those of airports and landmarks are in their claims
 */
public record Settlement(
    Field heights,
    List<Road> roads,
    List<Building> buildings,
    List<Yard> yards,
    List<Planting> plantings,
    List<Fixture> fixtures) {
  /** Metres that towns keep from what others have claimed. */
  private static final double BERTH = 4;

  /** Metres within which dredging looks for what it must spare. */
  private static final double SPARED_REACH = 32;

  /** Lays out the towns, and builds along the roads. */
  public static Settlement build(
      TownRecipe recipe, Survey survey, Network network, Workers workers) {
    Field heights = network.heights().copy();
    Grid grid = heights.area;
    List<Quay> quays = recipe.plans().stream().flatMap(plan -> plan.quays().stream()).toList();
    List<Footprint> theirs = claimedByOthers(recipe, survey.claims());
    List<Footprint> through = Roads.footprints(network.roads());
    var spared = new Footprints(grid, SPARED_REACH).addAll(theirs).addAll(through);
    quays.forEach(quay -> quay.dredge(heights, spared));

    var claimed = new Footprints(grid, 0).addAll(theirs).addAll(recipe.claims().taken());
    quays.forEach(quay -> claimed.add(quay.basin()));
    var ground = new Ground(heights, survey, claimed, new Footprints(grid, 0).addAll(through));
    List<Extent> extents =
        workers.map(recipe.plans(), plan -> new Extent(plan, survey.seed(), workers));
    List<Borough> towns =
        workers.map(
            extents, extent -> new Borough(extent, extents, ground, network.roads(), workers));

    List<Road> streets = all(towns, Borough::streets);
    streets = Streets.grade(heights, network.roads(), streets, survey, workers);
    List<Road> roads = joined(network.roads(), streets, recipe, ground.roads());

    var jobs = new ArrayList<Supplier<Site>>();
    towns.forEach(town -> jobs.add(() -> town.build(ground, roads)));
    Noise farms = new Noise(survey.seed()).named("farms");
    jobs.add(() -> Countryside.build(ground, network.roads(), extents, farms));
    List<Site> sites = workers.map(jobs, Supplier::get);
    return new Settlement(
        heights,
        roads,
        all(sites, site -> site.buildings),
        Stream.concat(
                all(sites, site -> site.paving).stream(), all(sites, site -> site.yards).stream())
            .toList(),
        all(sites, site -> site.plantings),
        all(sites, site -> site.fixtures));
  }

  private static List<Footprint> claimedByOthers(TownRecipe recipe, Claims claims) {
    List<Footprint> own = recipe.claims().taken();
    return Stream.of(
            claims.taken().stream(),
            claims.pads().stream(),
            claims.yards().stream().map(Footprint::of))
        .flatMap(some -> some)
        .filter(claim -> !own.contains(claim))
        .map(claim -> claim.grown(BERTH))
        .toList();
  }

  /**
   * Returns the through roads, and the streets that grading has left joined to them or to a town's
   * centre. It adds those streets to {@code paved}.
   */
  private static List<Road> joined(
      List<Road> through, List<Road> streets, TownRecipe recipe, Footprints paved) {
    List<Stop> centres = recipe.claims().stops();
    var roads = new ArrayList<>(through);
    List<Road> left = streets;
    for (int before = -1; before < roads.size(); ) {
      before = roads.size();
      var apart = new ArrayList<Road>();
      for (Road street : left) {
        List<Footprint> pieces = Roads.footprints(List.of(street));
        Footprint first = pieces.getFirst();
        if (pieces.stream()
                .anyMatch(
                    piece ->
                        paved.overlap(
                            Lots.part(piece, 0, piece.halfLength(), 1, Lots.depth(piece))))
            || (startsAtOneOf(centres, first) && !paved.overlap(first.grown(SPARED_REACH)))) {
          roads.add(street);
          paved.addAll(pieces);
        } else {
          apart.add(street);
        }
      }
      left = apart;
    }
    return List.copyOf(roads);
  }

  private static boolean startsAtOneOf(List<Stop> centres, Footprint piece) {
    return centres.stream().anyMatch(stop -> piece.distance(stop.x(), stop.z()) == 0);
  }

  private static <S, T> List<T> all(List<S> sources, Function<S, List<T>> each) {
    return sources.stream().map(each).flatMap(List::stream).toList();
  }

  /** Returns the ground that the buildings stand on. */
  public List<Footprint> footprints() {
    return buildings.stream()
        .flatMap(building -> building.blocks().stream())
        .filter(block -> block.solid() && block.grounded())
        .map(Block::box)
        .map(box -> Footprint.of(box.x(), box.z(), box.heading(), box.length(), box.width()))
        .toList();
  }

  /** Writes it for the cache. */
  public void write(Packer out) {
    out.putAll(heights.values);
    Roads.write(roads, out);
    out.putList(buildings, building -> Ledger.write(building, out));
    out.putList(yards, yard -> Ledger.write(yard, out));
    out.putList(
        plantings, each -> out.putChoice(each.kind()).putDouble(each.x()).putDouble(each.z()));
    out.putList(fixtures, fixture -> Ledger.write(fixture, out));
  }

  /** Reads what {@link #write} wrote. */
  public static Settlement read(Unpacker in, Grid grid) {
    var heights = new Field(grid, 1);
    in.getAll(heights.values);
    return new Settlement(
        heights,
        Roads.read(in),
        in.getList(() -> Ledger.building(in)),
        in.getList(() -> Ledger.yard(in)),
        in.getList(
            () -> new Planting(in.getChoice(Planting.Kind.class), in.getDouble(), in.getDouble())),
        in.getList(() -> Ledger.fixture(in)));
  }
}
