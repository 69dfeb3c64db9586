package fulmar.game.scene;

import fulmar.game.loop.Attempt;
import fulmar.systems.campaign.internal.Campaign;
import fulmar.systems.control.FlyingActions;
import fulmar.assets.content.Id;
import fulmar.assets.world.Landscape;
import java.util.List;
import fulmar.systems.campaign.internal.Listing;
import java.util.Map;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.mission.Missions;
import java.util.Objects;
import fulmar.systems.progress.Profile;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.mission.Run;
import fulmar.systems.menu.Screens;
import fulmar.systems.campaign.internal.Sites;
import fulmar.systems.pilot.Skill;
import fulmar.systems.sortie.Sorties;
import fulmar.assets.mission.Spot;
import fulmar.game.input.StandIns;
import fulmar.systems.flight.Start;
import fulmar.systems.devices.internal.TouchControls;
import fulmar.ecs.World;

/** The scripts of the screens that show a mission. */
final class Chapters {
  /** A short mission, whose aircraft every profile owns. */
  private static final Id SAMPLE = Id.base("circuit");

  /** The missions of each list that the sample profile has behind it. */
  private static final int FLOWN = 6;

  private static final double FLOWN_SECONDS = 171;
  private static final int PAUSED_AT_SECONDS = 60;
  private static final int LONGEST_WAIT_SECONDS = 120;

  /** Slow frames in which the stars land, or the ending's cast comes on. */
  private static final int LANDING_FRAMES = 18;

  // Metres from a beacon at which the flight towards it begins, and above its foot.
  private static final double RUN_IN = 420;
  private static final double OVER_BEACON = 70;

  private Chapters() {}

  static void list(Actor actor) {
    Campaign campaign = actor.world.resource(Campaign.class);
    flown(actor, campaign.story(), FLOWN);
    flown(actor, campaign.sides(), FLOWN / 2);
    campaign.sides().stream().limit(FLOWN).forEach(campaign::find);
    Front.open(actor, Screens.MISSIONS);
    actor.settle(2);
  }

  static void sides(Actor actor) {
    list(actor);
    actor.press(MenuActions.NEXT);
    actor.settle(1);
  }

  private static void flown(Actor actor, List<Listing> missions, int count) {
    Profile profile = actor.world.resource(Profile.class);
    for (int i = 0; i < Math.min(count, missions.size()); i++) {
      profile.complete(missions.get(i).id(), 3 - i * i % 3, FLOWN_SECONDS + 13 * i);
    }
  }

  static void briefing(Actor actor) {
    World world = actor.world;
    Campaign campaign = world.resource(Campaign.class);
    world.resource(Missions.class).begin(world, SAMPLE);
    Listing sample = campaign.listing(world.resource(Run.class).plan().spec());
    campaign.brief(world.resource(Screens.class), sample);
    actor.settle(4);
  }

  static void underWay(Actor actor) {
    fly(actor, 0);
    actor.play(1);
  }

  /** The story's first mission soon calls for an action that has no button of its own. */
  static void byTouch(Actor actor) {
    World world = actor.world;
    StandIns.finger(world);
    Id first = world.resource(Campaign.class).story().getFirst().id();
    var attempt = new Attempt(world, first, Skill.NOVICE);
    TouchControls touch = world.resource(Rig.class).touch;
    while (attempt.goesOn() && touch.called() == null) {
      attempt.steer();
      actor.game.lockstep(1);
    }
  }

  static void pause(Actor actor) {
    fly(actor, PAUSED_AT_SECONDS);
    actor.play(1);
    actor.input.tap(MenuActions.PAUSE);
    actor.settle(2);
  }

  static void completed(Actor actor) {
    fly(actor, Attempt.PATIENCE);
    awaitResults(actor);
  }

  static void failed(Actor actor) {
    fly(actor, PAUSED_AT_SECONDS);
    actor.input.set(FlyingActions.PITCH, -1);
    awaitResults(actor);
  }

  static void ending(Actor actor) {
    Campaign campaign = actor.world.resource(Campaign.class);
    flown(actor, campaign.story(), campaign.story().size());
    Front.open(actor, Screens.ENDING);
    actor.settle(LANDING_FRAMES);
  }

  /** Flies at the beacon of the story's first mission, until that is offered. */
  static void beacon(Actor actor) {
    World world = actor.world;
    Campaign campaign = world.resource(Campaign.class);
    Map<Id, Spot> sites = Sites.of(campaign, world.resource(Landscape.class));
    Spot foot = Objects.requireNonNull(sites.get(campaign.story().getFirst().id()));
    Spot from = foot.moved(-RUN_IN, RUN_IN / 10, OVER_BEACON);
    Sorties.beginAt(world, actor.aircraft, Start.aloft(from.x(), from.y(), from.z(), from.heading()));
    for (int frame = 0; frame < LONGEST_WAIT_SECONDS && campaign.offered() == null; frame++) {
      actor.settle(1);
    }
  }

  /** Has the bot fly the sample for so many seconds, unseen. */
  private static void fly(Actor actor, double seconds) {
    var attempt = new Attempt(actor.world, SAMPLE, Skill.BOT);
    while (attempt.goesOn() && attempt.run().seconds() < seconds) {
      attempt.tick();
    }
    if (!attempt.goesOn()) {
      attempt.steer();
    }
  }

  private static void awaitResults(Actor actor) {
    Screens screens = actor.world.resource(Screens.class);
    for (int frame = 0; frame < 5 * LONGEST_WAIT_SECONDS && !screens.anyOpen(); frame++) {
      actor.settle(1);
    }
    actor.settle(LANDING_FRAMES);
  }
}
