package fulmar.systems.present;

import fulmar.systems.present.internal.Mark;
import java.util.ArrayList;
import java.util.List;

/**
 * The resource on which presentation systems draw the HUD, afresh each frame and without
 * allocating. Later marks cover earlier ones.
 *
 * {@snippet :
 * canvas.at(Anchor.TOP_RIGHT).align(Align.RIGHT).size(28);
 * canvas.arg(litres).text("fuel.left", -40, 40); // fuel.left = "{0:0.0} l left. <refuel> refuels"
 * }
 *
 * <p><b>Units.</b> The screen is at least {@value #WIDTH} units wide and {@value #HEIGHT} high at
 * any resolution, divided by the player's UI scale; see {@link #width} and {@link #height}. x runs
 * right and y down from the anchor. Angles are radians, clockwise from up. Colours are sRGB, as
 * {@code 0xRRGGBBAA}. A text's y is the middle of its capitals; further lines fall below.
 *
 * <p><b>In a translation,</b> {@code {0}} is the first argument, rounded if it is a number; {@code
 * {0:00}} pads it with zeros and {@code {0:0.0}} gives it a decimal. {@code <brake>} or {@code
 * <mod:name>} is the keycap or pad button now bound to that action; {@code <pitch+>} and {@code
 * <pitch->} are one direction of an axis, and {@code <icon:coin>} is an {@link Icon}. What a player
 * typed goes through {@link #literal} or {@link #argLiteral}, and is never read for any of these.
 * {@code docs/text.md} has plurals and the other patterns.
 */
public final class Canvas {
  /** The least width of the screen, in canvas units. */
  public static final float WIDTH = 1728;

  /** The least height of the screen, in canvas units. */
  public static final float HEIGHT = 1080;

  private static final int WHITE = 0xFFFFFFFF;
  private static final float DEFAULT_TEXT_SIZE = 24;
  private static final int RESERVED_MARKS = 1024;
  private static final int RESERVED_LITERAL_CHARACTERS = 8192;

  private final List<Mark> marks = new ArrayList<>();
  private final StringBuilder literals = new StringBuilder(RESERVED_LITERAL_CHARACTERS);
  private final Mark style = new Mark(literals);
  private int count;
  private float width = WIDTH * 10 / 9;
  private float height = HEIGHT;
  private float scale = 1;

  /** A blank canvas. */
  public Canvas() {
    for (int i = 0; i < RESERVED_MARKS; i++) {
      marks.add(new Mark(literals));
    }
    clear();
  }

  /** Fits the canvas to a picture, at a UI scale that is usually 1. The loop does so. */
  public void fit(int pixelsWide, int pixelsHigh, float uiScale) {
    scale = uiScale;
    if (pixelsWide > 0 && pixelsHigh > 0) {
      float pixelsInUnit = pixelsInUnit(pixelsWide, pixelsHigh);
      width = pixelsWide / pixelsInUnit;
      height = pixelsHigh / pixelsInUnit;
    }
  }

  /** The pixels in a unit, on a picture of this size. */
  public float pixelsInUnit(int pixelsWide, int pixelsHigh) {
    return scale * Math.min(pixelsWide / WIDTH, pixelsHigh / HEIGHT);
  }

  /** The screen's width now, in canvas units. */
  public float width() {
    return width;
  }

  /** The screen's height now, in canvas units. */
  public float height() {
    return height;
  }

  /**
   * Starts drawing from an anchor, in the plain style: white, size 24, left-aligned, one line. Call
   * it first, so that no other system's style carries over.
   */
  public Canvas at(Anchor anchor) {
    style.anchorX = anchor.across;
    style.anchorY = anchor.down;
    style.argumentCount = 0;
    style.halo = 0;
    style.caret = false;
    return colour(WHITE).size(DEFAULT_TEXT_SIZE).bold(false).align(Align.LEFT).box(0, 1).plate(0);
  }

  /** Sets the colour of shapes and text. */
  public Canvas colour(int rgba) {
    style.colour = rgba;
    return this;
  }

  /** Sets the colour, with its opacity scaled by a factor from 0 to 1. */
  public Canvas colour(int rgba, float opacity) {
    return colour((rgba & ~0xFF) | Math.round((rgba & 0xFF) * Math.clamp(opacity, 0, 1)));
  }

  /** Sets the size of text and keycaps: the height of an em. */
  public Canvas size(float size) {
    style.textSize = size;
    return this;
  }

  /** Sets the weight of text. */
  public Canvas bold(boolean bold) {
    style.bold = bold;
    return this;
  }

