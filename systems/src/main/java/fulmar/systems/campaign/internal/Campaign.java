package fulmar.systems.campaign.internal;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.systems.menu.Screens;
import fulmar.systems.progress.MissionResult;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.SavedState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The resource that lists the missions, knows which the player may fly, and leads to them. */
public final class Campaign {
  /** An act begins at the story mission whose order has a text of this name and that number. */
  private static final String ACT = "act.";

  private final Content content;
  private final Landscape landscape;
  private final Profile profile;
  private final SavedState saved;
  private final List<Listing> story = new ArrayList<>();
  private final List<Listing> sides = new ArrayList<>();
  private final Map<Id, Listing> listed = new HashMap<>();
  private @Nullable Listing unlisted;
  private @Nullable Listing finale;
  private @Nullable Listing briefed;
  private @Nullable Listing offered;
  private boolean paying = true;

  private Campaign(App app) {
    content = app.resource(Content.class);
    landscape = app.resource(Landscape.class);
    profile = Profile.of(app);
    saved = profile.state(Id.base("campaign"));
    String act = "campaign.story";
    for (MissionSpec spec : content.missions().values()) {
      if (spec.kind() == MissionSpec.Kind.STORY) {
        for (int order = story.isEmpty() ? 0 : story.getLast().spec().order() + 1;
            order <= Math.min(spec.order(), Short.MAX_VALUE);
            order++) {
          act = content.translations().has(ACT + order) ? ACT + order : act;
        }
        story.add(Listing.of(spec, content, landscape, act, story.size() + 1));
        finale = spec.id().mod().equals(Id.BASE_MOD) ? story.getLast() : finale;
      } else if (spec.kind() == MissionSpec.Kind.SIDE) {
        sides.add(Listing.of(spec, content, landscape, "", 0));
      }
    }
    Stream.concat(story.stream(), sides.stream()).forEach(each -> listed.put(each.id(), each));
  }

  /** The application's. */
  public static Campaign of(App app) {
    return app.resource(Campaign.class, () -> new Campaign(app));
  }

  /** The story's missions, in order. */
  public List<Listing> story() {
    return story;
  }

  /** The side missions, found or not. */
  public List<Listing> sides() {
    return sides;
  }

  /** Any mission's listing, even a job's. Asking again for the same one allocates nothing. */
  public Listing listing(MissionSpec spec) {
    Listing known = listed.get(spec.id());
    if (known != null) {
      return known;
    }
    if (unlisted == null || !unlisted.id().equals(spec.id())) {
      unlisted = Listing.of(spec, content, landscape, "", 0);
    }
    return unlisted;
  }

  /** The first of the story that has not been completed, or null once all have. */
  public @Nullable Listing next() {
    for (int i = 0; i < story.size(); i++) {
      if (best(story.get(i)) == null) {
        return story.get(i);
      }
    }
    return null;
  }

  /** What follows a mission: the story's next chapter, or else where the story has got to. */
  public @Nullable Listing after(Listing flown) {
    boolean followed = flown.number() > 0 && flown.number() < story.size();
    return followed && isOpen(story.get(flown.number())) ? story.get(flown.number()) : next();
  }

  /** Whether the ending follows it: it is the last of the base game's story. */
  public boolean isFinale(Listing mission) {
    return mission.equals(finale);
  }

  /** The best that it has been flown, or null. */
  public @Nullable MissionResult best(Listing mission) {
    return profile.mission(mission.id());
  }

  /**
   * Whether it may be flown: a chapter once those before are done, and a side mission once found.
   */
  public boolean isOpen(Listing mission) {
    return best(mission) != null
        || (mission.number() > 0 ? mission.equals(next()) : saved.flag(mission.found(), false));
  }

  /** Notes that the player has come to a side mission's beacon. */
  public void find(Listing mission) {
    saved.set(mission.found(), true);
  }

  /** The stars that have been won in some missions. */
  public int stars(List<Listing> missions) {
    int stars = 0;
    for (int i = 0; i < missions.size(); i++) {
      MissionResult best = best(missions.get(i));
      stars += best == null ? 0 : best.stars();
    }
    return stars;
  }

  /** Opens a mission's briefing. */
  public void brief(Screens screens, Listing mission) {
    briefed = mission;
    screens.open(Screens.BRIEFING);
  }

  /** The mission whose briefing was last opened, or null. */
  public @Nullable Listing briefed() {
    return briefed;
  }

  /** The mission whose beacon the player is at, or null. */
  public @Nullable Listing offered() {
    return offered;
  }

  public void offer(@Nullable Listing mission) {
    offered = mission;
  }

  /** Whether a completed mission is credited to the profile. */
  public boolean paying() {
    return paying;
  }

  /** Has nothing credited from now on, as for a mission that is tried from a loose file. */
  public void stopPaying() {
    paying = false;
  }
}
