package fulmar.systems.settings;

import fulmar.systems.settings.Setting.Choice;
import fulmar.systems.settings.Setting.Page;
import fulmar.systems.settings.Setting.Range;
import fulmar.systems.settings.Setting.Toggle;
import java.util.List;

/** The base game's settings. Ranges are percentages unless they say otherwise. */
public final class GameSettings {
  /** The code of the language. */
  public static final Choice LANGUAGE = choice("language", Page.GAME, "en", "en es zh");

  /** Knots and feet, or kilometres an hour and metres. */
  public static final Choice UNITS = choice("units", Page.GAME, "aviation", "aviation metric");

  /** Whether the HUD says what to do next. */
  public static final Toggle GUIDE = new Toggle("fulmar:guide", Page.GAME, true);

  /** How much of the HUD is drawn. */
  public static final Choice HUD = choice("hud", Page.GAME, "full", "full minimal off");

  /** Whether the HUD has a minimap. */
  public static final Toggle MINIMAP = new Toggle("fulmar:minimap", Page.GAME, true);

  /** A window, a borderless one over the desktop, or the display to itself. */
  public static final Choice DISPLAY_MODE =
      choice("display-mode", Page.DISPLAY, "windowed", "windowed borderless fullscreen");

  /** Whether frames wait for the display. */
  public static final Toggle VSYNC = new Toggle("fulmar:vsync", Page.DISPLAY, true);

  /** The most frames in a second. */
  public static final Choice FRAME_CAP =
      choice("frame-cap", Page.DISPLAY, "off", "30 60 90 120 144 165 240 360 off");

  /** The chase camera's degrees from the bottom of the picture to its top. Others follow it. */
  public static final Range FIELD_OF_VIEW =
      new Range("fulmar:field-of-view", Page.DISPLAY, 55, 40, 90, 5);

  /** The size of the HUD and the menus. */
  public static final Range UI_SCALE = new Range("fulmar:ui-scale", Page.DISPLAY, 100, 70, 125, 5);

  /** The renderer's preset. */
  public static final Choice QUALITY =
      choice("quality", Page.GRAPHICS, "high", "low medium high ultra");

  /** Samples in a pixel. */
  public static final Choice MSAA = choice("msaa", Page.GRAPHICS, "4", "1 2 4 8");

  /** The scene's size over the window's. */
  public static final Range RENDER_SCALE =
      new Range("fulmar:render-scale", Page.GRAPHICS, 100, 50, 200, 25);

  /** The loudness of everything. */
  public static final Range MASTER_VOLUME = volume("master", 80);

  /** The loudness of engines and propellers. */
  public static final Range ENGINE_VOLUME = volume("engine", 100);

  /** The loudness of wind, tyres, water, warnings and crashes. */
  public static final Range EFFECTS_VOLUME = volume("effects", 100);

  /** The loudness of wildlife, surf and weather. */
  public static final Range AMBIENCE_VOLUME = volume("ambience", 100);

  /** The loudness of music. */
  public static final Range MUSIC_VOLUME = volume("music", 60);

  /** The loudness of menus. */
  public static final Range MENU_VOLUME = volume("menu", 80);

  /** Whether sounds are also written on the screen. */
  public static final Toggle SUBTITLES = new Toggle("fulmar:subtitles", Page.SOUND, false);

  /** Whether the mouse moves the yoke. */
  public static final Toggle MOUSE_FLIGHT = new Toggle("fulmar:mouse-flight", Page.CONTROLS, false);

  /** How far the mouse moves the yoke. */
  public static final Range MOUSE_SENSITIVITY =
      new Range("fulmar:mouse-sensitivity", Page.CONTROLS, 100, 25, 300, 25);

  /** Whether pushing forward raises the nose. */
  public static final Toggle INVERT_PITCH = new Toggle("fulmar:invert-pitch", Page.CONTROLS, false);

  /** The strength of a gamepad's rumble. */
  public static final Range RUMBLE = new Range("fulmar:rumble", Page.CONTROLS, 100, 0, 100, 10);

  /**
   * When the on-screen controls are shown: from a touch until another device is used, or as set.
   */
  public static final Choice TOUCH_CONTROLS =
      choice("touch-controls", Page.CONTROLS, "auto", "auto on off");

  /** Whether cameras never roll, shake or zoom. */
  public static final Toggle COMFORT_CAMERA =
      new Toggle("fulmar:comfort-camera", Page.COMFORT, false);

  /** Whether markers differ by more than red and green. */
  public static final Toggle SAFE_COLOURS = new Toggle("fulmar:safe-colours", Page.COMFORT, false);

  /** Whether lightning, strobes and warnings do not flash. */
  public static final Toggle NO_FLASHING = new Toggle("fulmar:no-flashing", Page.COMFORT, false);

  /** Whether braking and running last while a button is down, or from one press to the next. */
  public static final Choice HELD_ACTIONS =
      choice("held-actions", Page.COMFORT, "hold", "hold toggle");

  static final List<Setting> ALL =
      List.of(
          LANGUAGE,
          UNITS,
          GUIDE,
          HUD,
          MINIMAP,
          DISPLAY_MODE,
          VSYNC,
          FRAME_CAP,
          FIELD_OF_VIEW,
          UI_SCALE,
          QUALITY,
          MSAA,
          RENDER_SCALE,
          MASTER_VOLUME,
          ENGINE_VOLUME,
          EFFECTS_VOLUME,
          AMBIENCE_VOLUME,
          MUSIC_VOLUME,
          MENU_VOLUME,
          SUBTITLES,
          MOUSE_FLIGHT,
          MOUSE_SENSITIVITY,
          INVERT_PITCH,
          RUMBLE,
          TOUCH_CONTROLS,
          COMFORT_CAMERA,
          SAFE_COLOURS,
          NO_FLASHING,
          HELD_ACTIONS);

  private GameSettings() {}

  private static Choice choice(String name, Page page, String usual, String words) {
    return new Choice("fulmar:" + name, page, usual, List.of(words.split(" ", -1)));
  }

  private static Range volume(String channel, double usual) {
    return new Range("fulmar:" + channel + "-volume", Page.SOUND, usual, 0, 100, 5);
  }
}
