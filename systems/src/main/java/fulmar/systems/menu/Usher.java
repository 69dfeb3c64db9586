package fulmar.systems.menu;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Session;
import fulmar.systems.present.Sounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The system that follows the stack of screens: it hands over the input, and shows the top one. */
final class Usher implements Body {
  private record Page(String id, Screen screen, Focus focus) {}

  private final Screens screens;
  private final Input input;
  private final Session session;
  private final Canvas canvas;
  private final Sounds sounds;
  private final Widgets widgets;
  private final Map<String, Page> pages = new HashMap<>();
  private final List<Page> open = new ArrayList<>();

  /** Whether the top screen came up as the last frame ended, and has yet to be laid out. */
  private boolean unseen;

  Usher(Access access) {
    screens = access.writesResource(Screens.class);
    input = access.writesResource(Input.class);
    session = access.writesResource(Session.class);
    canvas = access.writesResource(Canvas.class);
    sounds = access.writesResource(Sounds.class);
    widgets = new Widgets(canvas, input, screens, sounds);
    screens
        .makers()
        .forEach((id, setUp) -> pages.put(id, new Page(id, setUp.apply(access), new Focus())));
  }

  @Override
  public void run(Rows rows) {
    // Others pause the session too, as when a gamepad is unplugged.
    boolean pausing = open.isEmpty() && (session.paused() || pausePressed());
    if (pausing && !screens.anyOpen() && screens.has(Screens.PAUSE)) {
      screens.open(Screens.PAUSE);
      sounds.play(Sound.MENU_SELECT);
    } else if (!open.isEmpty() && open.getFirst().screen.holdsTime() && resumePressed()) {
      screens.closeAll();
      sounds.play(Sound.MENU_BACK);
    }
    boolean fresh = follow();
    if (open.isEmpty()) {
      return;
    }
    if (open.getFirst().screen.holdsTime()) {
      session.setPaused(true);
    } else if (session.paused()) {
      session.setPaused(false);
    }
    if (unseen && !fresh) {
      show(false);
    }
    show(!fresh);
    // The next screen waits for the next frame, in which the camera and the scene are its own.
    unseen = follow();
  }

  private boolean pausePressed() {
    return input.pressedThisFrame(MenuActions.PAUSE);
  }

  /** On a keyboard the same key is Back, which leaves one screen at a time. */
  private boolean resumePressed() {
    return input.pressedBehindMenu(MenuActions.PAUSE)
        && !input.pressedThisFrame(MenuActions.BACK)
        && !input.held(MenuActions.BACK);
  }

  /** A screen that has just come up is drawn without the press that brought it. */
  private void show(boolean listening) {
    Page top = open.getLast();
    canvas.clear();
    widgets.begin(top.focus, session.frameSeconds(), listening);
    top.screen.show(widgets);
    widgets.end();
  }

  /** Makes the open pages match the stack, and returns whether they differed. */
  private boolean follow() {
    List<String> stack = screens.stack();
    int same = 0;
    while (same < Math.min(open.size(), stack.size())
        && open.get(same).id.equals(stack.get(same))) {
      same++;
    }
    if (same == open.size() && same == stack.size()) {
      return false;
    }
    // First, so that a screen can ask something of the aircraft as it closes.
    input.setActive(InputContext.MENU, !stack.isEmpty());
    while (open.size() > same) {
      open.removeLast().screen.closed();
    }
    while (open.size() < stack.size()) {
      Page page = Objects.requireNonNull(pages.get(stack.get(open.size())));
      open.add(page);
      page.focus.reset();
      page.screen.opened();
    }
    session.setPaused(!open.isEmpty() && open.getFirst().screen.holdsTime());
    return true;
  }
}
