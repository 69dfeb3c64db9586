package fulmar.systems.menu;

import fulmar.assets.sound.Sound;
import fulmar.systems.present.Action;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.Pointer;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Theme;
import java.util.List;

/**
 * What a {@link Screen} is made of. Each call draws a widget and returns what the player did to it
 * in this frame, so a screen keeps no widgets and allocates nothing. Places are in canvas units
 * from the top left of the screen; texts are translation keys.
 *
 * <p>Items are told apart by the order in which they are drawn. Lay them out within {@link #left},
 * {@link #top}, {@link #width} and {@link #height}, which are at least 1,240 by 630.
 */
public final class Widgets {
  /** From one row of a column to the next. */
  public static final float ROW = 62;

  private static final float GAP = 6;
  private static final float ICON = 26;
  private static final float SIDE = 70;
  private static final float HEAD = 140;
  private static final float FOOT = 92;
  private static final float HINT_WIDTH = 240;
  private static final float TAB_HEIGHT = 52;

  /** The share of a row that its value takes. */
  private static final float VALUE_SHARE = 0.44f;

  private final Canvas canvas;
  private final Input input;
  private final Pointer pointer;
  private final Screens screens;
  private final Steering steering = new Steering();
  private final Column column;
  private final Grip grip;
  private final Clicks clicks;
  private Focus focus = new Focus();
  private boolean listening;
  private boolean adjustable;
  private boolean grabbed;
  private boolean anyLit;
  private int hints;
  private int lastFocused;

  // The last item.
  private float x;
  private float y;
  private float width;
  private float height;
  private boolean shown;
  private boolean focused;

  Widgets(Canvas canvas, Input input, Screens screens, Sounds sounds) {
    clicks = new Clicks(sounds);
    this.canvas = canvas;
    this.input = input;
    this.screens = screens;
    pointer = input.pointer();
    column = new Column(canvas, pointer);
    grip = new Grip(canvas, pointer);
  }

  /** The canvas, in the plain style, measuring from the top left. */
  public Canvas canvas() {
    return canvas.at(Anchor.TOP_LEFT);
  }

  /** The stack that this screen is on. */
  public Screens screens() {
    return screens;
  }

  /** The left of the content. On a wide screen the content keeps to the middle. */
  public float left() {
    return (canvas.width() - width()) / 2;
  }

  /** The content's width. */
  public float width() {
    return Math.min(canvas.width(), 1920) - 2 * SIDE;
  }

  /** The top of the content, under the heading. */
  public float top() {
    return HEAD;
  }

  /** The content's height, down to the hints. */
  public float height() {
    return canvas.height() - HEAD - FOOT;
  }

  /** Begins a screen that dims the whole world, with its heading and a way back. */
  public void page(String title) {
    Paint.veil(canvas(), Paint.PAGE);
    head(title);
  }

  /** Begins a screen that leaves the world in view, but for some shade at its left. */
  public void scene(String title, float shaded) {
    shade(shaded);
    head(title);
  }

  /** Begins a screen with that shade alone: it has no heading, and no way back. */
  public void shade(float shaded) {
    Paint.shade(canvas(), left() + shaded);
  }

  /** Draws the heading of a screen that has no way back. */
  public void title(String title) {
    Paint.heading(canvas(), title, left(), HEAD, width());
  }

  /** Begins a screen that dims only so much of its content's height, and shows the world below. */
  public void banner(String title, float shaded) {
    Paint.blind(canvas(), HEAD + shaded, FOOT);
    head(title);
  }

  private void head(String title) {
    title(title);
    if (hint(MenuActions.BACK, "menu.back")) {
      screens.back();
    }
  }

  /**
   * Names an action at the foot of the screen, and returns whether it was pressed or clicked. There
   * is room for five.
   *
   * @param key a text with the action's tag, such as {@code "<menu-second> Rename"}
   */
  public boolean hint(Action action, String key) {
    float from = left() + HINT_WIDTH * hints++;
    float middle = canvas.height() - FOOT / 2;
    float top = middle - 26;
    boolean over = listening && pointer.isIn(from - 10, top, HINT_WIDTH - 10, 52);
    canvas().colour(over ? Theme.ACCENT : Theme.TEXT).size(21).box(HINT_WIDTH - 24, 1);
    canvas.text(key, from, middle);
    boolean taken = pressed(action) || clicked(from - 10, top, HINT_WIDTH - 10, 52);
    return clicks.when(
        taken, action.id().equals(MenuActions.BACK.id()) ? Sound.MENU_BACK : Sound.MENU_SELECT);
  }

  /** Says something at the foot of the screen, in the place of a {@link #hint}. */
  public void prompt(String key) {
    canvas().size(21).box(HINT_WIDTH - 24, 1);
    canvas.text(key, left() + HINT_WIDTH * hints++, canvas.height() - FOOT / 2);
  }

