package fulmar.game.scene;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.mission.Spot;
import fulmar.assets.text.Translations;
import fulmar.assets.world.Landscape;
import fulmar.ecs.World;
import fulmar.game.input.StandIns;
import fulmar.game.loop.Attempt;
import fulmar.systems.campaign.CampaignPlugin;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Start;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.mission.Missions;
import fulmar.systems.navigation.Marker;
import fulmar.systems.navigation.Markers;
import fulmar.systems.pilot.Skill;
import fulmar.systems.progress.Profile;
import fulmar.systems.sortie.Sorties;
import java.util.List;
import java.util.stream.IntStream;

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
  private static final double RUN_IN = 220;
  private static final double OVER_BEACON = 50;

  private Chapters() {}

  static void list(Actor actor) {
    flown(actor, MissionSpec.Kind.STORY, FLOWN);
    flown(actor, MissionSpec.Kind.SIDE, FLOWN);
    Front.open(actor, Screens.MISSIONS);
    actor.settle(2);
  }

  static void sides(Actor actor) {
    list(actor);
    actor.press(MenuActions.NEXT);
    actor.settle(1);
  }

  private static void flown(Actor actor, MissionSpec.Kind kind, int count) {
    List<MissionSpec> missions =
        missions(actor).stream().filter(each -> each.kind() == kind).toList();
    Profile profile = actor.world.resource(Profile.class);
    for (int i = 0; i < Math.min(count, missions.size()); i++) {
      profile.complete(missions.get(i).id(), 3 - i * i % 3, FLOWN_SECONDS + 13 * i);
    }
  }

  private static List<MissionSpec> missions(Actor actor) {
    return actor.world.resource(Content.class).missions().values();
  }

  static void briefing(Actor actor) {
    World world = actor.world;
    world.resource(Missions.class).begin(world, SAMPLE);
    CampaignPlugin.brief(world, SAMPLE);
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
    var attempt = new Attempt(world, missions(actor).getFirst().id(), Skill.NOVICE);
    Translations english = world.resource(Content.class).translations();
    while (attempt.goesOn()
        && !english.text(attempt.run().objective().prompt()).contains("<belts>")) {
      attempt.tick();
    }
    actor.game.lockstep(1);
    actor.redraw();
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
    flown(actor, MissionSpec.Kind.STORY, Integer.MAX_VALUE);
    Front.open(actor, Screens.ENDING);
    actor.settle(LANDING_FRAMES);
  }

  /** Flies at the beacon of the story's first mission, which is offered. */
  static void beacon(Actor actor) {
    World world = actor.world;
    Flights.cruise(actor);
    Markers markers = world.resource(Markers.class);
    Marker foot =
        IntStream.range(1, markers.count())
            .mapToObj(markers::get)
            .filter(Marker::shown)
            .findFirst()
            .orElseThrow();
    double heading =
        missions(actor)
            .getFirst()
            .start()
            .locate(world.resource(Landscape.class))
            .orElseThrow()
            .heading();
    Spot from =
        new Spot(foot.x(), foot.y(), foot.z(), heading).moved(-RUN_IN, RUN_IN / 4, OVER_BEACON);
    Sorties.beginAt(
        world, actor.aircraft, Start.aloft(from.x(), from.y(), from.z(), from.heading()));
    actor.play(1);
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
