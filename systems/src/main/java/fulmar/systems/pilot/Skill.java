package fulmar.systems.pilot;

/** How a {@link Pilot} works the controls. */
public enum Skill {
  /** With a stick, at once. */
  BOT,
  /** With on/off keys. It looks three times a second, and acts 250 ms later. */
  NOVICE,
  /** Not at all. */
  IDLE
}