  /** Whether this screen takes a press of an action in this frame. */
  public boolean pressed(Action action) {
    return listening && input.pressedThisFrame(action);
  }

  /** Whether the player clicked or tapped within a rectangle in this frame. */
  public boolean clicked(float left, float top, float wide, float high) {
    return listening && !grip.isHeld() && pointer.clickedIn(left, top, wide, high);
  }

  /** Keeps the rest of this frame's widgets from the player, as behind a question. */
  public void ignoreInput() {
    listening = false;
    steering.rest();
  }

  /** Draws a row of tabs under the heading, and returns the one that is now chosen. */
  public int tabs(List<String> keys, int chosen) {
    float cap = 64;
    float each = Math.min(260, (width() - 2 * cap) / keys.size());
    float end = left() + cap + each * keys.size();
    boolean forth = pressed(MenuActions.NEXT) || clicked(end, HEAD, cap, TAB_HEIGHT);
    boolean back = pressed(MenuActions.PREVIOUS) || clicked(left(), HEAD, cap, TAB_HEIGHT);
    int next = chosen + (forth ? 1 : 0) - (back ? 1 : 0);
    float middle = HEAD + TAB_HEIGHT / 2;
    canvas().size(21).binding(MenuActions.PREVIOUS, left(), middle);
    canvas.align(Align.RIGHT).binding(MenuActions.NEXT, end + cap, middle);
    for (int i = 0; i < keys.size(); i++) {
      next = clicked(left() + cap + i * each, HEAD, each, TAB_HEIGHT) ? i : next;
    }
    next = Math.floorMod(next, keys.size());
    for (int i = 0; i < keys.size(); i++) {
      float from = left() + cap + i * each;
      boolean over = pointer.isIn(from, HEAD, each, TAB_HEIGHT);
      Paint.tab(canvas(), keys.get(i), from, HEAD, each, TAB_HEIGHT, i == next, over);
    }
    if (clicks.when(next != chosen, Sound.MENU_TICK)) {
      focus.reset();
    }
    return next;
  }

  /** The height that {@link #tabs} take from the top of the content. */
  public float tabsHeight() {
    return TAB_HEIGHT + 22;
  }

  /** Begins a list of rows, which scrolls if they do not all fit. */
  public void column(float left, float top, float wide, float high) {
    column.finish();
    column.begin(focus, left, top, wide, high, listening);
  }

  /** Takes a row of the column for a heading, which cannot have the focus. */
  public void heading(String key) {
    column.next();
    if (column.shown()) {
      canvas().colour(Theme.ACCENT).bold(true).size(19).box(column.width, 1);
      canvas.text(key, column.left + Paint.PADDING, column.y() + ROW * 0.62f);
    }
  }

  /**
   * Takes a row of the column, draws its plate, and returns whether it was picked. If it is {@link
   * #shown}, draw on it with {@link #label} or from {@link #x} and {@link #middle}.
   */
  public boolean row() {
    column.next();
    boolean picked = item(column.left, column.y(), column.width, ROW - GAP, column.shown());
    if (focused && focus.item != lastFocused) {
      column.reveal();
    }
    if (shown) {
      Paint.plate(canvas(), x, y, width, height, focused);
    }
    return picked;
  }

  /** An item anywhere, with a plate. It returns whether it was picked. */
  public boolean tile(float left, float top, float wide, float high) {
    boolean picked = area(left, top, wide, high);
    Paint.plate(canvas(), x, y, width, height, focused);
    return picked;
  }

  /** An item anywhere, which the screen draws itself. It returns whether it was picked. */
  public boolean area(float left, float top, float wide, float high) {
    return item(left, top, wide, high, true);
  }

  /** A row that returns whether it was picked. */
  public boolean button(String key) {
    boolean picked = row();
    if (shown) {
      label().text(key, x(), middle());
    }
    return picked;
  }

  /** The same, with an icon before its text. */
  public boolean button(Icon icon, String key) {
    boolean picked = row();
    if (shown) {
      label().icon(icon, x() + ICON / 2, middle(), ICON);
      float left = x() + ICON + 18;
      label().box(right() - left, 1).text(key, left, middle());
    }
    return picked;
  }

  /** A row with a switch. It returns whether that is now on. */
  public boolean toggle(String key, boolean on) {
    boolean picked = row();
    int step = across();
    if (shown) {
      name(key);
      Paint.toggle(canvas(), x + width - Paint.PADDING, middle(), on, focused);
    }
    boolean next = step != 0 ? step > 0 : on ^ picked;
    clicks.when(next != on, Sound.MENU_TICK);
    return next;
  }

  /** A row with a value between two arrows. It returns -1, 0 or 1, for the way it was turned. */
  public int stepper(String key, String valueKey) {
    int step = stepper(key);
    if (shown) {
      value().text(valueKey, valueX(), middle());
    }
    return step;
  }

