package fulmar.systems.campaign;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.content.Catalog;
import fulmar.assets.mission.MissionSpec;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.campaign.internal.Campaign;
import fulmar.systems.economy.Reward;
import fulmar.systems.economy.Shop;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Input;
import fulmar.systems.progress.Profile;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.saves.Saves;
import java.util.stream.IntStream;

/**
 * The system that credits each completion once, and saves. It looks away while a replay is watched,
 * so the end that it finds afterwards is the one that it has settled.
 */
final class Paymaster implements Body {
  private final Run run;
  private final Input input;
  private final Campaign campaign;
  private final Profile profile;
  private final Saves saves;
  private final Verdict verdict;
  private final Catalog<AircraftSpec> aircraft;
  private final Shop shop;
  private long endedAt;

  Paymaster(Access access) {
    run = access.resource(Run.class);
    input = access.resource(Input.class);
    campaign = access.resource(Campaign.class);
    profile = access.writesResource(Profile.class);
    saves = access.writesResource(Saves.class);
    verdict = access.writesResource(Verdict.class);
    aircraft = access.resource(Content.class).aircraft();
    shop = new Shop(aircraft, profile);
  }

  @Override
  public void run(Rows rows) {
    boolean ended = run.status() != Run.Status.NONE && !run.underWay();
    if (input.isActive(ReplayActions.WATCHING)
        || (ended == verdict.isOpen() && run.endedAt() == endedAt)) {
      return;
    }
    endedAt = run.endedAt();
    verdict.reset(ended);
    if (run.status() == Run.Status.COMPLETED && campaign.paying()) {
      pay(run.plan().spec());
    }
  }

  private void pay(MissionSpec mission) {
    int[] tooDear =
        IntStream.range(0, aircraft.size()).filter(type -> !shop.isWithinReach(type)).toArray();
    verdict.before = profile.mission(mission.id());
    verdict.reward = Reward.pay(profile, mission, run.stars(), run.seconds());
    verdict.affordable =
        IntStream.of(tooDear)
            .filter(shop::isWithinReach)
            .mapToObj(type -> aircraft.get(type).name())
            .findFirst()
            .orElse("");
    saves.saveNow();
  }
}
