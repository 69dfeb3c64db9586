package fulmar.systems.saves;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Session;
import fulmar.systems.present.Theme;
import fulmar.systems.saves.internal.Desk;

/** The system that marks the screen's corner while a save is made, and while none can be. */
final class SaveLamp implements Body {
  /** A save takes less time than an eye does to notice it. */
  private static final float SHOWN_SECONDS = 1.6f;

  private static final float FADE_SECONDS = 0.3f;
  private static final float SPIN_RATE = 6;
  private static final float X = -Theme.MARGIN - 9;
  private static final float Y = -Theme.MARGIN / 2;

  private final Desk desk;
  private final Session session;
  private final Canvas canvas;
  private int saves;
  private float age = SHOWN_SECONDS;

  SaveLamp(Access access) {
    desk = access.resource(Desk.class);
    session = access.resource(Session.class);
    canvas = access.writesResource(Canvas.class);
  }

  @Override
  public void run(Rows rows) {
    age = saves != desk.saves ? 0 : Math.min(SHOWN_SECONDS, age + session.frameSeconds());
    saves = desk.saves;
    float shown = desk.failing ? 1 : Math.min(age, SHOWN_SECONDS - age) / FADE_SECONDS;
    if (shown <= 0 || session.frozen()) {
      return;
    }
    canvas.at(Anchor.BOTTOM_RIGHT).colour(Theme.GLASS, shown).disc(X, Y, 15);
    canvas.colour(desk.failing ? Theme.CAUTION : Theme.TEXT, shown);
    if (desk.failing) {
      canvas.icon(Icon.WARNING, X, Y, 20);
    } else {
      canvas.arc(X, Y, 8, 2.5f, SPIN_RATE * age, 4.4f);
    }
    int plate = (Theme.GLASS & ~0xFF) | Math.round((Theme.GLASS & 0xFF) * Math.min(1, shown));
    canvas.align(Align.RIGHT).size(Theme.LABEL_SIZE).box(320, 1).plate(plate);
    canvas.text(desk.failing ? "save.not-saving" : "save.saving", X - 32, Y);
  }
}
