package fulmar.systems.photo;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Session;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Theme;

/** The system that wipes the HUD away in photo mode, and draws the grid, the panel and its news. */
final class Viewfinder implements Body {
  /** Real seconds for which a picture's file is told, and the way back to a hidden panel. */
  private static final float NEWS_SECONDS = 7;

  private static final float REMINDER_SECONDS = 3;
  private static final float NEWS_WIDTH = 760;

  private final Canvas canvas;
  private final Input input;
  private final Session session;
  private final Sounds sounds;
  private final Lens lens;
  private final Shutter shutter;
  private final PhotoPanel panel;
  private Shutter.State told = Shutter.State.IDLE;
  private float newsLeft;
  private boolean hidden;
  private float reminderLeft;

  Viewfinder(Access access) {
    canvas = access.writesResource(Canvas.class);
    input = access.writesResource(Input.class);
    session = access.resource(Session.class);
    sounds = access.writesResource(Sounds.class);
    lens = access.writesResource(Lens.class);
    shutter = access.writesResource(Shutter.class);
    panel = new PhotoPanel(canvas, input, lens);
  }

  @Override
  public void run(Rows rows) {
    float seconds = session.frameSeconds();
    if (input.isActive(PhotoActions.FRAMING)) {
      canvas.clear();
      frame(seconds);
    } else {
      hidden = false;
    }
    newsLeft = shutter.state() == told ? newsLeft - seconds : NEWS_SECONDS;
    told = shutter.state();
    if (newsLeft > 0) {
      news();
    }
  }

  private void frame(float seconds) {
    boolean called = hidden && input.pointer().clickedIn(0, 0, canvas.width(), canvas.height());
    if (input.pressedThisFrame(PhotoActions.PANEL) || called) {
      hidden = !hidden;
      reminderLeft = REMINDER_SECONDS;
    }
    if (input.pressedThisFrame(PhotoActions.SHOOT) && shutter.release()) {
      sounds.play(Sound.SHUTTER);
    }
    if (lens.grid) {
      grid();
    }
    reminderLeft -= seconds;
    if (!hidden) {
      panel.show(seconds, !called);
    } else if (reminderLeft > 0) {
      canvas.at(Anchor.BOTTOM).align(Align.CENTRE).size(20).plate(Theme.GLASS);
      canvas.text("photo.show-panel", 0, -Theme.MARGIN - 22);
    }
  }

  private void grid() {
    canvas.at(Anchor.TOP_LEFT);
    thirds(0x06101A50, 3.5f);
    thirds(0xFFFFFFB0, 1.5f);
  }

  private void thirds(int rgba, float stroke) {
    for (int third = 1; third <= 2; third++) {
      float x = third * canvas.width() / 3;
      float y = third * canvas.height() / 3;
      canvas.colour(rgba).line(x, 0, x, canvas.height(), stroke);
      canvas.line(0, y, canvas.width(), y, stroke);
    }
  }

  private void news() {
    boolean failed = told == Shutter.State.FAILED;
    boolean done = failed || told == Shutter.State.SAVED;
    float left = -Overlay.side(canvas);
    float top = Theme.MARGIN;
    canvas.at(Anchor.TOP).colour(Theme.CARD);
    canvas.rectangle(left, top, done ? NEWS_WIDTH : 340, done ? 120 : 60, Theme.RADIUS);
    canvas.colour(failed ? Theme.CAUTION : Theme.ACCENT);
    canvas.icon(failed ? Icon.WARNING : done ? Icon.TICK : Icon.CAMERA, left + 34, top + 30, 26);
    canvas.colour(Theme.TEXT).bold(true).size(22).box((done ? NEWS_WIDTH : 340) - 80, 1);
    canvas.text(
        failed ? "photo.failed" : done ? "photo.saved" : "photo.saving", left + 60, top + 30);
    if (done) {
      canvas.colour(Theme.LABEL).bold(false).size(18).box(NEWS_WIDTH - 80, 2);
      canvas.literal(shutter.detail(), left + 60, top + 65);
    }
  }
}
