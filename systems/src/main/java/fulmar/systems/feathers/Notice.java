package fulmar.systems.feathers;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.feathers.internal.Hoard;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Theme;

/** The system that shows a small card with the count, after a feather has been picked up. */
final class Notice implements Body {
  private static final float SHOWN_SECONDS = 4;
  private static final float FADE_SECONDS = 0.3f;
  private static final float WIDTH = 440;
  private static final float HEIGHT = 80;
  private static final float INDENT = 76;

  private final Hoard hoard;
  private final Canvas canvas;
  private final Overlay overlay;
  private final Screens screens;

  Notice(Access access) {
    hoard = access.resource(Hoard.class);
    canvas = access.writesResource(Canvas.class);
    overlay = access.writesResource(Overlay.class);
    screens = access.resource(Screens.class);
  }

  @Override
  public void run(Rows rows) {
    float age = hoard.sinceLatest();
    if (hoard.latest() < 0 || age > SHOWN_SECONDS || screens.anyOpen()) {
      return;
    }
    Hoard.Feather feather = hoard.feathers().get(hoard.latest());
    float shown = Math.clamp((SHOWN_SECONDS - age) / FADE_SECONDS, 0, 1);
    float left = -WIDTH / 2;
    float top = overlay.banner(HEIGHT);
    canvas.at(Anchor.TOP).colour(Theme.CARD, shown);
    canvas.rectangle(left, top, WIDTH, HEIGHT, Theme.RADIUS);
    float pop = Math.max(0, 1 - age / FADE_SECONDS);
    canvas.colour(Theme.CAUTION, shown);
    canvas.icon(Icon.FEATHER, left + INDENT / 2 + 2, top + HEIGHT / 2, 44 + 20 * pop);
    float inner = WIDTH - INDENT - 16;
    canvas.bold(true).size(23).box(inner, 1).arg(hoard.found()).arg(hoard.feathers().size());
    canvas.text("feather.found", left + INDENT, top + 26);
    canvas.colour(Theme.TEXT, shown).bold(false).size(19).box(inner, 1);
    canvas.arg(feather.file().coins()).arg(hoard.islands().get(feather.island()).name());
    canvas.arg(hoard.left(feather.island())).text("feather.paid", left + INDENT, top + 56);
  }
}
