package fulmar.systems.photo;

import fulmar.systems.present.Action;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Pointer;
import fulmar.systems.present.Theme;

/**
 * The photo camera's settings and buttons. It is no screen of the menus, because those take the
 * sticks, and the camera must go on moving beside it.
 */
final class PhotoPanel {
  private static final float WIDTH = 400;
  private static final float PADDING = 14;
  private static final float INSET = 30;
  private static final float INNER = WIDTH - 2 * INSET;
  private static final float HEAD = 68;
  private static final float SLIDER = 74;
  private static final float SWITCH = 52;
  private static final float SHOOT = 56;
  private static final float BUTTON = 42;
  private static final float HEIGHT = HEAD + 3 * SLIDER + 2 * SWITCH + SHOOT + 3 * BUTTON + 44;
  private static final int ROWS = 5;

  // What one press changes: the logarithm of the field of view, degrees of roll, and stops.
  private static final float ZOOM_STEP = 0.035f;
  private static final float ROLL_STEP = 1;
  private static final float STOP_STEP = 0.1f;

  /** A press that is held for this long goes on, at so many steps a second. */
  private static final float DELAY_SECONDS = 0.3f;

  private static final float STEPS_PER_SECOND = 28;

  private final Canvas canvas;
  private final Input input;
  private final Pointer pointer;
  private final Lens lens;
  private int chosen;
  private float heldSeconds;
  private boolean listening;

  // While it is drawn.
  private float left;
  private float y;
  private int row;
  private float steps;

  PhotoPanel(Canvas canvas, Input input, Lens lens) {
    this.canvas = canvas;
    this.input = input;
    this.lens = lens;
    pointer = input.pointer();
  }

  /** Draws it, and acts on the keys, and on the pointer if it is to listen to that. */
  void show(float seconds, boolean pointing) {
    listening = pointing;
    steer(seconds);
    left = canvas.width() / 2 + Overlay.side(canvas) - WIDTH;
    y = (canvas.height() - HEIGHT) / 2;
    row = 0;
    if (pointer.heldFrom(left, y, WIDTH, HEIGHT)) {
      pointer.capture();
    }
    canvas.at(Anchor.TOP_LEFT).colour(Theme.CARD, 0.94f).rectangle(left, y, WIDTH, HEIGHT, 22);
    canvas.colour(Theme.ACCENT).icon(Icon.CAMERA, left + INSET + 14, y + 36, 28);
    canvas.colour(Theme.TEXT).bold(true).size(26).box(INNER - 42, 1);
    canvas.text("photo.title", left + INSET + 42, y + 36);
    y += HEAD;
    settings();
    buttons();
    canvas.at(Anchor.BOTTOM).size(19).plate(Theme.GLASS).box(2 * Overlay.side(canvas) - 40, 1);
    canvas.align(Align.CENTRE).text("photo.keys", 0, -Theme.MARGIN - 20);
  }

  private void steer(float seconds) {
    if (input.pressedThisFrame(PhotoActions.CHOOSE)) {
      chosen = Math.floorMod(chosen + (input.lastPress(PhotoActions.CHOOSE) > 0 ? 1 : -1), ROWS);
    }
    heldSeconds = input.held(PhotoActions.ADJUST) ? heldSeconds + seconds : 0;
    float repeats = heldSeconds > DELAY_SECONDS ? STEPS_PER_SECOND * seconds : 0;
    float count = input.pressedThisFrame(PhotoActions.ADJUST) ? 1 : repeats;
    steps = Math.copySign(count, input.lastPress(PhotoActions.ADJUST));
  }

  private void settings() {
    float zoom = (float) Math.log(lens.fovDegrees);
    float least = (float) Math.log(Lens.NARROWEST);
    canvas.arg(lens.fovDegrees);
    float next =
        slider("photo.fov", "photo.degrees", zoom, least, (float) Math.log(Lens.WIDEST), ZOOM_STEP);
    lens.fovDegrees = next == zoom ? lens.fovDegrees : (float) Math.exp(next);
    canvas.arg(lens.rollDegrees);
    lens.rollDegrees =
        slider("photo.roll", "photo.degrees", lens.rollDegrees, -180, 180, ROLL_STEP);
    canvas.arg(lens.stops);
    lens.stops =
        slider(
            "photo.exposure",
            "photo.stops",
            lens.stops,
            -Lens.MOST_STOPS,
            Lens.MOST_STOPS,
            STOP_STEP);
    lens.greyscale = toggle("photo.greyscale", lens.greyscale);
    lens.grid = toggle("photo.grid", lens.grid);
  }

