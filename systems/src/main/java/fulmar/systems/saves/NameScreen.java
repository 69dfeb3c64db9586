package fulmar.systems.saves;

import fulmar.ecs.Access;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Control;
import fulmar.systems.present.Input;
import fulmar.systems.present.Session;
import fulmar.systems.present.Theme;
import fulmar.systems.saves.internal.Desk;
import fulmar.systems.saves.internal.Request;
import java.util.List;

/** A profile's name, typed on a keyboard or picked letter by letter from one on the screen. */
final class NameScreen implements Screen {
  static final String ID = "fulmar:profile-name";

  private static final List<String> PLAIN =
      List.of("1234567890", "qwertyuiop", "asdfghjklñ", "zxcvbnm.-'");
  private static final List<String> ACCENTED =
      List.of("áéíóúüçßæø", "àèìòùâêîôû", "äëïöåãõ_!?", "@#&+=*()/,");

  private static final int KEYS_ACROSS = 10;
  private static final float WIDTH = 1000;
  private static final float HEIGHT = 560;
  private static final float FIELD_HEIGHT = 92;
  private static final float KEY_WIDTH = WIDTH / KEYS_ACROSS;
  private static final float KEY_HEIGHT = 80;
  private static final float GAP = 8;
  private static final float BLINK_SECONDS = 1.1f;
  private static final int FIELD = 0x050C14C0;

  private final Desk desk;
  private final Input input;
  private final Session session;
  private final Pick pick;
  private final NameField name = new NameField();
  private final StringBuilder letter = new StringBuilder(1);
  private boolean accents;

  /** Whether the next letter has the other case than a name's usually has there. */
  private boolean shifted;

  private boolean fresh;
  private float sinceChange;

  NameScreen(Access access, Pick pick) {
    this.pick = pick;
    desk = access.writesResource(Desk.class);
    input = access.writesResource(Input.class);
    session = access.resource(Session.class);
  }

  @Override
  public void opened() {
    name.set(pick.name);
    accents = false;
    shifted = false;
    fresh = true;
  }

  @Override
  public void show(Widgets ui) {
    ui.page(pick.id.isEmpty() ? "profiles.new" : "profiles.rename");
    // On a keyboard these actions' keys type their letters.
    if (input.inHand() != Control.Family.KEYBOARD) {
      ui.prompt("profiles.erase-hint");
      ui.prompt("profiles.space-hint");
      ui.prompt("profiles.shift-hint");
    }
    CharSequence typed = input.typing().take();
    name.type(typed);
    int length = name.text().length();
    // Enter may come in the frame of the last letter, before the focus has gone to Done.
    if (!typed.isEmpty() && ui.pressed(MenuActions.SELECT)) {
      ui.ignoreInput();
      if (name.count() > 0) {
        finish(ui);
      }
    }
    float left = ui.left() + (ui.width() - WIDTH + GAP) / 2;
    float top = ui.top() + 0.35f * (ui.height() - HEIGHT);
    letters(ui, left, top + FIELD_HEIGHT + 36);
    commands(ui, left, top + FIELD_HEIGHT + 36 + PLAIN.size() * KEY_HEIGHT + GAP);
    // Whoever types on a real keyboard ends with Enter.
    if (!typed.isEmpty()) {
      ui.takeFocus();
    }
    boolean changed = !typed.isEmpty() || length != name.text().length();
    sinceChange = changed ? 0 : (sinceChange + session.frameSeconds()) % BLINK_SECONDS;
    field(ui.canvas(), left, top);
    fresh = false;
  }

  private void field(Canvas canvas, float left, float top) {
    float width = WIDTH - GAP;
    float middle = top + FIELD_HEIGHT / 2;
    canvas.colour(FIELD).rectangle(left, top, width, FIELD_HEIGHT, 14);
    canvas.colour(Theme.ACCENT).outline(left, top, width, FIELD_HEIGHT, 14, 2);
    canvas.colour(Theme.LABEL, 0.7f).size(19).align(Align.RIGHT).box(90, 1);
    canvas
        .arg(name.count())
        .arg(NameField.LONGEST)
        .text("profiles.share", left + width - 24, middle);
    canvas.align(Align.LEFT).size(38).box(width - 150, 1);
    if (name.count() == 0) {
      canvas.colour(Theme.LABEL, 0.45f).text("profiles.name", left + 40, middle);
    }
    canvas.colour(Theme.TEXT).bold(true).caret(sinceChange < BLINK_SECONDS / 2);
    canvas.literal(name.text(), left + 30, middle);
  }

  private void letters(Widgets ui, float left, float top) {
    List<String> rows = accents ? ACCENTED : PLAIN;
    boolean capitals = name.isAtWordStart() != shifted;
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < KEYS_ACROSS; column++) {
        char small = rows.get(row).charAt(column);
        letter.setLength(0);
        letter.append(capitals ? Character.toUpperCase(small) : small);
        if (key(ui, left + column * KEY_WIDTH, top + row * KEY_HEIGHT, 1)) {
          name.type(letter);
          shifted = false;
        }
        if (fresh && row == 2 && column == 0) {
          ui.takeFocus();
        }
        ui.label().size(30).box(0, 1).align(Align.CENTRE).literal(letter, middle(ui), ui.middle());
      }
    }
  }

  private void commands(Widgets ui, float left, float top) {
    shifted ^= command(ui, "profiles.shift", left, top, true) || ui.pressed(MenuActions.PREVIOUS);
    String page = accents ? "profiles.letters" : "profiles.accents";
    accents ^= command(ui, page, left + 2 * KEY_WIDTH, top, true) || ui.pressed(MenuActions.NEXT);
    if (command(ui, "profiles.space", left + 4 * KEY_WIDTH, top, true)
        || ui.pressed(MenuActions.THIRD)) {
      name.type(" ");
    }
    if (command(ui, "profiles.erase", left + 6 * KEY_WIDTH, top, name.count() > 0)
        || ui.pressed(MenuActions.SECOND)) {
      name.erase();
    }
    if (command(ui, "profiles.done", left + 8 * KEY_WIDTH, top, name.count() > 0)) {
      finish(ui);
    }
  }

  private void finish(Widgets ui) {
    String typed = name.finished();
    desk.requests.add(
        pick.id.isEmpty() ? new Request.Create(typed) : new Request.Rename(pick.id, typed));
    ui.screens().back();
  }

  private static boolean command(Widgets ui, String key, float x, float y, boolean enabled) {
    boolean picked = key(ui, x, y, 2);
    ui.label()
        .colour(ui.focused() ? Theme.INK : Theme.TEXT, enabled ? 1 : 0.4f)
        .size(23)
        .align(Align.CENTRE)
        .text(key, middle(ui), ui.middle());
    return picked && enabled;
  }

  private static boolean key(Widgets ui, float x, float y, int keysWide) {
    return ui.tile(x, y, keysWide * KEY_WIDTH - GAP, KEY_HEIGHT - GAP);
  }

  private static float middle(Widgets ui) {
    return (ui.x() + ui.right()) / 2;
  }
}
