package fulmar.systems.campaign.internal;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.mission.Spot;
import fulmar.assets.world.Landscape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds where each mission's beacon stands: at its start, but off any runway, and on its own. */
public final class Sites {
  // Metres from a start at an airport: along the runway, and from its edge.
  private static final double AHEAD = 260;
  private static final double ASIDE = 55;

  /** The least metres between two beacons that can be seen at once. */
  private static final double APART = 320;

  private Sites() {}

  /** Returns each one's foot, as charted. A mission whose start this landscape lacks has none. */
  public static Map<Id, Spot> of(Campaign campaign, Landscape landscape) {
    Map<Id, Spot> sites = new HashMap<>();
    List<Spot> taken = new ArrayList<>();
    for (Listing side : campaign.sides()) {
      site(side.spec(), landscape, taken)
          .ifPresent(
              spot -> {
                sites.put(side.id(), spot);
                taken.add(spot);
              });
    }
    // Only one of the story's is ever seen.
    for (Listing chapter : campaign.story()) {
      site(chapter.spec(), landscape, taken).ifPresent(spot -> sites.put(chapter.id(), spot));
    }
    return sites;
  }

  private static Optional<Spot> site(MissionSpec spec, Landscape landscape, List<Spot> taken) {
    return spec.start()
        .locate(landscape)
        .map(
            start -> {
              Spot spot = offRunway(start, landscape);
              while (isCrowded(spot, taken)) {
                spot = offRunway(spot.moved(APART, 0, 0), landscape);
              }
              double ground = Math.max(0, landscape.terrain().height(spot.x(), spot.z()));
              return new Spot(spot.x(), ground, spot.z(), spot.heading());
            });
  }

  private static Spot offRunway(Spot spot, Landscape landscape) {
    for (Airport field : landscape.airports().values()) {
      for (Runway runway : field.runways()) {
        double along = runway.along(spot.x(), spot.z());
        double across = runway.across(spot.x(), spot.z());
        if (along > -ASIDE
            && along < runway.length() + ASIDE
            && Math.abs(across) < runway.width()) {
          return spot.moved(Math.min(AHEAD, runway.length() / 3), -runway.width() / 2 - ASIDE, 0);
        }
      }
    }
    return spot;
  }

  private static boolean isCrowded(Spot spot, List<Spot> taken) {
    return taken.stream().anyMatch(other -> other.distance(spot.x(), spot.z()) < APART - 1);
  }
}
