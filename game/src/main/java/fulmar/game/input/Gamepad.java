package fulmar.game.input;

import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;
import fulmar.systems.present.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLGamepad;

/** One open gamepad: its buttons, its axes and its motors. */
final class Gamepad implements AutoCloseable {
  private static final List<PadButton> BUTTONS = List.of(PadButton.values());

  /** In SDL's order, in which a stick's two axes differ by their lowest bit. */
  private static final List<PadAxis> AXES = List.of(PadAxis.values());

  /** The motors stop by themselves after so long, should the game hang. */
  private static final int RUMBLE_MILLISECONDS = 400;

  /** A steady rumble is renewed this often. More often would flood a wireless link. */
  private static final float RENEWAL_SECONDS = 0.15f;

  /** The strengths that a motor is given, so that a slow swell is not a message in each frame. */
  private static final int RUMBLE_STEPS = 32;

  final int id;
  final Prompts.Device family;
  final Chords chords = new Chords();

  private final long handle;
  private final Axes axes = new Axes(AXES.size());
  private int heavy;
  private int light;
  private float sinceRumble;

  Gamepad(int id, long handle) {
    this.id = id;
    this.handle = handle;
    family = familyOf(SDLGamepad.SDL_GetGamepadType(handle));
    SDLGamepad.SDL_UpdateGamepads();
    for (int axis = 0; axis < AXES.size(); axis++) {
      axes.move(axis, SDLGamepad.SDL_GetGamepadAxis(handle, axis));
    }
  }

  /** SDL's button, or null for one that the game does not use. */
  static @Nullable PadButton button(int code) {
    for (int i = 0; i < BUTTONS.size(); i++) {
      if (code(BUTTONS.get(i)) == code) {
        return BUTTONS.get(i);
      }
    }
    return null;
  }

  /** Takes a reading, and returns the axis that it is of, if there is one. */
  @Nullable PadAxis move(int code, short reading) {
    return axes.move(code, reading) ? AXES.get(code) : null;
  }

  /** From -1 to 1; NaN until it has moved. */
  float place(PadAxis axis) {
    return axes.place(AXES.indexOf(axis));
  }

  /** A stick's dead zone acts on its distance from the centre, and so keeps its direction. */
  float value(PadAxis axis, Response response) {
    float place = place(axis);
    if (Float.isNaN(place)
        || axis == PadAxis.LEFT_TRIGGER
        || axis == PadAxis.RIGHT_TRIGGER
        || response.travel() != Response.Travel.CENTRED) {
      return response.of(place);
    }
    float across = axes.place(AXES.indexOf(axis) ^ 1);
    float radius =
        Float.isNaN(across) ? Math.abs(place) : (float) Math.sqrt(place * place + across * across);
    return radius == 0 ? 0 : response.of(radius) * place / Math.min(radius, 1);
  }

  /** Sets the motors, each from 0 to 1, after a frame of so many seconds. */
  void rumble(float heavyMotor, float lightMotor, float seconds) {
    int nextHeavy = Math.round(heavyMotor * RUMBLE_STEPS) * 0xFFFF / RUMBLE_STEPS;
    int nextLight = Math.round(lightMotor * RUMBLE_STEPS) * 0xFFFF / RUMBLE_STEPS;
    sinceRumble += seconds;
    if (nextHeavy != heavy
        || nextLight != light
        || (heavy + light > 0 && sinceRumble > RENEWAL_SECONDS)) {
      heavy = nextHeavy;
      light = nextLight;
      sinceRumble = 0;
      SDLGamepad.SDL_RumbleGamepad(handle, (short) heavy, (short) light, RUMBLE_MILLISECONDS);
    }
  }

  @Override
  public void close() {
    SDLGamepad.SDL_CloseGamepad(handle);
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
