package fulmar.systems.present;

import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;

/** The colours that carry a meaning on the HUD and the map, as {@code 0xRRGGBBAA}. */
public enum Palette {
  /** The {@link Theme}'s own. */
  USUAL(Theme.ACCENT, Theme.CAUTION, Theme.DANGER, 0xFFB020FF, 0xF05CC8FF),

  /** Colours that differ in lightness, and in blue against yellow, as all but a few eyes see. */
  SAFE(0x52B4FFFF, 0xFFEE58FF, 0xC43E00FF, 0xFFEE58FF, 0x4D94FFFF);

  private final int good;
  private final int caution;
  private final int danger;
  private final int goal;
  private final int waypoint;

  Palette(int good, int caution, int danger, int goal, int waypoint) {
    this.good = good;
    this.caution = caution;
    this.danger = danger;
    this.goal = goal;
    this.waypoint = waypoint;
  }

  /** The palette that is set now. */
  public static Palette of(Settings settings) {
    return settings.get(GameSettings.SAFE_COLOURS) ? SAFE : USUAL;
  }

  /** What is on, or is going well. */
  public int good() {
    return good;
  }

  /** What needs attention. */
  public int caution() {
    return caution;
  }

  /** What needs action now. White text reads on it. */
  public int danger() {
    return danger;
  }

  /** Where a mission leads. */
  public int goal() {
    return goal;
  }

  /** Where the player chose to go. */
  public int waypoint() {
    return waypoint;
  }

  /** Turns one of the usual palette's colours into this one's. Any other stays as it is. */
  public int adapt(int rgba) {
    if (rgba == USUAL.good) {
      return good;
    } else if (rgba == USUAL.caution) {
      return caution;
    } else if (rgba == USUAL.danger) {
      return danger;
    }
    return rgba == USUAL.goal ? goal : rgba == USUAL.waypoint ? waypoint : rgba;
  }
}
