package fulmar.game.ui;

import fulmar.game.input.Prompts;
import fulmar.systems.present.Chord;
import fulmar.systems.present.Control;
import fulmar.systems.present.Key;
import fulmar.systems.present.MouseButton;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;
import fulmar.systems.present.StickControl;

/**
 * How each control looks: keys are light caps, and a gamepad's buttons are dark with a light rim,
 * in their maker's colours. Controls are laid one after another, by the same steps whether they are
 * measured or drawn. Lengths are in heights of a keycap unless they say otherwise.
 */
final class ControlArt {
  /** In ems of the text. */
  static final float HEIGHT = 1.4f;

  private static final float MARGIN = 0.07f;
  private static final float PADDING = 0.26f;
  private static final float LEGEND = 0.57f;
  private static final float SMALL_LEGEND = 0.52f;
  private static final float FACE_LETTER = 0.66f;
  private static final float KEY_RADIUS = 0.19f;
  private static final float KEY_LIP = 0.09f;
  private static final float RIM = Symbol.RIM / Icons.SIDE;
  private static final float BUMPER_WIDTH = 1.44f;
  private static final float TRIGGER_WIDTH = 1.12f;
  private static final float MOUSE_WIDTH = 0.76f;
  private static final float THUMB_TOP = 0.68f;
  private static final float ARROW_WIDTH = 0.6f;
  private static final float QUARTER_TURN = (float) (Math.PI / 2);

  private static final int LIGHT = 0xF4F6F8FF;
  private static final int LIP = 0x8E9AA6FF;
  private static final int DARK = 0x16212CFF;
  private static final int EDGE = 0xC3CED8FF;
  private static final int GREEN = 0x6FDB5CFF;
  private static final int RED = 0xFF6B62FF;
  private static final int BLUE = 0x62B4FFFF;
  private static final int YELLOW = 0xFFD43EFF;
  private static final int PINK = 0xF596DCFF;
  private static final int MINT = 0x48E0B4FF;
  private static final int AMBER = 0xFFC257FF;

  private final Atlas atlas;
  private final Legends legends;
  private final Prompts prompts;
  private final Brush brush;

  // In pixels, but for the pen, which is in heights from the row's start.
  private float start;
  private float y;
  private float height;
  private float pen;
  private int textColour;
  private boolean drawing;

  ControlArt(Atlas atlas, Legends legends, Prompts prompts, Brush brush) {
    this.atlas = atlas;
    this.legends = legends;
    this.prompts = prompts;
    this.brush = brush;
  }

  void beginMeasuring() {
    drawing = false;
    pen = 0;
  }

  void beginDrawing(float x, float middle, float em, int colour) {
    drawing = true;
    pen = 0;
    start = x;
    height = HEIGHT * em;
    y = Math.round(middle - pixels(1) / 2) + pixels(1) / 2;
    textColour = colour;
  }

  /** The row's width so far, in ems. */
  float advance() {
    return pen * HEIGHT;
  }

  /** Lays a control. An axis shows a way along itself: 1, -1, or 0 for both. */
  void control(Control control, int way) {
    if (control instanceof Key key) {
      key(key);
    } else if (control instanceof MouseButton button) {
      mouse(button);
    } else if (control instanceof PadButton button) {
      button(button);
    } else if (control instanceof PadAxis axis) {
      axis(axis, way);
    } else if (control instanceof StickControl part) {
      stick(part, way);
    } else if (control instanceof Chord chord) {
      button(chord.held());
      plus();
      control(chord.control(), way);
    }
  }

  /** Lays two controls as one picture, and tells whether they have one. */
  boolean pair(Control one, Control other) {
    if (isDpad(one) && isDpad(other)) {
      arm(dpad((PadButton) one), (PadButton) other);
      return true;
    } else if (isWheel(one) && isWheel(other)) {
      mouse(MouseButton.MIDDLE);
      symbol(Symbol.UP_AND_DOWN, claim(ARROW_WIDTH - 4 * MARGIN), 1, 0, textColour | 0xFF);
      return true;
    }
    return false;
  }

  void plus() {
    symbol(Symbol.PLUS, claim(0.3f), 0.7f, 0, textColour | 0xFF);
  }

  /** An empty cap that says so. */
  void unbound() {
    CharSequence legend = legends.unbound();
    float width = width(legend, SMALL_LEGEND) + 2 * PADDING;
    float x = claim(width);
    box(x, width, 1, KEY_RADIUS, DARK, AMBER);
    write(legend, x, y, SMALL_LEGEND, AMBER);
  }

