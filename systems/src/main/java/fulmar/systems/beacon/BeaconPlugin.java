package fulmar.systems.beacon;

import fulmar.assets.content.Id;
import fulmar.assets.mission.Spot;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.campaign.internal.Campaign;
import fulmar.systems.campaign.internal.Sites;
import fulmar.systems.navigation.Markers;
import fulmar.systems.present.Action;
import fulmar.systems.present.Chord;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.Models;
import fulmar.systems.present.PadButton;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Marks the next story mission and every side mission in free flight, and offers the briefing of
 * the one that the player comes to. Add it after the campaign plugin, and before the HUD's.
 */
public final class BeaconPlugin implements Plugin {
  /** Opens the briefing that a beacon offers. */
  public static final Action BRIEFING =
      Action.button("fulmar:briefing", InputContext.GLOBAL)
          .bind(Key.DIGIT_4)
          .bind(new Chord(PadButton.BACK, PadButton.DPAD_RIGHT));

  /** Creates the plugin. */
  public BeaconPlugin() {}

  @Override
  public void build(App app) {
    Campaign campaign = Campaign.of(app);
    app.resource(Input.class).declare(BRIEFING);
    Models models = Models.of(app);
    int story = models.register(Id.base("story-beacon"), BeaconModels::story);
    int side = models.register(Id.base("side-beacon"), BeaconModels::side);
    Landscape landscape = app.resource(Landscape.class);
    Map<Id, Spot> sites = Sites.of(campaign, landscape);
    List<Post> posts =
        Stream.concat(campaign.story().stream(), campaign.sides().stream())
            .filter(mission -> sites.containsKey(mission.id()))
            .map(
                mission ->
                    new Post(
                        mission,
                        Objects.requireNonNull(sites.get(mission.id())),
                        landscape,
                        mission.number() > 0 ? story : side))
            .toList();
    posts.forEach(post -> Markers.of(app).add(post.marker));
    app.onStart(world -> posts.forEach(_ -> world.spawn(Beacons.PREFAB)));
    app.system("fulmar:beacons", Phase.PRESENT, access -> new Beacons(access, posts));
    app.system("fulmar:beacon-offer", Phase.PRESENT, access -> new Offer(access, posts));
  }
}
