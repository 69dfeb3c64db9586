package fulmar.systems.present;

/** The resource by which presentation tells the loop to hold the simulation, or to end. */
public final class Session {
  private boolean paused;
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

  /** Whether the player has asked to leave the game. */
  public boolean quitting() {
    return quitting;
  }

  /** Ends the game after this frame. */
  public void quit() {
    quitting = true;
  }
}