  private void key(Key key) {
    CharSequence legend = legends.of(key);
    float width = legend.length() > 1 ? Math.max(1, width(legend, LEGEND) + 2 * PADDING) : 1;
    float x = claim(width);
    if (!drawing) {
      return;
    }
    float lip = Math.max(1, pixels(KEY_LIP));
    float left = x - pixels(width) / 2;
    float top = y - pixels(1) / 2;
    float radius = KEY_RADIUS * height;
    brush.rounded(left, top, pixels(width), pixels(1), radius, ink(LIP));
    brush.rounded(left, top, pixels(width), pixels(1) - lip, radius, ink(LIGHT));
    write(legend, x, y - lip / 2, LEGEND, DARK);
    if (legend.isEmpty()) {
      int quarters = key == Key.UP ? 0 : key == Key.RIGHT ? 1 : key == Key.DOWN ? 2 : 3;
      Shape arrow = atlas.symbol(Symbol.ARROW);
      brush.shape(arrow, x, y - lip / 2, height, quarters * QUARTER_TURN, 0, ink(DARK));
    }
  }

  private void mouse(MouseButton button) {
    float x = claim(MOUSE_WIDTH);
    symbol(Symbol.MOUSE, x, 1, 0, EDGE);
    symbol(Symbol.MOUSE_FACE, x, 1, 0, DARK);
    switch (button) {
      case LEFT -> symbol(Symbol.MOUSE_LEFT, x, 1, 0, AMBER);
      case RIGHT -> symbol(Symbol.MOUSE_RIGHT, x, 1, 0, AMBER);
      case MIDDLE, WHEEL_UP, WHEEL_DOWN -> symbol(Symbol.MOUSE_WHEEL, x, 1, 0, AMBER);
      case BACK, FORWARD -> {
        CharSequence number = button == MouseButton.BACK ? "4" : "5";
        write(number, claim(width(number, LEGEND) - MARGIN), y, LEGEND, textColour | 0xFF);
      }
    }
    if (isWheel(button)) {
      float turn = button == MouseButton.WHEEL_UP ? 0 : 2 * QUARTER_TURN;
      symbol(Symbol.ARROW, claim(ARROW_WIDTH - 3 * MARGIN), 1, turn, textColour | 0xFF);
    }
  }

  private void button(PadButton button) {
    switch (button) {
      case SOUTH -> face("A", GREEN, Symbol.CROSS, BLUE, "B");
      case EAST -> face("B", RED, Symbol.CIRCLE, RED, "A");
      case WEST -> face("X", BLUE, Symbol.SQUARE, PINK, "Y");
      case NORTH -> face("Y", YELLOW, Symbol.TRIANGLE, MINT, "X");
      case BACK -> symbol(byMaker(Symbol.VIEW, Symbol.CREATE, Symbol.MINUS), disc(), 1, 0, LIGHT);
      case START -> symbol(byMaker(Symbol.MENU, Symbol.MENU, Symbol.PLUS), disc(), 1, 0, LIGHT);
      case LEFT_STICK -> pill(byMaker("LS", "L3", "LS"));
      case RIGHT_STICK -> pill(byMaker("RS", "R3", "RS"));
      case LEFT_SHOULDER ->
          shaped(Symbol.LEFT_BUMPER, Symbol.LEFT_BUMPER_FACE, byMaker("LB", "L1", "L"), 0.04f);
      case RIGHT_SHOULDER ->
          shaped(Symbol.RIGHT_BUMPER, Symbol.RIGHT_BUMPER_FACE, byMaker("RB", "R1", "R"), -0.04f);
      case DPAD_UP, DPAD_DOWN, DPAD_LEFT, DPAD_RIGHT -> dpad(button);
    }
  }

  private void face(String xbox, int xboxColour, Symbol sony, int sonyColour, String nintendo) {
    float x = disc();
    switch (prompts.pad()) {
      case PLAYSTATION -> symbol(sony, x, 1, 0, sonyColour);
      case NINTENDO -> write(nintendo, x, y, FACE_LETTER, LIGHT);
      case XBOX, KEYBOARD -> write(xbox, x, y, FACE_LETTER, xboxColour);
    }
  }

  private void axis(PadAxis axis, int way) {
    switch (axis) {
      case LEFT_X, LEFT_Y -> thumbstick("L", axis == PadAxis.LEFT_X, way);
      case RIGHT_X, RIGHT_Y -> thumbstick("R", axis == PadAxis.RIGHT_X, way);
      case LEFT_TRIGGER ->
          shaped(Symbol.TRIGGER, Symbol.TRIGGER_FACE, byMaker("LT", "L2", "ZL"), 0);
      case RIGHT_TRIGGER ->
          shaped(Symbol.TRIGGER, Symbol.TRIGGER_FACE, byMaker("RT", "R2", "ZR"), 0);
    }
  }

  /** The stick's round top, and beside it the way to push it. */
  private void thumbstick(String side, boolean across, int way) {
    float x = disc();
    box(x, THUMB_TOP, THUMB_TOP, 0.5f, LIGHT, LIGHT);
    write(side, x, y, SMALL_LEGEND, DARK);
    float turn =
        (across ? QUARTER_TURN : 0) + (way != 0 && across == (way < 0) ? 2 * QUARTER_TURN : 0);
    Symbol arrow = way == 0 ? Symbol.UP_AND_DOWN : Symbol.ARROW;
    symbol(
        arrow, claim(across ? ARROW_WIDTH : ARROW_WIDTH - 3 * MARGIN), 1, turn, textColour | 0xFF);
  }