  /** A stepper whose value the screen draws, with {@link #value} at {@link #valueX}. */
  public int stepper(String key) {
    boolean picked = row();
    float half = VALUE_SHARE * width / 2;
    boolean lower = shown && clicked(valueX() - half - GAP, y, half + GAP, height);
    int step = across();
    if (shown) {
      name(key);
      Paint.arrows(canvas(), valueX(), middle(), half - 12, focused);
    }
    clicks.when(lower || picked || step != 0, Sound.MENU_TICK);
    return lower ? -1 : picked ? 1 : step;
  }

  /**
   * A row with a bar, which returns the number as the player leaves it.
   *
   * @param valueKey a text that takes the number as its argument
   */
  public double slider(
      String key, String valueKey, double number, double least, double most, double step) {
    row();
    float length = VALUE_SHARE * width - 110;
    float from = x + width - Paint.PADDING - VALUE_SHARE * width;
    double next = number + step * across();
    if (shown && listening && grip.holds(focus.count() - 1, from, y, length, height)) {
      next = least + step * Math.round(grip.share() * (most - least) / step);
      column.holdStill();
    }
    if (shown) {
      name(key);
      float share = (float) ((number - least) / (most - least));
      Paint.bar(canvas(), from, middle(), length, share, focused);
      label().align(Align.RIGHT).box(96, 1).arg(number);
      canvas.text(valueKey, x + width - Paint.PADDING, middle());
    }
    next = Math.clamp(next, least, most);
    clicks.when(next != number, Sound.MENU_TICK);
    return next;
  }

  /** Takes a press to the left or right for the last item, if it has the focus: -1, 0 or 1. */
  public int across() {
    int step = focused ? steering.across : 0;
    adjustable |= focused;
    return step;
  }

  /** Whether the last item is in view. */
  public boolean shown() {
    return shown;
  }

  /** Whether the last item has the focus. */
  public boolean focused() {
    return focused;
  }

  /** Gives the last item the focus. */
  public void takeFocus() {
    focus.item = focus.count() - 1;
    grabbed = true;
  }

  /** Where the last item's text begins. */
  public float x() {
    return x + Paint.PADDING;
  }

  /** Where the last item's text ends. */
  public float right() {
    return x + width - Paint.PADDING;
  }

  /** The height of the last item's middle. */
  public float middle() {
    return y + height / 2;
  }

  /** The middle of the last item's value. */
  public float valueX() {
    return right() - VALUE_SHARE * width / 2;
  }

  /** The canvas, in the style and the box of the last item's text. */
  public Canvas label() {
    return canvas()
        .colour(focused ? Theme.INK : Theme.TEXT)
        .bold(focused)
        .size(25)
        .box(width - 2 * Paint.PADDING, 1);
  }

  /** The canvas, in the style and the box of the last stepper's value. */
  public Canvas value() {
    return label().align(Align.CENTRE).box(VALUE_SHARE * width - 64, 1);
  }

  private void name(String key) {
    label().box((1 - VALUE_SHARE) * width - 2 * Paint.PADDING - 16, 1).text(key, x(), middle());
  }

  private boolean item(float left, float top, float wide, float high, boolean inView) {
    x = left;
    y = top;
    width = wide;
    height = high;
    shown = inView;
    int index = focus.add(left, top, wide, high);
    boolean clicked = inView && clicked(left, top, wide, high);
    boolean pointing = listening && !grip.isHeld() && (pointer.moved() || pointer.pressed());
    if (clicked || (inView && pointing && pointer.isIn(left, top, wide, high))) {
      // It is in view already, and a list must not slide under the pointer.
      focus.item = index;
      lastFocused = index;
    }
    // If the item that had the focus is drawn already, this one waits a frame to be lit.
    focused = index == focus.item && (clicked || !anyLit);
    anyLit |= focused;
    return clicks.when(clicked || (focused && pressed(MenuActions.SELECT)), Sound.MENU_SELECT);
  }

  void begin(Focus of, float seconds, boolean hearing) {
    if (!of.equals(focus)) {
      lastFocused = -1;
    }
    focus = of;
    listening = hearing;
    hints = 0;
    anyLit = false;
    grip.begin(hearing);
    clicks.begin(focus.item);
    steering.update(input, seconds);
    if (!hearing) {
      steering.rest();
    }
    // Moving goes by the last frame's places, so that this frame shows its result.
    if (focus.count() > 0 && steering.down != 0) {
      focus.move(1, steering.down);
    } else if (focus.count() > 0 && steering.across != 0 && !adjustable) {
      focus.move(0, steering.across);
      steering.across = 0;
    }
    adjustable = false;
    focus.clear();
    column.restart();
  }

  void end() {
    column.finish();
    grip.end();
    clicks.end(focus.item, listening);
    lastFocused = grabbed ? -1 : focus.item;
    grabbed = false;
    if (focus.count() > 0) {
      focus.item = Math.min(focus.item, focus.count() - 1);
    }
  }
}
