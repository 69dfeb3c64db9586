package fulmar.systems.saves;

import fulmar.ecs.Access;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Align;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Theme;
import fulmar.systems.saves.internal.Card;
import fulmar.systems.saves.internal.Desk;
import fulmar.systems.saves.internal.Request;

/** The list of profiles, beside the licence of the one in focus and what can be done with it. */
final class ProfilesScreen implements Screen {
  private static final float LIST_SHARE = 0.34f;
  private static final float GUTTER = 48;
  private static final float BUTTON_HEIGHT = 56;
  private static final float BUTTON_GAP = 12;

  private final Desk desk;
  private final Pick pick;
  private final Licence licence;

  /** The row that last had the focus. The one after the cards makes a new profile. */
  private int chosen;

  /** The id that was current when the focus was last put on it. */
  private String followed = "";

  ProfilesScreen(Access access, Pick pick) {
    this.pick = pick;
    desk = access.writesResource(Desk.class);
    licence = new Licence(access);
  }

  @Override
  public void opened() {
    desk.requests.add(new Request.Refresh());
    followed = "";
  }

  @Override
  public void show(Widgets ui) {
    ui.page("profiles.title");
    list(ui);
    float left = ui.left() + LIST_SHARE * ui.width() + GUTTER;
    float width = ui.left() + ui.width() - left;
    if (chosen < desk.cards.size()) {
      Card card = desk.cards.get(chosen);
      licence.draw(ui.canvas(), card, isCurrent(card), left, ui.top(), width);
      commands(ui, card, left, ui.top() + Licence.HEIGHT + BUTTON_GAP + 4, width);
    } else {
      licence.drawBlank(ui.canvas(), left, ui.top(), width);
      if (ui.clicked(left, ui.top(), width, Licence.HEIGHT)) {
        open(ui, NameScreen.ID, "", "");
      }
    }
  }

  private void list(Widgets ui) {
    ui.column(ui.left(), ui.top(), LIST_SHARE * ui.width(), ui.height());
    chosen = Math.min(chosen, desk.cards.size());
    for (int i = 0; i < desk.cards.size(); i++) {
      Card card = desk.cards.get(i);
      if (ui.row()) {
        play(card);
      }
      chosen = ui.focused() ? i : chosen;
      if (isCurrent(card) && !followed.equals(desk.current)) {
        followed = desk.current;
        ui.takeFocus();
      }
      if (ui.shown()) {
        row(ui, card);
      }
    }
    if (ui.row()) {
      open(ui, NameScreen.ID, "", "");
    }
    chosen = ui.focused() ? desk.cards.size() : chosen;
    if (ui.shown()) {
      ui.label().icon(Icon.PLUS, ui.x() + 12, ui.middle(), 24);
      ui.label().box(ui.right() - ui.x() - 46, 1).text("profiles.new", ui.x() + 46, ui.middle());
    }
  }

  private void row(Widgets ui, Card card) {
    Licence.badge(ui.canvas(), card, ui.x() + 12, ui.middle(), 19);
    Licence.name(ui.label().box(ui.right() - ui.x() - 80, 1), card, ui.x() + 46, ui.middle());
    boolean ready = card.state() == Card.State.READY;
    if (isCurrent(card) || !ready) {
      ui.canvas()
          .colour(ui.focused() ? Theme.INK : ready ? Theme.ACCENT : Theme.CAUTION)
          .icon(ready ? Icon.TICK : Icon.LOCK, ui.right() - 10, ui.middle(), 24);
    }
  }

  private void commands(Widgets ui, Card card, float left, float top, float width) {
    float each = (width - 2 * BUTTON_GAP) / 3;
    boolean ready = card.state() == Card.State.READY;
    if (button(ui, "profiles.play", left, top, each, !ready || !isCurrent(card))) {
      play(card);
    }
    if (ready) {
      boolean renaming = button(ui, "profiles.rename", left + each + BUTTON_GAP, top, each, true);
      boolean deleting = button(ui, "profiles.delete", left + width - each, top, each, true);
      renaming |= ui.hint(MenuActions.SECOND, "profiles.rename-hint");
      deleting |= ui.hint(MenuActions.THIRD, "profiles.delete-hint");
      if (renaming || deleting) {
        open(ui, renaming ? NameScreen.ID : DeleteScreen.ID, card.id(), card.career().name());
      }
    }
  }

  /** A plate with a word in its middle, which returns whether it was picked. */
  static boolean button(Widgets ui, String key, float x, float y, float width, boolean enabled) {
    boolean picked = ui.tile(x, y, width, BUTTON_HEIGHT);
    ui.label()
        .colour(ui.focused() ? Theme.INK : Theme.TEXT, enabled ? 1 : 0.4f)
        .align(Align.CENTRE)
        .text(key, x + width / 2, ui.middle());
    return picked && enabled;
  }

  private boolean isCurrent(Card card) {
    return card.id().equals(desk.current);
  }

  /** One that could not be opened is tried again, since its other copy may have quit. */
  private void play(Card card) {
    if (!desk.busy && !(isCurrent(card) && card.state() == Card.State.READY)) {
      desk.requests.add(new Request.Switch(card.id()));
    }
  }

  private void open(Widgets ui, String screen, String id, String name) {
    pick.id = id;
    pick.name = name;
    ui.screens().open(screen);
  }
}
