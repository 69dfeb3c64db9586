package fulmar.systems.present;

import fulmar.ecs.World;
import java.util.ArrayDeque;
import java.util.function.Consumer;

/**
 * The resource by which presentation tells the loop to hold or change the simulation, or to end.
 */
public final class Session {
  private final ArrayDeque<Consumer<World>> changes = new ArrayDeque<>();
  private boolean paused;
  private boolean frozen;
  private boolean quitting;
  private float frameSeconds;

  /** Starts running. */
  public Session() {}

  /** Whether ticks are held. Presentation goes on. */
  public boolean paused() {
    return paused;
  }

  /** Holds the ticks, or lets them run again. */
  public void setPaused(boolean paused) {
    this.paused = paused;
  }

  /**
   * The length of this frame as the player feels it. A PRESENT system's own is simulated time,
   * which a pause stops and a replay stretches.
   */
  public float frameSeconds() {
    return frameSeconds;
  }

  /** Sets {@link #frameSeconds}. The loop does so before each presentation. */
  public void setFrameSeconds(float seconds) {
    frameSeconds = seconds;
  }

  /** Whether ticks are held for a photograph: as in a pause, but with no menu. */
  public boolean frozen() {
    return frozen;
  }

  /** Freezes the moment, or lets it go. */
  public void setFrozen(boolean frozen) {
    this.frozen = frozen;
  }

  /**
   * Has the world changed before the next frame, between two ticks, as a menu does to begin a
   * flight. The recording ends there, and another begins.
   */
  public void change(Consumer<World> change) {
    changes.add(change);
  }

  /** Whether a {@link #change} waits. */
  public boolean changing() {
    return !changes.isEmpty();
  }

  /** Makes the changes that wait. The loop does so. */
  public void applyChanges(World world) {
    while (!changes.isEmpty()) {
      changes.remove().accept(world);
    }
  }

  /** Whether the player has asked to leave the game. */
  public boolean quitting() {
    return quitting;
  }

  /** Ends the game after this frame. */
  public void quit() {
    quitting = true;
  }
}
