package fulmar.systems.devices;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Pointer;
import fulmar.systems.present.Session;
import fulmar.systems.present.Theme;
import fulmar.systems.walker.WalkingActions;

/** The system that shows a way to the pause menu beside the compass, while the mouse is in use. */
final class PauseButton implements Body {
  private static final float SHOWN_SECONDS = 3;
  private static final float FADE_SECONDS = 0.4f;
  private static final float FROM_MIDDLE = 380;
  private static final float RADIUS = 28;
  private static final float Y = Theme.MARGIN + RADIUS;

  private final Input input;
  private final Rig rig;
  private final Session session;
  private final Canvas canvas;
  private float secondsLeft;

  PauseButton(Access access) {
    input = access.resource(Input.class);
    rig = access.resource(Rig.class);
    session = access.writesResource(Session.class);
    canvas = access.writesResource(Canvas.class);
  }

  @Override
  public void run(Rows rows) {
    Pointer pointer = input.pointer();
    boolean playing = input.applies(InputContext.FLYING) || input.applies(WalkingActions.ON_FOOT);
    if (!playing || rig.touch.shown() || Float.isNaN(pointer.x())) {
      secondsLeft = 0;
      return;
    }
    float x = canvas.width() / 2 + FROM_MIDDLE;
    boolean over = pointer.isIn(x - RADIUS, Y - RADIUS, 2 * RADIUS, 2 * RADIUS);
    secondsLeft = over || pointer.moved() ? SHOWN_SECONDS : secondsLeft - session.frameSeconds();
    if (secondsLeft <= 0) {
      return;
    }
    float shown = Math.min(1, secondsLeft / FADE_SECONDS);
    canvas.at(Anchor.TOP_LEFT).colour(over ? Theme.ACCENT : Theme.GLASS, shown).disc(x, Y, RADIUS);
    canvas.colour(over ? Theme.INK : Theme.TEXT, shown).icon(Icon.PAUSE, x, Y, RADIUS);
    if (pointer.clickedIn(x - RADIUS, Y - RADIUS, 2 * RADIUS, 2 * RADIUS)) {
      session.setPaused(true);
    }
  }
}
