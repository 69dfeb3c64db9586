package fulmar.game.input;

import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;
import org.lwjgl.sdl.SDLGamepad;

/**
 * One open gamepad: its buttons, and its axes after their dead zones. Curves are for whoever reads
 * an action.
 */
final class Gamepad implements AutoCloseable {
  /** Worn sticks rest this far from the centre, as a share of their travel. */
  private static final float STICK_DEAD_ZONE = 0.14f;

  private static final float TRIGGER_DEAD_ZONE = 0.06f;

  /**
   * An axis is believed once it has moved this far. Within both dead zones, so there is no step.
   */
  private static final float WAKING_TRAVEL = 0.05f;

  final int id;
  final Prompts.Device family;

  private final long handle;
  private final boolean[] buttons = new boolean[SDLGamepad.SDL_GAMEPAD_BUTTON_COUNT];
  private final float[] axes = new float[SDLGamepad.SDL_GAMEPAD_AXIS_COUNT];
  private final float[] firstReadings = new float[axes.length];
  private final boolean[] awake = new boolean[axes.length];

  Gamepad(int id, long handle) {
    this.id = id;
    this.handle = handle;
    family = familyOf(SDLGamepad.SDL_GetGamepadType(handle));
    SDLGamepad.SDL_UpdateGamepads();
    for (int axis = 0; axis < axes.length; axis++) {
      firstReadings[axis] = share(SDLGamepad.SDL_GetGamepadAxis(handle, axis));
    }
  }

  void press(int button, boolean down) {
    if (button >= 0 && button < buttons.length) {
      buttons[button] = down;
    }
  }

  /** Takes a reading, and returns the share of its travel by which the axis is now deflected. */
  float move(int axis, short reading) {
    if (axis < 0 || axis >= axes.length) {
      return 0;
    }
    // Some devices report an extreme on every axis until it is first touched.
    awake[axis] |= Math.abs(share(reading) - firstReadings[axis]) > WAKING_TRAVEL;
    axes[axis] = awake[axis] ? share(reading) : 0;
    return Math.abs(axes[axis]);
  }

  boolean isDown(PadButton button) {
    return buttons[code(button)];
  }

  float value(PadAxis axis) {
    return switch (axis) {
      case LEFT_X -> stick(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY);
      case LEFT_Y -> stick(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX);
      case RIGHT_X -> stick(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY);
      case RIGHT_Y -> stick(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX);
      case LEFT_TRIGGER -> trigger(SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER);
      case RIGHT_TRIGGER -> trigger(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER);
    };
  }

  @Override
  public void close() {
    SDLGamepad.SDL_CloseGamepad(handle);
  }

  /** The dead zone acts on the stick's distance from centre, keeping its direction. */
  private float stick(int axis, int across) {
    float radius = (float) Math.sqrt(axes[axis] * axes[axis] + axes[across] * axes[across]);
    float travel = beyond(STICK_DEAD_ZONE, radius);
    if (travel == 0) {
      return 0;
    }
    return travel * axes[axis] / Math.min(radius, 1);
  }

  private float trigger(int axis) {
    return beyond(TRIGGER_DEAD_ZONE, axes[axis]);
  }

  private static float beyond(float deadZone, float travel) {
    return Math.clamp((travel - deadZone) / (1 - deadZone), 0, 1);
  }

  private static float share(short reading) {
    return Math.max(-1, reading / (float) Short.MAX_VALUE);
  }

  private static int code(PadButton button) {
    return switch (button) {
      case SOUTH -> SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
      case EAST -> SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;
      case WEST -> SDLGamepad.SDL_GAMEPAD_BUTTON_WEST;
      case NORTH -> SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH;
      case BACK -> SDLGamepad.SDL_GAMEPAD_BUTTON_BACK;
      case START -> SDLGamepad.SDL_GAMEPAD_BUTTON_START;
      case LEFT_STICK -> SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_STICK;
      case RIGHT_STICK -> SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_STICK;
      case LEFT_SHOULDER -> SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER;
      case RIGHT_SHOULDER -> SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER;
      case DPAD_UP -> SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP;
      case DPAD_DOWN -> SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN;
      case DPAD_LEFT -> SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT;
      case DPAD_RIGHT -> SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
    };
  }

  private static Prompts.Device familyOf(int type) {
    return switch (type) {
      case SDLGamepad.SDL_GAMEPAD_TYPE_PS3,
          SDLGamepad.SDL_GAMEPAD_TYPE_PS4,
          SDLGamepad.SDL_GAMEPAD_TYPE_PS5 ->
          Prompts.Device.PLAYSTATION;
      case SDLGamepad.SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_PRO,
          SDLGamepad.SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_JOYCON_LEFT,
          SDLGamepad.SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT,
          SDLGamepad.SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_JOYCON_PAIR ->
          Prompts.Device.NINTENDO;
      default -> Prompts.Device.XBOX;
    };
  }
}
