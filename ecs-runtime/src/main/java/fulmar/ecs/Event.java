package fulmar.ecs;

/**
 * A kind of message, with fields as a component has. Send one with {@link Editor#send}, and read
 * them as rows with {@link Selection#events}. Each reader has its own cursor and misses none.
 */
public final class Event extends Schema {
  private Event(String name) {
    super(name);
  }

  /** A new kind of event. By convention the name is {@code mod:name}. */
  public static Event named(String name) {
    return new Event(name);
  }

  /** Makes this presentation: {@link Phase#PRESENT} systems may send it, and only they read it. */
  public Event presentation() {
    markPresentation();
    return this;
  }
}
