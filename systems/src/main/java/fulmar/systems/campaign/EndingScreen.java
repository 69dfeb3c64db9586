package fulmar.systems.campaign;

import fulmar.assets.Content;
import fulmar.ecs.Access;
import fulmar.systems.campaign.internal.Campaign;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Screens;
import fulmar.systems.menu.Widgets;
import fulmar.systems.objective.internal.Cast;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Session;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Theme;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What became of everyone, after the story's last mission. It leads to the credits. */
final class EndingScreen implements Screen {
  /** Each text {@code epilogue.ORDER.SPEAKER} is shown under that speaker's portrait. */
  private static final Pattern FATE = Pattern.compile("epilogue\\.\\d+\\.(.+)");

  private static final int MOST_FATES = 7;
  private static final float BETWEEN_FATES = 0.45f;
  private static final float CONTENT_HEIGHT = 630;
  private static final float BUTTON_WIDTH = 340;
  private static final float BUTTON_HEIGHT = 56;
  private static final float MUSIC_REST = 8;

  private record Fate(Cast.Member who, String text) {}

  private final Campaign campaign;
  private final Session session;
  private final Sounds sounds;
  private final List<Fate> fates;
  private float seconds;

  EndingScreen(Access access) {
    campaign = access.resource(Campaign.class);
    session = access.writesResource(Session.class);
    sounds = access.writesResource(Sounds.class);
    Cast cast = access.resource(Cast.class);
    fates =
        access.resource(Content.class).translations().keys().stream()
            .map(FATE::matcher)
            .filter(Matcher::matches)
            .limit(MOST_FATES)
            .map(key -> new Fate(cast.get(key.group(1)), key.group()))
            .toList();
  }

  @Override
  public void opened() {
    seconds = 0;
  }

  @Override
  public void show(Widgets ui) {
    seconds += session.frameSeconds();
    sounds.music("title", MUSIC_REST);
    ui.page("ending.title");
    float middle = ui.left() + ui.width() / 2;
    float spare = (ui.height() - CONTENT_HEIGHT) / 4;
    float top = ui.top() + spare;
    Canvas canvas = ui.canvas().align(Align.CENTRE).size(26).box(Math.min(1240, ui.width()), 3);
    canvas.text("ending.story", middle, top + 20);
    float each = ui.width() / Math.max(1, fates.size());
    for (int i = 0; i < fates.size(); i++) {
      float shown = Math.clamp(seconds / BETWEEN_FATES - i, 0, 1);
      fate(ui, fates.get(i), ui.left() + (i + 0.5f) * each, top + 130 + spare / 2, each, shown);
    }
    float foot = ui.top() + ui.height() - BUTTON_HEIGHT;
    canvas =
        ui.canvas()
            .colour(Theme.CAUTION)
            .bold(true)
            .size(24)
            .box(ui.width() - 2 * BUTTON_WIDTH - 40, 1);
    canvas.arg(campaign.stars(campaign.story())).arg(3 * campaign.story().size());
    canvas.text("ending.stars", ui.left(), foot + BUTTON_HEIGHT / 2);
    float right = ui.left() + ui.width();
    if (button(ui, "title.credits", right - 2 * BUTTON_WIDTH - 16, foot)) {
      ui.screens().open(Screens.CREDITS);
    }
    if (button(ui, "ending.fly-on", right - BUTTON_WIDTH, foot)) {
      session.change(Discharge::flyFree);
      ui.screens().closeAll();
    }
  }

  private static void fate(Widgets ui, Fate fate, float x, float top, float width, float shown) {
    float radius = Math.min(92, 0.38f * width);
    float y = top + radius + 16 * (1 - shown) * (1 - shown);
    fate.who.draw(ui.canvas(), x, y, radius, shown);
    Canvas canvas = ui.canvas().align(Align.CENTRE).box(width - 16, 1);
    canvas.colour(fate.who.colour(), shown).bold(true).size(20);
    canvas.text(fate.who.name(), x, top + 2 * radius + 28);
    canvas.colour(Theme.TEXT, shown).bold(false).size(width < 200 ? 18 : 21).box(width - 20, 7);
    canvas.text(fate.text, x, top + 2 * radius + 62);
  }

  private static boolean button(Widgets ui, String key, float left, float top) {
    boolean picked = ui.tile(left, top, BUTTON_WIDTH, BUTTON_HEIGHT);
    ui.label().text(key, ui.x(), ui.middle());
    return picked;
  }
}
