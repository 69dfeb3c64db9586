package fulmar.game.record;

import fulmar.ecs.World;
import fulmar.systems.camera.CameraActions;
import fulmar.systems.ghost.PoseTrack;
import fulmar.systems.present.Action;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Pointer;
import fulmar.systems.present.Theme;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.walker.WalkingActions;
import java.util.Arrays;
import java.util.List;

/**
 * A replay's timeline and buttons. It tells what the player asks of them in this frame, with the
 * pointer or by their actions.
 */
final class ReplayBar {
  private static final float WIDEST = 1160;
  private static final float HEIGHT = 164;
  private static final float PADDING = 24;

  /** From the HUD's edges to the bar: room for the speed and the altitude. */
  private static final float CORNER = 190;

  // From the bar's top.
  private static final float PROFILE_TOP = 46;
  private static final float TRACK = 92;
  private static final float BUTTONS_TOP = 112;

  private static final float BUTTON_HEIGHT = 40;
  private static final int COLUMNS = 110;

  /** Metres that the profile's height stands for at least, so that level flight looks level. */
  private static final double LEAST_RELIEF = 60;

  /** It fades after so many seconds of playing untouched. */
  private static final float AWAKE_SECONDS = 5;

  private static final float FADE_SECONDS = 0.4f;

  private enum Button {
    HOLD,
    SKIP,
    WIND,
    PACE,
    CAMERA,
    LEAVE;

    static final List<Button> ALL = List.of(values());
  }

  private final Canvas canvas;
  private final Input input;
  private final Pointer pointer;
  private final int ticks;
  private final double tickSeconds;

  /** The flight's altitude along the timeline, from 0 to 1. */
  private final float[] profile = new float[COLUMNS];

  private float awake = AWAKE_SECONDS;

  ReplayBar(World world, Recording recording) {
    canvas = world.resource(Canvas.class);
    input = world.resource(Input.class);
    pointer = input.pointer();
    ticks = Math.max(1, recording.ticks);
    tickSeconds = world.tickSeconds();
    var moment = new PoseTrack.Moment();
    double[] heights = new double[COLUMNS];
    Arrays.setAll(
        heights,
        i -> recording.poses.at((i + 0.5) / COLUMNS * ticks * tickSeconds, moment).position.y);
    double lowest = Arrays.stream(heights).min().orElse(0);
    double relief = Math.max(LEAST_RELIEF, Arrays.stream(heights).max().orElse(0) - lowest);
    for (int i = 0; i < COLUMNS; i++) {
      profile[i] = (float) ((heights[i] - lowest) / relief);
    }
  }

  /** One gets out of a replay as out of an aircraft. */
  boolean leaving() {
    return asks(ReplayActions.WATCH, Button.LEAVE) || input.pressedThisFrame(WalkingActions.BOARD);
  }

  boolean holding() {
    return asks(ReplayActions.HOLD, Button.HOLD);
  }

  /** -1, 0 or 1. */
  int skipping() {
    return way(ReplayActions.SEEK, Button.SKIP);
  }

  /** -1, 0 or 1. */
  int pacing() {
    return way(ReplayActions.PACE, Button.PACE);
  }

  /** The share of the timeline at which the pointer holds it, or -1. */
  double pointed() {
    float top = top() + PROFILE_TOP - 6;
    boolean held = pointer.heldFrom(left() - 14, top, length() + 28, BUTTONS_TOP - PROFILE_TOP);
    return held && !Float.isNaN(pointer.x())
        ? Math.clamp((pointer.x() - left()) / length(), 0, 1)
        : -1;
  }

  private boolean asks(Action action, Button button) {
    boolean asked =
        input.pressedThisFrame(action)
            || pointer.clickedIn(left(button), top() + BUTTONS_TOP, pitch(), BUTTON_HEIGHT);
    awake = asked ? AWAKE_SECONDS : awake;
    return asked;
  }

  /** A click on a button's left half is the negative way. */
  private int way(Action action, Button button) {
    if (!asks(action, button)) {
      return 0;
    }
    float way =
        input.pressedThisFrame(action)
            ? input.lastPress(action)
            : pointer.x() - left(button) - pitch() / 2;
    return way < 0 ? -1 : 1;
  }