  /** Draws a row's plate, and returns whether it is the chosen one. */
  private boolean row(float height) {
    if (pointer.moved() && !pointer.down() && pointer.isIn(left, y, WIDTH, height)) {
      chosen = row;
    }
    boolean lit = chosen == row++;
    if (lit) {
      canvas.colour(Theme.TRACK, 0.7f);
      canvas.rectangle(left + PADDING, y + 2, WIDTH - 2 * PADDING, height - 4, 10);
      canvas.colour(Theme.ACCENT).rectangle(left + PADDING, y + 12, 4, height - 24, 2);
    }
    return lit;
  }

  /** Draws a slider whose value's argument has been given, and returns its number as it is left. */
  private float slider(String name, String value, float now, float least, float most, float step) {
    boolean lit = row(SLIDER);
    canvas.colour(Theme.TEXT).bold(true).size(20).align(Align.RIGHT).box(100, 1);
    canvas.text(value, left + WIDTH - INSET, y + 24);
    name(name, lit, y + 24);
    float x = left + INSET + INNER * (now - least) / (most - least);
    canvas.colour(Theme.TRACK).rectangle(left + INSET, y + 50, INNER, 5, 2.5f);
    canvas.colour(lit ? Theme.ACCENT : Theme.LABEL).disc(x, y + 52.5f, 9);
    float next = now + (lit ? steps * step : 0);
    if (listening
        && pointer.heldFrom(left, y + 34, WIDTH, SLIDER - 34)
        && !Float.isNaN(pointer.x())) {
      float pointed = least + (most - least) * (pointer.x() - left - INSET) / INNER;
      next = step * Math.round(pointed / step);
    }
    y += SLIDER;
    return Math.clamp(next, least, most);
  }

  private boolean toggle(String name, boolean on) {
    boolean lit = row(SWITCH);
    float middle = y + SWITCH / 2;
    float right = left + WIDTH - INSET;
    name(name, lit, middle);
    canvas.colour(on ? Theme.ACCENT : Theme.TRACK).rectangle(right - 54, middle - 13, 54, 26, 13);
    canvas.colour(on ? Theme.INK : Theme.TEXT).disc(right - (on ? 14 : 40), middle, 9.5f);
    boolean switched = clicked(SWITCH) || (lit && input.pressedThisFrame(PhotoActions.ADJUST));
    y += SWITCH;
    return on != switched;
  }

  private void name(String key, boolean lit, float middle) {
    canvas.colour(lit ? Theme.TEXT : Theme.LABEL).bold(false).size(20).align(Align.LEFT);
    canvas.box(INNER - 100, 1).text(key, left + INSET, middle);
  }

  private void buttons() {
    y += 14;
    canvas.colour(Theme.ACCENT).rectangle(left + PADDING, y, WIDTH - 2 * PADDING, SHOOT, 12);
    button(canvas.colour(Theme.INK).bold(true).size(22), "photo.shoot", PhotoActions.SHOOT, SHOOT);
    y += 12;
    button(plain(), "photo.hide-panel", PhotoActions.PANEL, BUTTON);
    button(plain(), "photo.reset", PhotoActions.RESET, BUTTON);
    button(plain(), "photo.leave", PhotoActions.LEAVE, BUTTON);
  }

  private Canvas plain() {
    boolean over = pointer.isIn(left, y, WIDTH, BUTTON);
    return canvas.colour(over ? Theme.ACCENT : Theme.TEXT).bold(false).size(20);
  }

  /** A click presses the button's action. */
  private void button(Canvas styled, String key, Action action, float height) {
    styled.align(Align.LEFT).box(INNER - 110, 1).text(key, left + INSET, y + height / 2);
    styled.align(Align.RIGHT).box(106, 1).binding(action, left + WIDTH - INSET, y + height / 2);
    if (clicked(height)) {
      input.tap(action);
    }
    y += height;
  }

  private boolean clicked(float height) {
    return listening && pointer.clickedIn(left, y, WIDTH, height);
  }
}
