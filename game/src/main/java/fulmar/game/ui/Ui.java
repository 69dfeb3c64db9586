package fulmar.game.ui;

import fulmar.assets.mesh.Image;
import fulmar.assets.text.Translations;
import fulmar.game.input.Prompts;
import fulmar.render.frame.UiQuads;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.internal.Mark;
import java.util.List;

/**
 * Turns a {@link Canvas} into quads. Make one before play, give the renderer its {@link #atlas},
 * and {@link #paint} each frame, which allocates nothing.
 */
public final class Ui {
  private final Atlas atlas;
  private final Brush brush;
  private final Legends legends;
  private final Phrase phrase;
  private final Proof proof = new Proof();
  private final Typesetter typesetter;
  private Translations translations;

  /**
   * Bakes the atlas, with every character of every language and those that a player may type.
   *
   * @param translations in the language to start with
   * @param input where the actions named in texts, and their controls, are looked up
   * @param prompts the devices, or {@link Prompts#US_KEYBOARD} without a window
   */
  public Ui(Translations translations, Input input, Prompts prompts) {
    this(new Atlas(translations), translations, input, prompts);
  }

  private Ui(Atlas atlas, Translations translations, Input input, Prompts prompts) {
    this.atlas = atlas;
    this.translations = translations;
    brush = new Brush(atlas);
    legends = new Legends(translations, prompts, atlas.bold);
    phrase = new Phrase(translations, input.actions());
    var keycaps = new Keycaps(input, prompts, new ControlArt(atlas, legends, prompts, brush));
    typesetter = new Typesetter(atlas, phrase, keycaps, brush, proof);
  }

  /** Another UI with this one's atlas, for other actions and devices. */
  public Ui with(Input input, Prompts prompts) {
    return new Ui(atlas, translations, input, prompts);
  }

  /** The texture that the quads sample. */
  public Image atlas() {
    return atlas.image;
  }

  /** Paints in this language from now on, with the same atlas. */
  public void speak(String language) {
    translations = translations.in(language);
    legends.speak(translations);
    phrase.speak(translations);
  }

  /** Adds the canvas's marks to the quads, for a picture of this many pixels. */
  public void paint(Canvas canvas, int width, int height, UiQuads quads) {
    brush.paintInto(quads);
    proof.beginFrame(width, height);
    float scale = canvas.pixelsInUnit(width, height);
    for (int i = 0; scale > 0 && i < canvas.markCount(); i++) {
      Mark mark = canvas.mark(i);
      float x = mark.anchorX * width + mark.x * scale;
      float y = mark.anchorY * height + mark.y * scale;
      boolean seen = (mark.colour & 0xFF) != 0 || mark.kind == Mark.Kind.GRADIENT;
      if (Float.isFinite(x + y) && seen) {
        paint(mark, i, x, y, scale);
      }
    }
  }

  /** How many characters in the last picture had no glyph, and were drawn as empty boxes. */
  public int missingGlyphs() {
    return proof.missingGlyphs();
  }

  /** How many texts in the last picture overflowed their box, split a word, or left the screen. */
  public int clippedTexts() {
    return proof.clippedTexts();
  }

  /**
   * Names each text of the canvas that was last painted which is clipped, lacks a glyph or a
   * translation, or overlaps another.
   */
  public List<String> faults(Canvas canvas) {
    return new Proofreader(proof, canvas, translations).faults();
  }

  private void paint(Mark mark, int index, float x, float y, float scale) {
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
      case GRADIENT -> brush.gradient(x, y, a, b, c, mark.colour, mark.farColour, d > 0);
      case LINE -> brush.line(x, y, x + a, y + b, c, mark.colour);
      case ARC -> brush.arc(x, y, a, b, mark.values[2], mark.values[3], mark.colour);
      case TRIANGLE -> brush.triangle(x, y, x + a, y + b, x + c, y + d, mark.colour);
      case PICTURE -> brush.picture(mark, x, y, a, b, c);
      case ICON -> icon(mark, x, y, a);
      case TEXT, LITERAL, NUMBER, BINDING, CONTROL -> typesetter.draw(mark, index, x, y, scale);
    }
  }

  private void icon(Mark mark, float x, float y, float side) {
    Shape shape = atlas.icon(mark.name);
    if (mark.halo != 0) {
      int halo = Brush.fadeLike(mark.halo, mark.colour);
      brush.shape(shape, x, y, side, mark.values[1], Math.max(1, Typesetter.HALO * side), halo);
    }
    brush.shape(shape, x, y, side, mark.values[1], 0, mark.colour);
  }
}