  /** Sets which part of a text, number or keycap lies at its x. */
  public Canvas align(Align align) {
    style.align = align.share;
    return this;
  }

  /**
   * Keeps text within a width (0 for the screen's) and a number of lines. Text wraps, then shrinks
   * a little; what still overflows is counted as clipped.
   */
  public Canvas box(float width, int lines) {
    style.boxWidth = width;
    style.boxLines = Math.max(1, lines);
    return this;
  }

  /** Puts a rounded plate of this colour behind each text, fitted to it; 0 for none. */
  public Canvas plate(int rgba) {
    style.plate = rgba;
    return this;
  }

  /** Rings each letter with this colour, so that it reads on a busy picture; 0 for none. */
  public Canvas halo(int rgba) {
    style.halo = rgba;
    return this;
  }

  /** Sets whether a typing caret follows each text. It takes no room, so it may blink. */
  public Canvas caret(boolean shown) {
    style.caret = shown;
    return this;
  }

  /** Adds a number to the arguments of the next text. */
  public Canvas arg(double number) {
    return argument(number, "");
  }

  /** Adds another translation, by its key, to the arguments of the next text. */
  public Canvas arg(String key) {
    return argument(0, key);
  }

  /** Adds another translation, whose own {@code {0}} is this number, as one argument. */
  public Canvas arg(String key, double number) {
    return argument(number, key);
  }

  /** Adds a copy of some characters to the arguments of the next text, to be shown as they are. */
  public Canvas argLiteral(CharSequence characters) {
    argument(0, "");
    keep(characters, style, style.argumentCount - 1);
    return this;
  }

  /** Draws the translation of a key, which takes the arguments given since the last text. */
  public void text(String key, float x, float y) {
    Mark mark = add(Mark.Kind.TEXT, x, y, 0, 0, 0, 0);
    mark.name = key;
    mark.argumentCount = style.argumentCount;
    System.arraycopy(style.numbers, 0, mark.numbers, 0, style.argumentCount);
    System.arraycopy(style.keys, 0, mark.keys, 0, style.argumentCount);
    System.arraycopy(style.literalStarts, 0, mark.literalStarts, 0, style.argumentCount);
    System.arraycopy(style.literalEnds, 0, mark.literalEnds, 0, style.argumentCount);
    style.argumentCount = 0;
  }

  /** Draws a copy of some characters as they are: a name that a player typed, or a device's. */
  public void literal(CharSequence characters, float x, float y) {
    keep(characters, add(Mark.Kind.LITERAL, x, y, 0, 0, 0, 0), 0);
  }

  /** Draws an icon that fills a square of this side, about its centre. */
  public void icon(Icon icon, float x, float y, float side) {
    icon(icon, x, y, side, 0);
  }

  /** Draws an icon, turned about its centre. */
  public void icon(Icon icon, float x, float y, float side, float turn) {
    add(Mark.Kind.ICON, x, y, side, turn, 0, 0).name = icon.name();
  }

  /** Draws a number, rounded to a whole one. Digits are equally wide, so readouts hold still. */
  public void number(double value, float x, float y) {
    number(value, 1, 0, x, y);
  }

  /** Draws a number, padded with zeros to so many digits, with so many decimals. */
  public void number(double value, int digits, int decimals, float x, float y) {
    add(Mark.Kind.NUMBER, x, y, digits, decimals, 0, 0).numbers[0] = value;
  }

  /** Draws the keycaps or pad buttons that are bound to an action on the device in hand. */
  public void binding(Action action, float x, float y) {
    add(Mark.Kind.BINDING, x, y, 0, 0, 0, 0).name = action.id();
  }

  /**
   * Draws one control, whatever device is in hand. An axis shows the way to move it for a direction
   * of the action: 1, -1, or 0 for both.
   */
  public void control(Binding binding, int direction, float x, float y) {
    add(Mark.Kind.CONTROL, x, y, direction, 0, 0, 0).binding = binding;
  }

  /** Fills a rectangle, from its top left corner, with corners rounded to a radius. */
  public void rectangle(float x, float y, float width, float height, float radius) {
    add(Mark.Kind.RECTANGLE, x, y, width, height, radius, 0);
  }

  /** Fills a rounded rectangle that fades from the colour at its left to another at its right. */
  public void gradientRight(float x, float y, float width, float height, float radius, int rgba) {
    add(Mark.Kind.GRADIENT, x, y, width, height, radius, 0).farColour = rgba;
  }

