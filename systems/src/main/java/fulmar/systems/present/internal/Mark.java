package fulmar.systems.present.internal;

/** One thing drawn on the canvas. Marks are reused from frame to frame. */
public final class Mark {
  /** The most arguments that a text takes. */
  public static final int MAX_ARGUMENTS = 6;

  /** In {@link #literalStarts}: the argument is a key or a number. */
  public static final int NO_LITERAL = -1;

  /** What a mark is, and so what its numbers mean. */
  public enum Kind {
    /** Values: width, height, corner radius, outline width (0 when filled). */
    RECTANGLE,
    /** Values: the other end's offset in x and y, width. */
    LINE,
    /** Values: radius, width, start, sweep. */
    ARC,
    /** Values: the offsets in x and y of the second and third corners. */
    TRIANGLE,
    /** Values: width, height, corner radius, and 1 if it runs down rather than right. */
    GRADIENT,
    /** Numbers: its index, u, v and their spans. Values: width, height, corner radius, turn. */
    PICTURE,
    /** The name is an icon constant's. Values: side, turn. */
    ICON,
    /** The first literal is shown. */
    LITERAL,
    /** The name is a translation key. */
    TEXT,
    /** The first number is shown. Values: least digits, decimals. */
    NUMBER,
    /** The name is an action's id. */
    BINDING,
    /** The binding is shown. Values: the action's direction. */
    CONTROL
  }

  public Kind kind = Kind.RECTANGLE;

  /** The anchor, as shares of the screen's width and height. */
  public float anchorX;

  public float anchorY;

  /** The offset from the anchor, in canvas units. */
  public float x;

  public float y;

  public final float[] values = new float[4];

  /** sRGB, as 0xRRGGBBAA. */
  public int colour;

  /** The colour that a gradient ends in. */
  public int farColour;

  /** The colour behind a text; 0 for none. */
  public int plate;

  /** The colour around a text's letters; 0 for none. */
  public int halo;

  public float textSize;
  public boolean bold;
  public boolean caret;

  /** The share of a text's width that lies left of x. */
  public float align;

  /** The box that a text must fit: its width, or 0 for the screen's, and its lines. */
  public float boxWidth;

  public int boxLines;

  public String name = "";

  /** A control's {@code Binding}, which this package may not name. */
  public Object binding = "";

  public int argumentCount;
  public final double[] numbers = new double[MAX_ARGUMENTS];

  /** For each argument its translation key, or the empty string where it is a number. */
  public final String[] keys = new String[MAX_ARGUMENTS];

  /** The characters of every literal on the canvas. */
  public final CharSequence literals;

  /** For each argument, where it lies in {@link #literals}. */
  public final int[] literalStarts = new int[MAX_ARGUMENTS];

  public final int[] literalEnds = new int[MAX_ARGUMENTS];

  /** A blank mark on the canvas that keeps these literals. */
  public Mark(CharSequence literals) {
    this.literals = literals;
  }
}
