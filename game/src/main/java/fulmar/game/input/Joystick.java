package fulmar.game.input;

import fulmar.systems.devices.internal.Stick;
import fulmar.systems.devices.internal.StickLayout;
import fulmar.systems.devices.internal.Sticks;
import fulmar.systems.present.Input;
import fulmar.systems.present.Response;
import fulmar.systems.present.StickControl;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.lwjgl.sdl.SDLJoystick;

/** One open flight stick, throttle or set of pedals. */
final class Joystick implements AutoCloseable {
  /** SDL's events number a device's parts in a byte. */
  private static final int MOST_PARTS = 256;

  /** A driver may report zeros until the device itself has first spoken. */
  private static final float SETTLING_SECONDS = 0.25f;

  final int id;
  final int number;
  final Axes axes;

  /** A control for each axis, so that an event allocates none. */
  final StickControl[] axisControls;

  /** Where each axis was when it last counted as moved on purpose; NaN before its first reading. */
  final float[] anchors;

  /** Where each axis was when a capture began; NaN until it moves in one. */
  final float[] origins;

  /** The seconds for which each reading is still where an axis rests, and no movement. */
  float settling = SETTLING_SECONDS;

  final boolean[] buttons = new boolean[MOST_PARTS];
  final int[] hats = new int[MOST_PARTS];

  /** Whether the player has worked it since it was plugged in. */
  boolean used;

  private final long handle;

  Joystick(int id, long handle, Sticks sticks, Input input) {
    this.id = id;
    this.handle = handle;
    SDLJoystick.SDL_UpdateJoysticks();
    int count = Math.clamp(SDLJoystick.SDL_GetNumJoystickAxes(handle), 0, MOST_PARTS);
    List<Float> rests =
        IntStream.range(0, count)
            .mapToObj(axis -> Axes.share(SDLJoystick.SDL_GetJoystickAxis(handle, axis)))
            .toList();
    Stick stick = identify(handle);
    int buttonCount = SDLJoystick.SDL_GetNumJoystickButtons(handle);
    boolean throttle =
        SDLJoystick.SDL_GetJoystickType(handle) == SDLJoystick.SDL_JOYSTICK_TYPE_THROTTLE;
    var role = StickLayout.Role.of(stick.name(), throttle, count, buttonCount);
    int hatCount = SDLJoystick.SDL_GetNumJoystickHats(handle);
    number = sticks.plug(stick, new StickLayout(role, rests, buttonCount, hatCount), input);
    axes = new Axes(count);
    axisControls = new StickControl[count];
    Arrays.setAll(axisControls, axis -> new StickControl(number, StickControl.Part.AXIS, axis + 1));
    anchors = new float[count];
    origins = new float[count];
    Arrays.fill(anchors, Float.NaN);
    Arrays.fill(origins, Float.NaN);
  }

  private static Stick identify(long handle) {
    HexFormat hex = HexFormat.of();
    return new Stick(
        Objects.requireNonNullElse(SDLJoystick.SDL_GetJoystickName(handle), "").strip(),
        hex.toHexDigits(SDLJoystick.SDL_GetJoystickVendor(handle))
            + ":"
            + hex.toHexDigits(SDLJoystick.SDL_GetJoystickProduct(handle)),
        Objects.requireNonNullElse(SDLJoystick.SDL_GetJoystickSerial(handle), ""),
        Objects.requireNonNullElse(SDLJoystick.SDL_GetJoystickPath(handle), ""));
  }

  /** As a device goes, SDL sends each axis back to its first place, which may be full throttle. */
  boolean isAttached() {
    return SDLJoystick.SDL_JoystickConnected(handle);
  }

  float read(StickControl control, Response response) {
    int index = control.number() - 1;
    if (control.part() == StickControl.Part.AXIS) {
      return response.of(axes.place(index));
    } else if (index >= MOST_PARTS) {
      return 0;
    }
    boolean down =
        control.part() == StickControl.Part.BUTTON
            ? buttons[index]
            : (hats[index] & bit(control.part())) != 0;
    return down ? 1 : 0;
  }

  /** A hat's direction as SDL has it, or 0 for another part. */
  static int bit(StickControl.Part part) {
    return switch (part) {
      case HAT_UP -> SDLJoystick.SDL_HAT_UP;
      case HAT_RIGHT -> SDLJoystick.SDL_HAT_RIGHT;
      case HAT_DOWN -> SDLJoystick.SDL_HAT_DOWN;
      case HAT_LEFT -> SDLJoystick.SDL_HAT_LEFT;
      case AXIS, BUTTON -> 0;
    };
  }

  @Override
  public void close() {
    SDLJoystick.SDL_CloseJoystick(handle);
  }
}
