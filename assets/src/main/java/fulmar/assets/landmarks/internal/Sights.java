package fulmar.assets.landmarks.internal;

import fulmar.assets.airports.internal.Earthworks;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.landmarks.Landmark;
import fulmar.assets.mesh.Part;
import fulmar.assets.plots.internal.Claims;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.UnfitWorldException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Every mod's landmarks. */
public final class Sights {
  private final List<Site> sites;
  private final Catalog<Landmark> landmarks;

  private Sights(List<Site> sites) {
    this.sites = sites;
    landmarks = Catalog.of("landmark", sites.stream().map(Sights::middle).toList(), Landmark::id);
  }

  private static Landmark middle(Site site) {
    return new Landmark(
        site.id(), site.island(), (site.x() + site.toX()) / 2, (site.z() + site.toZ()) / 2);
  }

  /** Reads the files under {@code landmarks/}. */
  public static Sights load(Mods mods, Catalog<IslandRecipe> islands) {
    return new Sights(
        Catalog.load(mods, "landmarks", "landmark", (id, file) -> SiteFile.read(id, file, islands))
            .values());
  }

  /** Returns the landmarks. */
  public Catalog<Landmark> landmarks() {
    return landmarks;
  }

  /** Returns what they ask of the land. */
  public Claims claims() {
    return sites.stream()
        .map(Layouts::claims)
        .reduce(new Claims(List.of(), List.of(), List.of(), List.of()), Claims::and);
  }

  /**
   * Builds them, on the finished ground.
   *
   * @throws UnfitWorldException if one stands on an airport's paving, or in its approach
   */
  public List<Prop> props(Terrain terrain, Earthworks airspace, Workers workers) {
    sites.forEach(site -> requireUnpaved(site, terrain));
    return workers
        .map(sites, site -> requireLow(site, build(site.settledOn(terrain), terrain), airspace))
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  private static List<Prop> requireLow(Site site, List<Prop> props, Earthworks airspace) {
    for (Prop prop : props) {
      double top = 0;
      for (Part part : prop.model().parts()) {
        float[] positions = part.mesh().positions();
        for (int y = 1; y < positions.length; y += 3) {
          top = Math.max(top, positions[y]);
        }
      }
      Optional<Id> airport = airspace.blockedBy(prop.x(), prop.z(), prop.y() + top);
      if (airport.isPresent()) {
        throw new UnfitWorldException(
            "The landmark "
                + site.id()
                + " stands in an approach to "
                + airport.get()
                + ". Move it in its file.");
      }
    }
    return props;
  }

  private static void requireUnpaved(Site site, Terrain terrain) {
    List<Footprint> taken = Layouts.claims(site).taken();
    for (Pavement pavement : terrain.pavements()) {
      if (taken.stream().anyMatch(Footprint.of(pavement)::overlaps)) {
        throw new UnfitWorldException(
            "The landmark " + site.id() + " stands on an airport's paving. Move it in its file.");
      }
    }
  }

  private static List<Prop> build(Site site, Terrain terrain) {
    Ground ground = Ground.at(site, terrain);
    return switch (site.kind()) {
      case ABBEY -> List.of(Abbey.build(ground));
      case CABLE_CAR -> CableCar.build(site, terrain);
      case CASTLE -> List.of(Castle.build(ground));
      case FAIRGROUND -> Fairground.build(ground);
      case LIGHTHOUSE -> List.of(Lighthouse.build(ground));
      case OBSERVATORY -> List.of(Observatory.build(ground));
      case OIL_RIG -> List.of(OilRig.build(ground));
      case RADAR_STATION -> List.of(RadarStation.build(ground));
      case RADIO_MAST -> List.of(RadioMast.build(ground));
      case SEA_ARCH -> List.of(SeaArch.build(ground));
      case SHIPWRECK -> List.of(Shipwreck.build(ground));
      case SKI_JUMP -> List.of(SkiJump.build(ground));
      case STADIUM -> List.of(Stadium.build(ground));
      case STANDING_STONES -> List.of(StandingStones.build(ground));
      case STAVE_CHURCH -> List.of(StaveChurch.build(ground));
      case SUGAR_MILL -> List.of(SugarMill.build(ground));
      case SUMMIT_CAIRN -> List.of(SummitCairn.build(ground));
      case WIND_FARM ->
          IntStream.range(0, site.count())
              .mapToObj(i -> Turbine.build(Ground.at(site.member(i), terrain), i))
              .toList();
    };
  }
}
