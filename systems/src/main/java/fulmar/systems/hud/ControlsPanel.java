package fulmar.systems.hud;

import fulmar.systems.present.Action;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import java.util.ArrayList;
import java.util.List;

/** Lists the actions that apply now, mods' included, each with its keys or pad buttons. */
final class ControlsPanel {
  private static final float WIDTH = 316;
  private static final float PADDING = 20;
  private static final float HEADING_HEIGHT = 54;
  private static final float ROW_HEIGHT = 37;
  private static final float TEXT_SIZE = 19;
  private static final float NAME_WIDTH = 150;

  /** Beyond these the panel would run into the instruments. */
  private static final int MAX_ROWS = 18;

  private record Row(Action action, String name) {}

  private final List<Row> declared = new ArrayList<>();
  private final List<Row> listed = new ArrayList<>(MAX_ROWS);
  private boolean shown = true;

  /** A pause is a time to read the controls, so the list then stays as it was in play. */
  void update(Input input, boolean paused) {
    // On a gamepad the menu has the same button.
    shown ^=
        input.pressedThisFrame(HudActions.CONTROLS)
            && !input.pressedThisFrame(HudActions.MENU_LEFT);
    while (declared.size() < input.actions().size()) {
      Action action = input.actions().get(declared.size());
      declared.add(new Row(action, action.translationKey()));
    }
    if (!paused) {
      listed.clear();
      for (int i = 0; i < declared.size() && listed.size() < MAX_ROWS; i++) {
        if (isListed(declared.get(i).action(), input)) {
          listed.add(declared.get(i));
        }
      }
    }
  }

  void draw(Canvas canvas, Input input) {
    canvas.at(Anchor.TOP_LEFT).size(TEXT_SIZE);
    if (!shown) {
      canvas.plate(Theme.GLASS).text("hud.show-controls", Theme.MARGIN + 17, Theme.MARGIN + 20);
      return;
    }
    float left = Theme.MARGIN + PADDING;
    float right = Theme.MARGIN + WIDTH - PADDING;
    float top = Theme.MARGIN + HEADING_HEIGHT;
    float height = HEADING_HEIGHT + listed.size() * ROW_HEIGHT + PADDING;
    canvas.colour(Theme.GLASS).rectangle(Theme.MARGIN, Theme.MARGIN, WIDTH, height, Theme.RADIUS);
    canvas.colour(Theme.TRACK).rectangle(left, top, right - left, 1.5f, 0);
    float headingY = Theme.MARGIN + HEADING_HEIGHT / 2 + 1;
    canvas.colour(Theme.LABEL).align(Align.RIGHT).text("hud.hide-controls", right, headingY);
    canvas.colour(Theme.ACCENT).align(Align.LEFT).bold(true).size(Theme.LABEL_SIZE);
    canvas.text("hud.controls", left, headingY);

    canvas.bold(false).size(TEXT_SIZE);
    for (int i = 0; i < listed.size(); i++) {
      Row row = listed.get(i);
      float y = top + PADDING / 2 + (i + 0.5f) * ROW_HEIGHT;
      canvas.colour(input.held(row.action()) ? Theme.ACCENT : Theme.TEXT);
      canvas.align(Align.LEFT).box(NAME_WIDTH, 1).text(row.name(), left, y);
      canvas.align(Align.RIGHT).box(right - left - NAME_WIDTH, 1).binding(row.action(), right, y);
    }
  }

  private static boolean isListed(Action action, Input input) {
    return input.isActive(action.context())
        && !action.context().id().equals(InputContext.MENU.id())
        && !action.id().equals(HudActions.CONTROLS.id())
        && !action.bindings().isEmpty();
  }
}
