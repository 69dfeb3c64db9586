package fulmar.systems.photo;

/** The resource by which the game is asked for a picture without the UI, and answers. */
public final class Shutter {
  /** How the latest picture stands. */
  public enum State {
    /** None has been asked for. */
    IDLE,
    /** It is to be taken of this frame. */
    RELEASED,
    /** It has been taken, and is being written. */
    SAVING,
    /** It is in its file. */
    SAVED,
    /** It could not be written. */
    FAILED
  }

  private State state = State.IDLE;
  private String detail = "";

  Shutter() {}

  /** How the latest picture stands. */
  public State state() {
    return state;
  }

  /** The saved picture's file, or why it could not be written. */
  public String detail() {
    return detail;
  }

  /** Asks for a picture of this frame. Returns false while the last is still being written. */
  public boolean release() {
    boolean free = state != State.SAVING && state != State.RELEASED;
    state = free ? State.RELEASED : state;
    return free;
  }

  /** Says how far the picture has got. The game does so. */
  public void report(State now, String fileOrCause) {
    state = now;
    detail = fileOrCause;
  }
}
