package fulmar.systems.saves.internal;

import fulmar.systems.progress.Career;

/**
 * A profile in the list.
 *
 * @param id the name of its folder
 * @param career a newcomer's, if it could not be read
 */
public record Card(String id, Career career, State state) {
  /** Whether it can be played and saved. */
  public enum State {
    READY,
    /** Another running copy of the game has it. */
    IN_USE,
    /** A newer version saved it. */
    NEWER,
    /** Its file cannot be opened. */
    UNREADABLE
  }
}
