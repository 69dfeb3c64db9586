package fulmar.systems.front;

import fulmar.ecs.Access;
import fulmar.systems.campaign.internal.Campaign;
import fulmar.systems.campaign.internal.Listing;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Screens;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Session;
import fulmar.systems.present.Theme;
import fulmar.systems.progress.Profile;
import fulmar.systems.saves.Saves;

/** The game's name and its first menu, over the film that {@link Reel} shoots. */
final class TitleScreen implements Screen {
  private static final float WIDTH = 500;
  private static final float ROW = 58;
  private static final float EMBLEM = 210;
  private static final float HEAD = 250;
  private static final int USUAL_ROWS = 9;

  private final int emblem;
  private final Session session;
  private final Profile profile;
  private final Saves saves;
  private final Campaign campaign;
  private float y;

  /** The rows that there were in the last frame, and from one to the next in this. */
  private int rows = USUAL_ROWS;

  private float pitch = ROW;

  TitleScreen(Access access, int emblem) {
    this.emblem = emblem;
    session = access.writesResource(Session.class);
    profile = access.resource(Profile.class);
    saves = access.writesResource(Saves.class);
    campaign = access.writesResource(Campaign.class);
  }

  @Override
  public boolean holdsTime() {
    return false;
  }

  @Override
  public void show(Widgets ui) {
    float height = ui.canvas().height();
    ui.shade(0.75f * WIDTH);
    float top = 0.42f * (height - HEAD - USUAL_ROWS * ROW - 70);
    ui.canvas().picture(emblem, ui.left() - 4, top, EMBLEM, EMBLEM);
    float words = ui.left() + EMBLEM + 8;
    ui.canvas().bold(true).size(104).box(420, 1).text("loading.title", words, top + 86);
    ui.canvas()
        .colour(Theme.CAUTION)
        .size(27)
        .box(420, 1)
        .text("loading.subtitle", words + 6, top + 160);
    y = top + HEAD;
    pitch = Math.min(ROW, (ui.top() + ui.height() - y) / rows);
    rows = 0;
    menu(ui);
    ui.prompt("title.select");
    if (PilotCard.show(ui, profile)) {
      ui.screens().open(Screens.PROFILES);
    }
  }

  private void menu(Widgets ui) {
    if (saves.canContinue() && item(ui, "title.continue")) {
      saves.resume(session);
      ui.screens().closeAll();
    }
    Listing next = campaign.next();
    if (next != null && item(ui, next.number() == 1 ? "title.begin" : "title.next", next.title())) {
      campaign.brief(ui.screens(), next);
    }
    link(ui, "campaign.title", Screens.MISSIONS);
    link(ui, "title.free-flight", Screens.FREE_FLIGHT);
    link(ui, "title.hangar", Screens.HANGAR);
    link(ui, "store.title", Screens.STORE);
    link(ui, "title.settings", Screens.SETTINGS);
    link(ui, "title.profiles", Screens.PROFILES);
    link(ui, "title.credits", Screens.CREDITS);
    if (item(ui, "title.quit")) {
      session.quit();
    }
  }

  private void link(Widgets ui, String key, String screen) {
    if (ui.screens().has(screen) && item(ui, key)) {
      ui.screens().open(screen);
    }
  }

  private boolean item(Widgets ui, String key) {
    return item(ui, key, "");
  }

  /** Only the focused item has a plate, which leaves the picture in view. */
  private boolean item(Widgets ui, String key, String argument) {
    boolean picked = ui.area(ui.left(), y, WIDTH, pitch - 4);
    if (ui.focused()) {
      ui.canvas().colour(Theme.ACCENT).rectangle(ui.left(), y, WIDTH, pitch - 4, 10);
      ui.canvas()
          .colour(Theme.INK)
          .icon(Icon.PLANE, ui.right() - 12, ui.middle(), 28, (float) Math.PI / 2);
    }
    ui.label()
        .size(argument.isEmpty() ? 29 : 27)
        .box(WIDTH - 86, 1)
        .arg(argument)
        .text(key, ui.x(), ui.middle());
    y += pitch;
    rows++;
    return picked;
  }
}
