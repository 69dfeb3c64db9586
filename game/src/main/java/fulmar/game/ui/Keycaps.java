package fulmar.game.ui;

import fulmar.game.input.Prompts;
import fulmar.systems.present.Action;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Control;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Measures and draws the keys or pad buttons of an action. Lengths are in ems of the text. */
final class Keycaps {
  private static final float HEIGHT = 1.4f;
  private static final float MARGIN = 0.1f;
  private static final float PADDING = 0.36f;
  private static final float LEGEND_SIZE = 0.8f;
  private static final float KEY_RADIUS = 0.26f;
  private static final float KEY_LIP = 0.11f;
  private static final float SYMBOL_REACH = 0.32f;
  private static final float SYMBOL_STROKE = 0.11f;
  private static final float DPAD_ARM = 0.3f;

  private static final int FACE = 0xF4F6F8FF;
  private static final int LIP = 0x8E9AA6FF;
  private static final int INK = 0x16212CFF;
  private static final int FAINT_INK = 0xAAB4BEFF;
  private static final String UNBOUND = "?";

  private final Legends legends;
  private final Prompts prompts;
  private final Typeface typeface;
  private final Brush brush;

  // The controls chosen for the action at hand: its negative and positive sides.
  private @Nullable Binding first;
  private @Nullable Binding second;

  Keycaps(Legends legends, Prompts prompts, Typeface typeface, Brush brush) {
    this.legends = legends;
    this.prompts = prompts;
    this.typeface = typeface;
    this.brush = brush;
  }

  float width(Action action, int direction) {
    choose(action, direction);
    return width(first, direction) + (second == null ? 0 : width(second, direction));
  }

  /** Draws from x, about the height y, in pixels, as opaque as the text's colour. */
  void draw(Action action, int direction, float x, float y, float em, int textColour) {
    choose(action, direction);
    draw(first, direction, x, y, em, textColour);
    if (second != null) {
      draw(second, direction, x + width(first, direction) * em, y, em, textColour);
    }
  }

  /** Prefers the device in hand, but shows the other's control rather than none. */
  private void choose(Action action, int direction) {
    boolean keyboard = prompts.device() == Prompts.Device.KEYBOARD;
    choose(action, direction, keyboard);
    if (first == null) {
      choose(action, direction, !keyboard);
    }
  }

  private void choose(Action action, int direction, boolean keyboard) {
    Binding negative = direction > 0 ? null : find(action, true, keyboard);
    Binding positive = direction < 0 ? null : find(action, false, keyboard);
    first = negative == null ? positive : negative;
    second = negative == null || negative.equals(positive) ? null : positive;
  }

  private static @Nullable Binding find(Action action, boolean negative, boolean keyboard) {
    List<Binding> bindings = action.bindings();
    for (int i = 0; i < bindings.size(); i++) {
      Binding binding = bindings.get(i);
      boolean onKeyboard = binding.control() instanceof Key;
      if (onKeyboard == keyboard
          && (binding.negative() == negative || isStick(binding.control()))) {
        return binding;
      }
    }
    return null;
  }

  private static boolean isStick(Control control) {
    return control instanceof PadAxis axis
        && axis != PadAxis.LEFT_TRIGGER
        && axis != PadAxis.RIGHT_TRIGGER;
  }

  private String legend(@Nullable Binding binding, int direction) {
    if (binding == null) {
      return UNBOUND;
    } else if (binding.control() instanceof Key key) {
      return legends.of(key);
    } else if (binding.control() instanceof PadAxis axis) {
      return legends.of(axis, binding.negative() ? -direction : direction);
    }
    return legends.of((PadButton) binding.control());
  }

  private float width(@Nullable Binding binding, int direction) {
    String legend = legend(binding, direction);
    float fitted = legend.length() > 1 ? advance(legend) * LEGEND_SIZE + 2 * PADDING : 0;
    return Math.max(HEIGHT, fitted) + 2 * MARGIN;
  }

  private float advance(String legend) {
    float sum = 0;
    for (int i = 0; i < legend.length(); i++) {
      sum += typeface.glyph(legend.charAt(i)).advance;
    }
    return sum;
  }

  private void draw(@Nullable Binding binding, int direction, float x, float y, float em, int as) {
    int height = Math.round(HEIGHT * em);
    int width = Math.round((width(binding, direction) - 2 * MARGIN) * em);
    int left = Math.round(x + MARGIN * em);
    int top = Math.round(y - height / 2f);
    if (binding == null || binding.control() instanceof Key) {
      brush.rounded(left, top, width, height, KEY_RADIUS * em, Brush.fadeLike(LIP, as));
      height -= Math.max(1, Math.round(KEY_LIP * em));
      brush.rounded(left, top, width, height, KEY_RADIUS * em, Brush.fadeLike(FACE, as));
    } else {
      brush.rounded(left, top, width, height, height, Brush.fadeLike(FACE, as));
    }
    float centreX = left + width / 2f;
    float centreY = top + height / 2f;
    int ink = Brush.fadeLike(INK, as);
    String legend = legend(binding, direction);
    if (legend.isEmpty() && binding != null && binding.control() instanceof PadButton button) {
      symbol(button, centreX, centreY, em, ink);
    }
    float size = Typeface.snap(LEGEND_SIZE * em);
    float pen = centreX - advance(legend) * size / 2;
    int baseline = Math.round(centreY + Typeface.CAP_HEIGHT * size / 2);
    for (int i = 0; i < legend.length(); i++) {
      Glyph glyph = typeface.glyph(legend.charAt(i));
      brush.glyph(glyph, pen, baseline, size, ink);
      pen += glyph.advance * size;
    }
  }

  private void symbol(PadButton button, float x, float y, float em, int ink) {
    float r = SYMBOL_REACH * em;
    float stroke = SYMBOL_STROKE * em;
    switch (button) {
      case SOUTH -> {
        brush.line(x - r, y - r, x + r, y + r, stroke, ink);
        brush.line(x - r, y + r, x + r, y - r, stroke, ink);
      }
      case EAST -> brush.arc(x, y, r, stroke, 0, (float) Math.TAU, ink);
      case WEST -> brush.outline(x - r, y - r, 2 * r, 2 * r, 0, stroke, ink);
      case NORTH -> {
        float base = y + 0.7f * r;
        float apex = y - 1.1f * r;
        brush.line(x - r, base, x + r, base, stroke, ink);
        brush.line(x - r, base, x, apex, stroke, ink);
        brush.line(x + r, base, x, apex, stroke, ink);
      }
      case DPAD_UP -> dpad(x, y, 0, -1, em, ink);
      case DPAD_DOWN -> dpad(x, y, 0, 1, em, ink);
      case DPAD_LEFT -> dpad(x, y, -1, 0, em, ink);
      default -> dpad(x, y, 1, 0, em, ink);
    }
  }

  private void dpad(float x, float y, int across, int down, float em, int ink) {
    int arm = Math.round(DPAD_ARM * em);
    int left = Math.round(x - arm / 2f);
    int top = Math.round(y - arm / 2f);
    brush.fill(left - arm, top, 3 * arm, arm, Brush.fadeLike(FAINT_INK, ink));
    brush.fill(left, top - arm, arm, 3 * arm, Brush.fadeLike(FAINT_INK, ink));
    brush.fill(left + across * arm, top + down * arm, arm, arm, ink);
  }
}
