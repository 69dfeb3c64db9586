package fulmar.game.input;

import fulmar.systems.present.Action;
import fulmar.systems.present.Chord;
import fulmar.systems.present.Control;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One gamepad's buttons, and which of its controls are part of a chord. A control joins a chord
 * only as it goes down, and is then kept from its own action until it has been let go.
 */
final class Chords {
  /** A button that is held this long shows its chords, and is no tap. */
  private static final float TAP_SECONDS = 0.35f;

  /** A slow frame counts for no more, or a tap that spans two would be taken for a hold. */
  private static final float LONGEST_FRAME_SECONDS = 0.08f;

  /** An axis is down from this share of its travel. */
  private static final float AXIS_DOWN = 0.2f;

  private static final List<PadButton> BUTTONS = List.of(PadButton.values());

  /** Says which chords are bound now. */
  interface Book {
    /** Whether a button has a chord with this control, or with any if that is null. */
    boolean hasChord(PadButton held, @Nullable Control control);
  }

  private static final class Finger {
    boolean down;

    /** The button with which it makes a chord. */
    @Nullable PadButton with;

    /** Whether it had chords of its own when it went down. */
    boolean holds;

    boolean spent;
    boolean tapped;
    float seconds;
  }

  private final Finger[] fingers = new Finger[BUTTONS.size()];
  private final Map<Control, Finger> byControl = new HashMap<>();

  Chords() {
    Stream.of(PadAxis.values()).forEach(axis -> byControl.put(axis, new Finger()));
    BUTTONS.forEach(button -> byControl.put(button, new Finger()));
    Arrays.setAll(fingers, i -> finger(BUTTONS.get(i)));
  }

  void press(Control control, Book book) {
    Finger finger = finger(control);
    finger.down = true;
    finger.with = null;
    finger.spent = false;
    finger.seconds = 0;
    for (int i = 0; i < BUTTONS.size(); i++) {
      if (fingers[i].down && fingers[i].holds && book.hasChord(BUTTONS.get(i), control)) {
        finger.with = BUTTONS.get(i);
        fingers[i].spent = true;
      }
    }
    finger.holds =
        finger.with == null && control instanceof PadButton button && book.hasChord(button, null);
  }

  /** Returns whether that was a tap of a button with chords, which lasts until {@link #endTap}. */
  boolean release(Control control, Book book) {
    Finger finger = finger(control);
    finger.tapped =
        finger.holds
            && !finger.spent
            && finger.seconds < TAP_SECONDS
            && control instanceof PadButton button
            && book.hasChord(button, null);
    finger.down = false;
    finger.holds = false;
    finger.with = null;
    return finger.tapped;
  }

  void endTap(Control control) {
    finger(control).tapped = false;
  }

  /** Returns whether the axis has just left its rest. */
  boolean move(PadAxis axis, float place, Book book) {
    boolean down = Math.abs(place) >= AXIS_DOWN;
    if (down && !finger(axis).down) {
      press(axis, book);
      return true;
    } else if (!down && finger(axis).down) {
      release(axis, book);
    }
    return false;
  }

  /** Whether a control is part of a chord, and so not its own action's. */
  boolean isTaken(Control control) {
    return finger(control).with != null;
  }

  boolean isPlayed(Chord chord) {
    return finger(chord.control()).with == chord.held() && finger(chord.held()).down;
  }

  /** Whether a button works an action of its own. One that lasts cannot wait for the release. */
  boolean works(PadButton button, Action.Kind kind) {
    Finger finger = finger(button);
    if (kind == Action.Kind.BUTTON && (finger.holds || finger.tapped)) {
      return finger.tapped;
    }
    return finger.down && finger.with == null && !finger.spent;
  }

  /** Lets a frame pass, and returns a button that has been held for more than a tap. */
  @Nullable PadButton hold(float seconds) {
    PadButton held = null;
    for (int i = 0; i < BUTTONS.size(); i++) {
      // Whoever plays a chord at once has no need of the list.
      fingers[i].seconds +=
          fingers[i].down && !fingers[i].spent ? Math.min(seconds, LONGEST_FRAME_SECONDS) : 0;
      held = fingers[i].holds && fingers[i].seconds >= TAP_SECONDS ? BUTTONS.get(i) : held;
    }
    return held;
  }

  private Finger finger(Control control) {
    return Objects.requireNonNull(byControl.get(control));
  }
}
