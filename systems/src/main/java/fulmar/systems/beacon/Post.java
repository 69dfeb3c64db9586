package fulmar.systems.beacon;

import fulmar.assets.mission.Place;
import fulmar.assets.mission.Spot;
import fulmar.assets.world.Landscape;
import fulmar.systems.campaign.internal.Listing;
import fulmar.systems.navigation.Marker;
import fulmar.systems.present.Palette;

/** One mission's beacon. Its marker is shown while it stands. */
final class Post {
  /** Metres above the start to which a beacon can be flown into. */
  private static final double HEADROOM = 450;

  final Listing mission;
  final Spot foot;
  final Marker marker;
  final int model;

  /** The index of the airport that it moves with, or -1. */
  final int airport;

  final double ceiling;

  Post(Listing mission, Spot foot, Landscape landscape, int model) {
    this.mission = mission;
    this.foot = foot;
    this.model = model;
    Place start = mission.spec().start();
    boolean story = mission.number() > 0;
    marker = new Marker(mission.title(), story ? Palette.USUAL.goal() : Palette.USUAL.good());
    marker.setSign(story ? Marker.Sign.FLAG : Marker.Sign.STAR);
    airport =
        start.feature() == Place.Feature.AIRPORT ? landscape.airports().indexOf(start.id()) : -1;
    ceiling = Math.max(foot.y(), start.locate(landscape).orElse(foot).y()) + HEADROOM;
  }
}
