package fulmar.systems.hud;

import fulmar.systems.present.Action;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Theme;
import java.util.List;

/**
 * The few controls that matter just now, at the top left. They show while the aircraft is parked,
 * and for a while after each take-off and each step out of it; then only the key for them all does.
 */
final class ControlHints {
  private static final float SHOWN_SECONDS = 14;
  private static final float FADE_SECONDS = 0.5f;
  private static final int FAR_OPACITY = 0x68;
  private static final float WIDTH = 310;
  private static final float KEYS_WIDTH = 112;
  private static final float ROW_HEIGHT = 34;
  private static final float NOTE_HEIGHT = 128;
  private static final int MOST_ROWS = 6;

  /** The rows end above this, where the touch controls begin. */
  private static final float LOWEST = 340;

  private boolean wasFlying;
  private boolean wasDown;
  private float secondsLeft = SHOWN_SECONDS;

  void update(Readings readings, boolean guided, float dt) {
    boolean waiting = readings.flying && readings.onGround && !readings.flown;
    boolean lifted = readings.flying && wasDown && !readings.onGround;
    boolean afresh = waiting || lifted || readings.flying != wasFlying;
    secondsLeft = !guided ? 0 : afresh ? SHOWN_SECONDS : secondsLeft - dt;
    wasFlying = readings.flying;
    wasDown = waiting;
  }

  void draw(Canvas canvas, Overlay overlay, Input input, ControlList list, Readings readings) {
    float shown = Math.clamp(secondsLeft / FADE_SECONDS, 0, 1);
    float left = -Overlay.side(canvas);
    float top = overlay.stack(0);
    canvas.at(Anchor.TOP).size(18);
    if (shown == 0) {
      canvas
          .size(17)
          .plate(Theme.GLASS)
          .box(WIDTH, 1)
          .text("hud.show-controls", left + 15, top + 19);
      return;
    }
    List<ControlList.Row> rows = list.applying();
    int room = Math.min(MOST_ROWS, (int) ((LOWEST - top) / ROW_HEIGHT) - 1);
    int count = 0;
    for (int i = 0; i < rows.size() && count < room; i++) {
      count += matters(rows.get(i), readings) ? 1 : 0;
    }
    canvas.colour(Theme.GLASS, shown);
    canvas.gradientRight(
        left,
        top,
        WIDTH,
        (count + 1) * ROW_HEIGHT + 16,
        Theme.RADIUS,
        (Theme.GLASS & ~0xFF) | Math.round(FAR_OPACITY * shown));
    float y = top + 8 + ROW_HEIGHT / 2;
    for (int i = 0, drawn = 0; drawn < count; i++) {
      ControlList.Row row = rows.get(i);
      if (matters(row, readings)) {
        canvas.colour(input.held(row.action()) ? Theme.ACCENT : Theme.TEXT, shown);
        line(canvas, row.action(), row.label(), left, y + ROW_HEIGHT * drawn++);
      }
    }
    canvas.colour(Theme.TEXT, shown);
    line(canvas, HudActions.CONTROLS, "hud.all-controls", left, y + ROW_HEIGHT * count);
    if (readings.moused) {
      float under = y + ROW_HEIGHT * (count + 1);
      canvas.colour(Theme.GLASS, shown).rectangle(left, under, WIDTH, NOTE_HEIGHT, Theme.RADIUS);
      canvas.colour(Theme.TEXT, shown).box(WIDTH - 30, 4);
      canvas.text("hud.mouse-flight", left + 15, under + 22);
    }
  }

  private static void line(Canvas canvas, Action action, String label, float left, float y) {
    canvas.align(Align.RIGHT).box(KEYS_WIDTH, 1).binding(action, left + 8 + KEYS_WIDTH, y);
    canvas.align(Align.LEFT).box(WIDTH - KEYS_WIDTH - 30, 1).text(label, left + 20 + KEYS_WIDTH, y);
  }

  private static boolean matters(ControlList.Row row, Readings readings) {
    if (!readings.flying) {
      return row.group() == ControlList.Group.BODY || row.name().equals("board");
    }
    return switch (row.name()) {
      case "", "pitch", "roll", "throttle", "next-camera" -> true;
      case "yaw" -> !readings.isArcade();
      case "brakes", "board" -> readings.onGround;
      case "recover", "autopilot" -> !readings.onGround;
      case "spoilers" -> readings.sailplane && !readings.onGround;
      default -> false;
    };
  }
}
