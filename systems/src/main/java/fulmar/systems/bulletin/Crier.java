package fulmar.systems.bulletin;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Session;
import fulmar.systems.present.Theme;

/** The system that shows each bulletin in turn. They wait while a photograph is taken. */
final class Crier implements Body {
  private static final float NEWS_SECONDS = 6;
  private static final float WARNING_SECONDS = 11;
  private static final float FADE_SECONDS = 0.3f;

  private static final float WIDTH = 640;
  private static final float HEIGHT = 126;
  private static final float BESIDE_HEADING = 8;
  private static final float OVER_PILOT_CARD = 41;
  private static final float UNDER_COMPASS = 230;
  private static final float WIDEST_MENU = 1920;
  private static final float MENU_SIDE = 70;
  private static final float INDENT = 88;
  private static final int PLATE = 0x14283BFF;

  private final Bulletins bulletins;
  private final Screens screens;
  private final Session session;
  private final Canvas canvas;
  private String title = "";
  private String text = "";
  private float age;

  Crier(Access access) {
    bulletins = access.writesResource(Bulletins.class);
    screens = access.resource(Screens.class);
    session = access.resource(Session.class);
    canvas = access.writesResource(Canvas.class);
  }

  @Override
  public void run(Rows rows) {
    Bulletin bulletin = bulletins.shown();
    if (bulletin == null || session.frozen()) {
      return;
    }
    if (title.isEmpty()) {
      title = bulletin.key() + ".title";
      text = bulletin.key() + ".text";
    }
    age += session.frameSeconds();
    float left = (bulletin.icon() == Icon.WARNING ? WARNING_SECONDS : NEWS_SECONDS) - age;
    draw(bulletin, Math.clamp(Math.min(age, left) / FADE_SECONDS, 0, 1));
    if (left <= 0) {
      bulletins.next();
      title = "";
      age = 0;
    }
  }

  private void draw(Bulletin bulletin, float shown) {
    int tint = bulletin.icon() == Icon.WARNING ? Theme.CAUTION : Theme.ACCENT;
    boolean menu = screens.anyOpen();
    float x = menu ? Math.min(canvas.width(), WIDEST_MENU) / 2 - MENU_SIDE - WIDTH : -WIDTH / 2;
    boolean card = screens.isOnTop(Screens.TITLE) || screens.isOnTop(Screens.PAUSE);
    float rest = card ? OVER_PILOT_CARD : menu ? BESIDE_HEADING : UNDER_COMPASS;
    float y = rest - 24 * (1 - shown) * (1 - shown);
    canvas.at(Anchor.TOP).colour(PLATE, shown).rectangle(x, y, WIDTH, HEIGHT, Theme.RADIUS);
    canvas.colour(tint, 0.5f * shown).outline(x, y, WIDTH, HEIGHT, Theme.RADIUS, 2);
    canvas.colour(tint, shown).icon(bulletin.icon(), x + INDENT / 2 + 2, y + HEIGHT / 2, 42);
    float inner = WIDTH - INDENT - 20;
    canvas.bold(true).size(23).box(inner, 1).text(title, x + INDENT, y + 33);
    for (int i = 0; i < bulletin.arguments().size(); i++) {
      if (bulletin.arguments().get(i) instanceof Number number) {
        canvas.arg(number.doubleValue());
      } else {
        canvas.argLiteral(bulletin.arguments().get(i).toString());
      }
    }
    canvas.colour(Theme.TEXT, shown).bold(false).size(19).box(inner, 3);
    canvas.text(text, x + INDENT, y + 62);
  }
}