  /** Fills a rounded rectangle that fades from the colour at its top to another at its bottom. */
  public void gradientDown(float x, float y, float width, float height, float radius, int rgba) {
    add(Mark.Kind.GRADIENT, x, y, width, height, radius, 1).farColour = rgba;
  }

  /** Strokes the inside of a rounded rectangle's edge. */
  public void outline(float x, float y, float width, float height, float radius, float stroke) {
    add(Mark.Kind.RECTANGLE, x, y, width, height, radius, stroke);
  }

  /** Fills a circle about its centre. */
  public void disc(float x, float y, float radius) {
    rectangle(x - radius, y - radius, 2 * radius, 2 * radius, radius);
  }

  /** Strokes a straight line. */
  public void line(float x0, float y0, float x1, float y1, float stroke) {
    add(Mark.Kind.LINE, x0, y0, x1 - x0, y1 - y0, stroke, 0);
  }

  /** Strokes part of a circle about its centre. A negative sweep runs anticlockwise. */
  public void arc(float x, float y, float radius, float stroke, float start, float sweep) {
    add(Mark.Kind.ARC, x, y, radius, stroke, start, sweep);
  }

  /** Fills a triangle. */
  public void triangle(float x0, float y0, float x1, float y1, float x2, float y2) {
    add(Mark.Kind.TRIANGLE, x0, y0, x1 - x0, y1 - y0, x2 - x0, y2 - y0);
  }

  /** Draws one of the {@link Pictures} from its top left corner, multiplied by the colour. */
  public void picture(int index, float x, float y, float width, float height) {
    picture(index, x, y, width, height, 0, 0.5f, 0.5f, 1, 1, 0);
  }

  /**
   * Fills an upright rounded rectangle with part of a picture. Past the picture's edge, the edge's
   * colour goes on.
   *
   * @param radius of the corners: half the side makes a disc
   * @param u the point shown at the centre, from 0 at the picture's left to 1 at its right
   * @param v the same, from its top to its bottom
   * @param uSpan the share of the picture's width that the rectangle's width would show, unturned
   * @param vSpan the same for the heights
   * @param turn how far the picture is turned clockwise about the centre
   */
  public void picture(
      int index,
      float x,
      float y,
      float width,
      float height,
      float radius,
      float u,
      float v,
      float uSpan,
      float vSpan,
      float turn) {
    double[] numbers = add(Mark.Kind.PICTURE, x, y, width, height, radius, turn).numbers;
    numbers[0] = index;
    numbers[1] = u;
    numbers[2] = v;
    numbers[3] = uSpan;
    numbers[4] = vSpan;
  }

  /** Wipes the canvas. The loop does so before each presentation. */
  public void clear() {
    count = 0;
    literals.setLength(0);
    at(Anchor.TOP_LEFT);
  }

  /** How many marks have been drawn since the canvas was wiped. */
  public int markCount() {
    return count;
  }

  /** A drawn mark, for the game to paint. {@link Mark} is no part of the API. */
  public Mark mark(int index) {
    return marks.get(index);
  }

  private Canvas argument(double number, String key) {
    if (style.argumentCount == Mark.MAX_ARGUMENTS) {
      throw new IllegalStateException(
          "A text takes at most " + Mark.MAX_ARGUMENTS + " arguments. Split it in two.");
    }
    style.numbers[style.argumentCount] = number;
    style.literalStarts[style.argumentCount] = Mark.NO_LITERAL;
    style.keys[style.argumentCount++] = key;
    return this;
  }

  private void keep(CharSequence characters, Mark mark, int argument) {
    mark.literalStarts[argument] = literals.length();
    for (int i = 0; i < characters.length(); i++) {
      literals.append(characters.charAt(i));
    }
    mark.literalEnds[argument] = literals.length();
  }

  private Mark add(Mark.Kind kind, float x, float y, float a, float b, float c, float d) {
    if (count == marks.size()) {
      marks.add(new Mark(literals));
    }
    Mark mark = marks.get(count++);
    mark.kind = kind;
    mark.x = x;
    mark.y = y;
    mark.values[0] = a;
    mark.values[1] = b;
    mark.values[2] = c;
    mark.values[3] = d;
    mark.name = "";
    mark.argumentCount = 0;
    mark.anchorX = style.anchorX;
    mark.anchorY = style.anchorY;
    mark.colour = style.colour;
    mark.plate = style.plate;
    mark.halo = style.halo;
    mark.caret = style.caret;
    mark.textSize = style.textSize;
    mark.bold = style.bold;
    mark.align = style.align;
    mark.boxWidth = style.boxWidth;
    mark.boxLines = style.boxLines;
    return mark;
  }
}