  /**
   * Draws it.
   *
   * @param place the tick that the handle is at
   * @param shown the tick that the picture has got to
   */
  void draw(String title, double place, int shown, double pace, boolean held, float seconds) {
    if (pointer.heldFrom(left() - PADDING, top(), length() + 2 * PADDING, HEIGHT)) {
      pointer.capture();
    }
    if (asks(CameraActions.NEXT, Button.CAMERA) && !input.pressedThisFrame(CameraActions.NEXT)) {
      input.tap(CameraActions.NEXT);
    }
    boolean touched = held || pointer.moved() || pointer.down() || input.held(ReplayActions.SCRUB);
    awake = touched ? AWAKE_SECONDS : awake - seconds;
    float opacity = Math.clamp(awake / FADE_SECONDS, 0, 1);
    canvas.at(Anchor.TOP_LEFT).colour(Theme.CARD, 0.92f * opacity);
    canvas.rectangle(left() - PADDING, top(), length() + 2 * PADDING, HEIGHT, 22);
    // The title stays, so that a replay is never taken for the flight.
    canvas.plate(opacity < 0.5f ? Theme.GLASS : 0).colour(Theme.ACCENT).bold(true).size(18);
    canvas.box(length() / 2, 1).text(title, left(), top() + 26);
    if (opacity > 0) {
      canvas.plate(0).colour(Theme.TEXT, opacity).align(Align.RIGHT);
      addTime(place);
      addTime(ticks);
      canvas.text("replay.time", left() + length(), top() + 26);
      timeline((float) place / ticks, (float) shown / ticks, opacity);
      buttons(pace, held, opacity);
    }
  }

  private void addTime(double tick) {
    int seconds = (int) (tick * tickSeconds);
    canvas.arg(Math.floorDiv(seconds, 60)).arg(seconds % 60);
  }

  private void timeline(float place, float shown, float opacity) {
    float y = top() + TRACK;
    float each = length() / COLUMNS;
    for (int i = 0; i < COLUMNS; i++) {
      float height = 3 + (TRACK - PROFILE_TOP - 9) * profile[i];
      boolean passed = i + 0.5f < shown * COLUMNS;
      canvas.colour(passed ? Theme.ACCENT : Theme.TRACK, (passed ? 0.6f : 1) * opacity);
      canvas.rectangle(left() + i * each, y - 6 - height, each - 2.5f, height, 1.5f);
    }
    canvas.colour(Theme.TRACK, opacity).rectangle(left(), y - 2.5f, length(), 5, 2.5f);
    canvas.colour(Theme.ACCENT, opacity).rectangle(left(), y - 2.5f, length() * shown, 5, 2.5f);
    float x = left() + length() * place;
    canvas.colour(Theme.TEXT, opacity).line(x, top() + PROFILE_TOP, x, y, 2);
    canvas.arc(x, y, 0, 18, 0, 0);
  }

  private void buttons(double pace, boolean held, float opacity) {
    float top = top() + BUTTONS_TOP;
    canvas.bold(false).size(18).align(Align.CENTRE).box(pitch() - 12, 1);
    for (int i = 0; i < Button.ALL.size(); i++) {
      Button button = Button.ALL.get(i);
      if (button != Button.WIND && pointer.isIn(left(button), top, pitch(), BUTTON_HEIGHT)) {
        canvas
            .colour(Theme.TRACK, opacity)
            .rectangle(left(button), top, pitch(), BUTTON_HEIGHT, 10);
      }
      String key =
          switch (button) {
            case HOLD -> held ? "replay.play" : "replay.hold";
            case SKIP -> "replay.skip";
            case WIND -> "replay.wind";
            case PACE -> "replay.pace";
            case CAMERA -> "replay.camera";
            case LEAVE -> "replay.leave";
          };
      canvas.colour(Theme.TEXT, opacity).arg(100 * pace);
      canvas.text(key, left(button) + pitch() / 2, top + BUTTON_HEIGHT / 2);
    }
  }

  private float length() {
    return Math.min(WIDEST, 2 * (Overlay.side(canvas) - CORNER)) - 2 * PADDING;
  }

  private float left() {
    return (canvas.width() - length()) / 2;
  }

  private float left(Button button) {
    return left() + Button.ALL.indexOf(button) * pitch();
  }

  private float pitch() {
    return length() / Button.ALL.size();
  }

  private float top() {
    return canvas.height() - Theme.MARGIN - HEIGHT;
  }
}
