package fulmar.systems.saves.internal;

/** What the player asks to be done to the profiles. */
public sealed interface Request {
  /** Look at the disk again. */
  record Refresh() implements Request {}

  /** Make a profile, and play as it. */
  record Create(String name) implements Request {}

  /** Play as another. */
  record Switch(String id) implements Request {}

  /** Give one another name. */
  record Rename(String id, String name) implements Request {}

  /** Remove one. If it is the current one, another takes its place. */
  record Delete(String id) implements Request {}
}
