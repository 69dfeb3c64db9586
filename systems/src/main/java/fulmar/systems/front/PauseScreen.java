package fulmar.systems.front;

import fulmar.ecs.Access;
import fulmar.ecs.World;
import fulmar.systems.campaign.CampaignPlugin;
import fulmar.systems.campaign.internal.Campaign;
import fulmar.systems.campaign.internal.Listing;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.hud.internal.Reports;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Screens;
import fulmar.systems.menu.Widgets;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.photo.PhotoActions;
import fulmar.systems.present.Action;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.Session;
import fulmar.systems.progress.Profile;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.saves.Saves;
import fulmar.systems.saves.internal.Desk;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.walker.WalkingActions;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The menu that is up while a flight is held. */
final class PauseScreen implements Screen {
  private static final float WIDTH = 460;

  private final Input input;
  private final Session session;
  private final Profile profile;
  private final Saves saves;
  private final Desk desk;
  private final Run run;
  private final Missions missions;
  private final Campaign campaign;
  private final Reports reports;
  private final TaskPanel tasks;

  /** What is pressed for the player once the menu has given the controls back. */
  private @Nullable Action asked;

  PauseScreen(Access access) {
    input = access.writesResource(Input.class);
    session = access.writesResource(Session.class);
    profile = access.resource(Profile.class);
    saves = access.writesResource(Saves.class);
    desk = access.resource(Desk.class);
    run = access.resource(Run.class);
    missions = access.resource(Missions.class);
    campaign = access.writesResource(Campaign.class);
    reports = access.resource(Reports.class);
    tasks = new TaskPanel(access);
  }

  @Override
  public void show(Widgets ui) {
    ui.scene("pause.title", WIDTH);
    PilotCard.show(ui, profile);
    if (run.status() != Run.Status.NONE) {
      tasks.show(ui, campaign.listing(run.plan().spec()), run.plan());
    }
    ui.column(ui.left(), ui.top(), WIDTH, ui.height());
    if (ui.button(Icon.PLAY, "pause.resume")) {
      ui.screens().closeAll();
    }
    if (input.isActive(ReplayActions.WATCHING)) {
      press(ui, Icon.ARROW, "pause.leave-replay", ReplayActions.WATCH);
    } else if (!session.frozen()) {
      flight(ui);
    }
    link(ui, Icon.COIN, "store.title", Screens.STORE);
    link(ui, Icon.SLIDERS, "pause.settings", Screens.SETTINGS);
    if (!desk.absent && ui.button(Icon.TICK, "pause.save")) {
      saves.saveNow();
    }
    if (!desk.absent && ui.button(Icon.HOME, "pause.leave")) {
      leave(ui.screens());
    }
    if (ui.button(Icon.CROSS, "pause.quit")) {
      session.quit();
    }
  }

  private void flight(Widgets ui) {
    if (run.status() == Run.Status.NONE) {
      freeFlight(ui);
    } else {
      mission(ui);
    }
    if (reports.any && run.status() == Run.Status.NONE) {
      link(ui, Icon.FLAG, "pause.report", Screens.REPORT);
    }
    press(ui, Icon.CLOCK, "pause.replay", ReplayActions.WATCH);
    press(ui, Icon.CAMERA, "pause.photo", PhotoActions.PHOTO);
  }

  private void freeFlight(Widgets ui) {
    Listing offered = campaign.offered();
    if (offered != null && ui.button(Icon.FLAG, offered.title())) {
      campaign.brief(ui.screens(), offered);
    }
    if (!input.isActive(WalkingActions.ON_FOOT)) {
      press(ui, Icon.RESTART, "pause.restart", FlyingActions.RESTART);
    }
    link(ui, Icon.PIN, "pause.map", Screens.MAP);
    link(ui, Icon.STAR, "campaign.title", Screens.MISSIONS);
    link(ui, Icon.COIN, "jobs.title", Screens.JOBS);
    link(ui, Icon.PLANE, "pause.new-flight", Screens.FREE_FLIGHT);
  }

  private void mission(Widgets ui) {
    if (missions.hasCheckpoint() && ui.button(Icon.FLAG, "results.checkpoint")) {
      change(ui, missions::resume);
    }
    if (ui.button(Icon.RESTART, "pause.retry")) {
      change(ui, missions::retry);
    }
    if (ui.button(Icon.PLANE, run.underWay() ? "pause.abandon" : "title.free-flight")) {
      change(ui, CampaignPlugin::flyFree);
    }
    link(ui, Icon.PIN, "pause.map", Screens.MAP);
    link(ui, Icon.STAR, "campaign.title", Screens.MISSIONS);
  }

  private void change(Widgets ui, Consumer<World> change) {
    session.change(change);
    ui.screens().closeAll();
  }

  private void leave(Screens screens) {
    saves.saveNow();
    session.setFrozen(false);
    session.change(Sorties::clear);
    screens.closeAll();
    screens.open(Screens.TITLE);
  }

  private void press(Widgets ui, Icon icon, String key, Action action) {
    if (ui.button(icon, key)) {
      asked = action;
      ui.screens().closeAll();
    }
  }

  private static void link(Widgets ui, Icon icon, String key, String screen) {
    if (ui.screens().has(screen) && ui.button(icon, key)) {
      ui.screens().open(screen);
    }
  }

  @Override
  public void closed() {
    if (asked != null) {
      input.tap(asked);
    }
    asked = null;
  }
}
