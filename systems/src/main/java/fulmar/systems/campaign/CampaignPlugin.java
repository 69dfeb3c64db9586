package fulmar.systems.campaign;

import fulmar.assets.content.Id;
import fulmar.assets.content.UnknownIdException;
import fulmar.assets.mission.MissionSpec;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.ecs.World;
import fulmar.systems.campaign.internal.Campaign;
import fulmar.systems.flight.Instruments;
import fulmar.systems.menu.Screens;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.objective.internal.Cast;
import fulmar.systems.present.Input;
import fulmar.systems.present.Session;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.saves.Saves;

/**
 * Credits completed missions, and registers the mission list, the briefing, the results and the
 * ending. Add it after the mission and navigation plugins, and before the HUD's.
 */
public final class CampaignPlugin implements Plugin {
  /** Metres of height under which the results do not wait for the radio, since hands may be off. */
  private static final float SAFE_HEIGHT = 60;

  /** Creates the plugin. */
  public CampaignPlugin() {}

  @Override
  public void build(App app) {
    Campaign.of(app);
    Cast.of(app);
    Saves.of(app);
    app.provide(Verdict.class, new Verdict());
    Screens screens = Screens.of(app);
    screens.register(Screens.MISSIONS, MissionsScreen::new);
    screens.register(Screens.BRIEFING, BriefingScreen::new);
    screens.register(Screens.RESULTS, ResultsScreen::new);
    screens.register(Screens.ENDING, EndingScreen::new);
    app.system("fulmar:credit-missions", Phase.PRESENT, Paymaster::new);
    app.system("fulmar:open-results", Phase.PRESENT, CampaignPlugin::openResults);
  }

  private static Body openResults(Access access) {
    Run run = access.resource(Run.class);
    Input input = access.resource(Input.class);
    Session session = access.resource(Session.class);
    Verdict verdict = access.writesResource(Verdict.class);
    Screens screens = access.writesResource(Screens.class);
    var height = access.lookup(Instruments.HEIGHT);
    var onGround = access.lookup(Instruments.ON_GROUND);
    return rows -> {
      long lent = run.aircraft();
      boolean low =
          run.status() != Run.Status.NONE
              && height.has(lent)
              && onGround.get(lent) == 0
              && height.get(lent) < SAFE_HEIGHT;
      if (input.isActive(ReplayActions.WATCHING) || session.frozen() || screens.anyOpen()) {
        verdict.putOff();
      } else if (verdict.isDue(!run.radio().silent() && !low, rows.dt()) && !session.changing()) {
        screens.open(Screens.RESULTS);
      }
    };
  }

  /** Has no mission credited to the profile, as for one that is tried from a loose file. */
  public static void payNothing(App app) {
    Campaign.of(app).stopPaying();
  }

  /**
   * Opens a mission's briefing, whether or not the player has reached it.
   *
   * @throws UnknownIdException if there is no such mission
   */
  public static void brief(World world, Id mission) {
    Campaign campaign = world.resource(Campaign.class);
    MissionSpec spec = world.resource(Missions.class).plan(mission).spec();
    campaign.brief(world.resource(Screens.class), campaign.listing(spec));
  }

  /**
   * Ends a mission, and leaves the player nearby in an aircraft of their own, in the time and the
   * weather that it took the place of. Call it between ticks.
   */
  public static void flyFree(World world) {
    Discharge.flyFree(world);
  }
}
