package fulmar.systems.saves.internal;

import java.util.ArrayDeque;
import java.util.List;

/** The resource across which the game and the keeper of its files talk, on the frame's thread. */
public final class Desk {
  /** What the player has asked for, and the keeper has not yet taken. */
  public final ArrayDeque<Request> requests = new ArrayDeque<>();

  /** Every profile. */
  public List<Card> cards = List.of();

  /** The id of the one that is played. */
  public String current = "";

  /** Whether a request is being carried out. */
  public boolean busy;

  /** Whether a save should be made now, if anything has changed. */
  public boolean saveWanted;

  /** A count that rises when a save is asked for or begun. */
  public int saves;

  /** Whether the last one failed, or none can be made. */
  public boolean failing;

  /** Whether no profile is open, nor ever will be. */
  public boolean absent;

  /** Brings the profile up to the last frame that was flown. */
  public Runnable catchUp = () -> {};

  /** Starts with no profiles. */
  public Desk() {}
}
