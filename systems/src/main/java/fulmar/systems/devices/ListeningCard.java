package fulmar.systems.devices;

import fulmar.systems.devices.internal.Capture;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Action;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Pointer;
import fulmar.systems.present.Session;
import fulmar.systems.present.Theme;

/** The card that asks for a control. It gives up by itself, so no button is kept for cancelling. */
final class ListeningCard {
  private static final float PATIENCE_SECONDS = 6;
  private static final float WIDTH = 760;
  private static final float HEIGHT = 400;
  private static final float BUTTON_WIDTH = 240;
  private static final float BUTTON_HEIGHT = 52;
  private static final float CLOCK_RADIUS = 30;

  private final Capture capture;
  private final Pointer pointer;
  private final Session session;
  private float secondsLeft;
  private float buttonLeft;
  private float buttonTop;

  ListeningCard(Capture capture, Input input, Session session) {
    this.capture = capture;
    this.session = session;
    pointer = input.pointer();
  }

  void begin(Action action, int direction) {
    capture.begin(action, direction);
    secondsLeft = PATIENCE_SECONDS;
  }

  /** A click on Cancel is not the control that was asked for. */
  void listen() {
    secondsLeft -= session.frameSeconds();
    if (pointer.clickedIn(buttonLeft, buttonTop, BUTTON_WIDTH, BUTTON_HEIGHT)) {
      capture.take();
    } else if (secondsLeft <= 0) {
      capture.cancel();
    }
  }

  void draw(Widgets ui, Verb verb) {
    Canvas canvas = ui.canvas();
    float x = canvas.width() / 2;
    float top = (canvas.height() - HEIGHT) / 2;
    canvas.colour(0x03080FC8).rectangle(-4, -4, canvas.width() + 8, canvas.height() + 8, 0);
    canvas.colour(0x132537FF).rectangle(x - WIDTH / 2, top, WIDTH, HEIGHT, Theme.RADIUS);
    canvas.align(Align.CENTRE).box(WIDTH - 80, 1).colour(Theme.ACCENT).bold(true).size(32);
    verb.write(canvas, x, top + 56);
    boolean lever = verb.action().kind() == Action.Kind.LEVER;
    canvas.colour(Theme.TEXT).bold(false).size(25);
    canvas.text(lever ? "bindings.move-lever" : "bindings.press", x, top + 112);
    if (capture.takesChords() && !lever) {
      canvas.colour(Theme.LABEL).size(20).text("bindings.press-chord", x, top + 152);
    }
    float clock = top + 232;
    canvas.colour(Theme.TRACK).arc(x, clock, CLOCK_RADIUS, 5, 0, (float) Math.TAU);
    canvas.colour(Theme.ACCENT);
    canvas.arc(x, clock, CLOCK_RADIUS, 5, 0, (float) Math.TAU * secondsLeft / PATIENCE_SECONDS);
    canvas.colour(Theme.TEXT).size(26).number(Math.ceil(secondsLeft), x, clock);

    buttonLeft = x - BUTTON_WIDTH / 2;
    buttonTop = top + HEIGHT - BUTTON_HEIGHT - 44;
    boolean over = pointer.isIn(buttonLeft, buttonTop, BUTTON_WIDTH, BUTTON_HEIGHT);
    canvas.colour(over ? Theme.ACCENT : Theme.TRACK);
    canvas.rectangle(buttonLeft, buttonTop, BUTTON_WIDTH, BUTTON_HEIGHT, 10);
    canvas.colour(over ? Theme.INK : Theme.TEXT).size(22).box(BUTTON_WIDTH - 20, 1);
    canvas.text("bindings.cancel", x, buttonTop + BUTTON_HEIGHT / 2);
  }
}
