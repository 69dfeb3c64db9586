package fulmar.systems.present;

import java.util.List;

/** A group of sounds with a volume of its own in the settings. */
public enum SoundChannel {
  /** Engines and propellers. */
  ENGINES,
  /** Wind, tyres, water, warnings, chimes and crashes. */
  EFFECTS,
  /** Wildlife, surf and weather. */
  AMBIENCE,
  /** Music. */
  MUSIC,
  /** Menus. */
  MENU;

  /** Every channel, in order. */
  public static final List<SoundChannel> ALL = List.of(values());

  /** Whether it is of the world, and so sinks in a pause and slows with a replay. */
  public boolean worldly() {
    return this != MUSIC && this != MENU;
  }
}
