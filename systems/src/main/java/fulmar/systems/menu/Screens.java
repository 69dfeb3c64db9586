package fulmar.systems.menu;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The resource that lists every {@link Screen} and holds the stack of those that are open. While
 * any is, it has the player's input and the HUD is hidden.
 *
 * {@snippet :
 * Screens.of(app).register("airshow:programme", access -> {
 *   var programme = access.writesResource(Programme.class);
 *   return ui -> {
 *     ui.page("airshow.programme");
 *     ui.column(ui.left(), ui.top(), 600, ui.height());
 *     if (ui.button("airshow.shuffle")) {
 *       programme.shuffle();
 *     }
 *   };
 * });
 * }
 */
public final class Screens {
  /** The first screen, over the live world. */
  public static final String TITLE = "fulmar:title";

  /** What opens whenever the session is paused. */
  public static final String PAUSE = "fulmar:pause";

  /** The choice of aircraft, field, time and weather. */
  public static final String FREE_FLIGHT = "fulmar:free-flight";

  /** The aircraft on a turntable. */
  public static final String HANGAR = "fulmar:hangar";

  /** The flights that a field offers for pay. */
  public static final String JOBS = "fulmar:jobs";

  /** The story and the side missions. */
  public static final String MISSIONS = "fulmar:missions";

  /** What comes before a mission. */
  public static final String BRIEFING = "fulmar:briefing";

  /** What comes after one. */
  public static final String RESULTS = "fulmar:results";

  /** What comes after the story. */
  public static final String ENDING = "fulmar:ending";

  /** The chart. */
  public static final String MAP = "fulmar:map";

  /** The last landing, or the crash. */
  public static final String REPORT = "fulmar:report";

  /** The settings. */
  public static final String SETTINGS = "fulmar:settings";

  /** The controls that each action is bound to. */
  public static final String BINDINGS = "fulmar:bindings";

  /** The players' profiles. */
  public static final String PROFILES = "fulmar:profiles";

  /** A publisher's store. A default build has none. */
  public static final String STORE = "fulmar:store";

  /** Who made what. */
  public static final String CREDITS = "fulmar:credits";

  private final Map<String, Function<Access, Screen>> makers = new LinkedHashMap<>();
  private final List<String> stack = new ArrayList<>();

  private Screens() {}

  /** The application's screens. */
  public static Screens of(App app) {
    return app.resource(Screens.class, Screens::new);
  }

  /**
   * Adds a screen, or replaces the one with this id, while a plugin is built.
   *
   * @param setUp runs once at the start, like that of a PRESENT system
   */
  public void register(String id, Function<Access, Screen> setUp) {
    makers.put(id, setUp);
  }

  /** Whether a screen is registered. */
  public boolean has(String id) {
    return makers.containsKey(id);
  }

  /**
   * Puts a screen on top. If it is open already, those above it close.
   *
   * @throws IllegalArgumentException if it is not registered
   */
  public void open(String id) {
    if (!has(id)) {
      throw new IllegalArgumentException(
          "There is no screen '" + id + "'. These are registered: " + makers.keySet());
    }
    if (!stack.contains(id)) {
      stack.add(id);
    }
    while (!stack.getLast().equals(id)) {
      stack.removeLast();
    }
  }

  /** Closes the screen on top. */
  public void back() {
    if (!stack.isEmpty()) {
      stack.removeLast();
    }
  }

  /** Closes every screen, and so returns to play. */
  public void closeAll() {
    stack.clear();
  }

  /** Whether any screen is open. */
  public boolean anyOpen() {
    return !stack.isEmpty();
  }

  /** Whether a screen is open, on top or under others. */
  public boolean isOpen(String id) {
    return stack.contains(id);
  }

  /** Whether a screen is the one that is seen. */
  public boolean isOnTop(String id) {
    return !stack.isEmpty() && stack.getLast().equals(id);
  }

  Map<String, Function<Access, Screen>> makers() {
    return Collections.unmodifiableMap(makers);
  }

  List<String> stack() {
    return stack;
  }
}
