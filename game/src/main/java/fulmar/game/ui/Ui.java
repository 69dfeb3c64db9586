package fulmar.game.ui;

import fulmar.assets.mesh.Image;
import fulmar.assets.text.Translations;
import fulmar.game.input.Prompts;
import fulmar.render.frame.UiQuads;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Key;
import fulmar.systems.present.internal.Mark;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns a {@link Canvas} into quads. Make one before play, give the renderer its {@link #atlas},
 * and {@link #paint} each frame, which allocates nothing.
 */
public final class Ui {
  private final Translations translations;
  private final Atlas atlas;
  private final Brush brush;
  private final Typesetter typesetter;

  /**
   * Bakes the atlas, with every character of the translations and of the keyboard's layout.
   *
   * @param input where the actions named in texts are looked up
   * @param prompts the devices, or {@link Prompts#US_KEYBOARD} without a window
   */
  public Ui(Translations translations, Input input, Prompts prompts) {
    this(new Atlas(characters(translations, prompts)), translations, input, prompts);
  }

  private Ui(Atlas atlas, Translations translations, Input input, Prompts prompts) {
    this.atlas = atlas;
    this.translations = translations;
    brush = new Brush(atlas);
    Legends legends = new Legends(translations, prompts, atlas.bold);
    Keycaps keycaps = new Keycaps(legends, prompts, atlas.bold, brush);
    typesetter = new Typesetter(atlas, new Phrase(translations, input.actions()), keycaps, brush);
  }

  /** Another UI with this one's atlas, for other actions on a keyboard of the same layout. */
  public Ui with(Input input, Prompts prompts) {
    return new Ui(atlas, translations, input, prompts);
  }

  /** The texture that the quads sample. */
  public Image atlas() {
    return atlas.image;
  }

  /** Adds the canvas's marks to the quads, for a picture of this many pixels. */
  public void paint(Canvas canvas, int width, int height, UiQuads quads) {
    brush.paintInto(quads);
    typesetter.beginFrame(width, height);
    float scale = canvas.pixelsInUnit(width, height);
    for (int i = 0; scale > 0 && i < canvas.markCount(); i++) {
      Mark mark = canvas.mark(i);
      float x = mark.anchorX * width + mark.x * scale;
      float y = mark.anchorY * height + mark.y * scale;
      boolean seen = (mark.colour & 0xFF) != 0 || mark.kind == Mark.Kind.GRADIENT;
      if (Float.isFinite(x + y) && seen) {
        paint(mark, x, y, scale);
      }
    }
  }

  /** How many characters in the last picture had no glyph, and were drawn as question marks. */
  public int missingGlyphs() {
    return typesetter.missingGlyphs();
  }

  /** How many texts in the last picture overflowed their box or the screen. */
  public int clippedTexts() {
    return typesetter.clippedTexts();
  }

  private void paint(Mark mark, float x, float y, float scale) {
    float a = mark.values[0] * scale;
    float b = mark.values[1] * scale;
    float c = mark.values[2] * scale;
    float d = mark.values[3] * scale;
    switch (mark.kind) {
      case RECTANGLE -> {
        if (d > 0) {
          brush.outline(x, y, a, b, c, d, mark.colour);
        } else {
          brush.rounded(x, y, a, b, c, mark.colour);
        }
      }
      case LINE -> brush.line(x, y, x + a, y + b, c, mark.colour);
      case ARC -> brush.arc(x, y, a, b, mark.values[2], mark.values[3], mark.colour);
      case TRIANGLE -> brush.triangle(x, y, x + a, y + b, x + c, y + d, mark.colour);
      case GRADIENT -> brush.rounded(x, y, a, b, c, mark.colour);
      case ICON -> brush.rounded(x - a / 2, y - a / 2, a, a, a, mark.colour);
      case PICTURE -> brush.picture((int) mark.numbers[0], x, y, a, b, mark.colour);
      case TEXT, LITERAL, NUMBER, BINDING -> typesetter.draw(mark, x, y, scale);
    }
  }

  private static int[] characters(Translations translations, Prompts prompts) {
    return Stream.of(
            IntStream.rangeClosed(' ', '~'),
            IntStream.of(Phrase.MINUS, Phrase.NO_NUMBER),
            Legends.SYMBOLS.codePoints(),
            Stream.of(Key.values()).mapToInt(prompts::character),
            translations.keys().stream().map(translations::text).flatMapToInt(String::codePoints))
        .flatMapToInt(characters -> characters)
        .filter(character -> !Character.isISOControl(character))
        .distinct()
        .toArray();
  }
}