  private void stick(StickControl part, int way) {
    int quarters =
        switch (part.part()) {
          case AXIS, BUTTON -> -1;
          case HAT_UP -> 0;
          case HAT_RIGHT -> 1;
          case HAT_DOWN -> 2;
          case HAT_LEFT -> 3;
        };
    CharSequence legend = legends.of(part, way);
    float arrow = quarters < 0 ? 0 : ARROW_WIDTH;
    float width = width(legend, SMALL_LEGEND) + arrow + 2 * PADDING;
    float x = claim(width);
    box(x, width, 1, KEY_RADIUS, DARK, EDGE);
    write(legend, x - arrow * height / 2, y, SMALL_LEGEND, LIGHT);
    if (quarters >= 0) {
      float right = x + (width / 2 - PADDING - 0.4f * arrow) * height;
      symbol(Symbol.ARROW, right, 0.88f, quarters * QUARTER_TURN, LIGHT);
    }
  }

  private float dpad(PadButton button) {
    float x = claim(1);
    symbol(Symbol.DPAD, x, 1, 0, LIP);
    symbol(Symbol.DPAD_FACE, x, 1, 0, DARK);
    arm(x, button);
    return x;
  }

  private void arm(float x, PadButton button) {
    int quarters =
        switch (button) {
          case DPAD_UP -> 0;
          case DPAD_RIGHT -> 1;
          case DPAD_DOWN -> 2;
          default -> 3;
        };
    symbol(Symbol.DPAD_ARM, x, 1, quarters * QUARTER_TURN, LIGHT);
  }

  private void shaped(Symbol rim, Symbol face, String legend, float aside) {
    boolean trigger = rim == Symbol.TRIGGER;
    float x = claim(trigger ? TRIGGER_WIDTH : BUMPER_WIDTH);
    symbol(rim, x, 1, 0, EDGE);
    symbol(face, x, 1, 0, DARK);
    write(legend, x + aside * height, y + (trigger ? 0.05f : 0) * height, SMALL_LEGEND, LIGHT);
  }

  /** A stick that is pressed in is light to its edge. */
  private void pill(String legend) {
    float x = claim(TRIGGER_WIDTH);
    box(x, TRIGGER_WIDTH, 1, 0.5f, LIGHT, LIP);
    write(legend, x, y, SMALL_LEGEND, DARK);
  }

  private float disc() {
    float x = claim(1);
    box(x, 1, 1, 0.5f, DARK, EDGE);
    return x;
  }

  /** Moves the pen past a picture, and returns its centre, with its edges on whole pixels. */
  private float claim(float width) {
    float left = Math.round(start + (pen + MARGIN) * height);
    pen += width + 2 * MARGIN;
    return left + pixels(width) / 2;
  }

  private void box(float x, float width, float high, float radius, int face, int rim) {
    // A box within a cap leaves whole pixels all round, or it would sit off centre.
    float inset = pixels((1 - high) / 2);
    float wide = pixels(width + 1 - high) - 2 * inset;
    float tall = pixels(1) - 2 * inset;
    if (drawing) {
      brush.rounded(x - wide / 2, y - tall / 2, wide, tall, radius * tall, ink(face));
      brush.outline(x - wide / 2, y - tall / 2, wide, tall, radius * tall, RIM * height, ink(rim));
    }
  }

  private void symbol(Symbol symbol, float x, float size, float turn, int colour) {
    if (drawing) {
      brush.shape(atlas.symbol(symbol), x, y, size * pixels(1), turn, 0, ink(colour));
    }
  }

  private void write(CharSequence legend, float x, float middle, float size, int colour) {
    float em = Typeface.snap(size * height);
    float at = x - width(legend, em) / 2;
    int baseline = Math.round(middle + Typeface.CAP_HEIGHT * em / 2);
    for (int i = 0; drawing && i < legend.length(); i++) {
      Glyph glyph = atlas.bold.glyph(legend.charAt(i));
      brush.glyph(glyph, at, baseline, em, ink(colour));
      at += glyph.advance() * em;
    }
  }

  private float width(CharSequence legend, float size) {
    float sum = 0;
    for (int i = 0; i < legend.length(); i++) {
      sum += atlas.bold.glyph(legend.charAt(i)).advance();
    }
    return sum * size;
  }

  private float pixels(float heights) {
    return Math.round(heights * height);
  }

  private int ink(int colour) {
    return Brush.fadeLike(colour, textColour);
  }

  private <T> T byMaker(T xbox, T playStation, T nintendo) {
    return switch (prompts.pad()) {
      case PLAYSTATION -> playStation;
      case NINTENDO -> nintendo;
      case XBOX, KEYBOARD -> xbox;
    };
  }

  private static boolean isDpad(Control control) {
    return control instanceof PadButton button && button.compareTo(PadButton.DPAD_UP) >= 0;
  }

  private static boolean isWheel(Control control) {
    return control == MouseButton.WHEEL_UP || control == MouseButton.WHEEL_DOWN;
  }
}
