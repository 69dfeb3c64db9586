package fulmar.systems.hud;

import fulmar.systems.present.Action;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Session;
import java.util.List;

/** The card that is up while the game is paused: resume, restart, the picture, or quit. */
final class PauseMenu {
  private enum Item {
    RESUME("pause.resume"),
    RESTART("pause.restart"),
    QUALITY("pause.quality"),
    MSAA("pause.msaa"),
    RENDER_SCALE("pause.render-scale"),
    QUIT("pause.quit");

    final String label;

    Item(String label) {
      this.label = label;
    }
  }

  private static final List<Item> ITEMS = List.of(Item.values());
  private static final List<String> QUALITIES =
      List.of("quality.low", "quality.medium", "quality.high", "quality.ultra");
  private static final float WIDTH = 620;
  private static final float HEIGHT = 630;

  /** From the card's middle to that of a setting's value, and from there to each arrow. */
  private static final float VALUE_X = 150;

  private static final float ARROW_X = 84;
  private static final float PADDING = 36;
  private static final float ITEM_HEIGHT = 60;
  private static final float ITEM_PITCH = 70;

  /** Further than any screen's edge is from its centre. */
  private static final float EVERYWHERE = 16 * Canvas.WIDTH;

  private final Action restart;
  private final Graphics graphics;
  private boolean open;
  private boolean wasFlying;
  private int selected;

  PauseMenu(Action restart, Graphics graphics) {
    this.graphics = graphics;
    this.restart = restart;
  }

  /** Others may pause the session too, as when a gamepad is unplugged; the menu follows it. */
  void update(Input input, Session session) {
    if (input.pressedThisFrame(HudActions.PAUSE)) {
      session.setPaused(!session.paused());
    }
    follow(input, session);
    int step =
        (input.pressedThisFrame(HudActions.MENU_DOWN) ? 1 : 0)
            - (input.pressedThisFrame(HudActions.MENU_UP) ? 1 : 0);
    selected = Math.floorMod(selected + step, ITEMS.size());
    Item item = ITEMS.get(selected);
    int change =
        (input.pressedThisFrame(HudActions.MENU_RIGHT) ? 1 : 0)
            - (input.pressedThisFrame(HudActions.MENU_LEFT) ? 1 : 0);
    if (open && isSetting(item) && change != 0) {
      adjust(item, change);
    } else if (open && !isSetting(item) && input.pressedThisFrame(HudActions.MENU_SELECT)) {
      pick(item, input, session);
    }
  }

  boolean isOpen() {
    return open;
  }

  void draw(Canvas canvas) {
    float top = -HEIGHT / 2;
    float inner = WIDTH - 2 * PADDING;
    canvas.at(Anchor.CENTRE).align(Align.CENTRE).box(inner, 1);
    canvas
        .colour(Theme.VEIL)
        .rectangle(-EVERYWHERE, -EVERYWHERE, 2 * EVERYWHERE, 2 * EVERYWHERE, 0);
    canvas.colour(Theme.CARD).rectangle(-WIDTH / 2, top, WIDTH, HEIGHT, 24);
    canvas.colour(Theme.TEXT).bold(true).size(44).text("pause.title", 0, top + 66);
    canvas.size(26);
    for (int i = 0; i < ITEMS.size(); i++) {
      float y = top + 152 + i * ITEM_PITCH;
      boolean lit = i == selected;
      canvas.colour(lit ? Theme.ACCENT : Theme.TRACK, lit ? 1 : 0.4f);
      canvas.rectangle(-inner / 2, y - ITEM_HEIGHT / 2, inner, ITEM_HEIGHT, 14);
      canvas.colour(lit ? Theme.INK : Theme.TEXT).bold(lit);
      if (isSetting(ITEMS.get(i))) {
        drawSetting(canvas, ITEMS.get(i), -inner / 2, y);
      } else {
        canvas.box(inner, 1).text(ITEMS.get(i).label, 0, y);
      }
    }
    String help = isSetting(ITEMS.get(selected)) ? "pause.help-setting" : "pause.help";
    canvas.colour(Theme.LABEL).bold(false).size(19);
    canvas.text(graphics.pending() ? "pause.applying" : help, 0, top + HEIGHT - 48);
  }

  private void drawSetting(Canvas canvas, Item item, float left, float y) {
    canvas.align(Align.LEFT).box(VALUE_X - ARROW_X - left - 40, 1).text(item.label, left + 24, y);
    for (int side = -1; side <= 1; side += 2) {
      float x = VALUE_X + side * ARROW_X;
      canvas.triangle(x, y - 9, x, y + 9, x + side * 11, y);
    }
    canvas.align(Align.CENTRE).box(2 * ARROW_X - 16, 1);
    if (item == Item.QUALITY) {
      canvas.text(QUALITIES.get(graphics.quality()), VALUE_X, y);
    } else if (item == Item.RENDER_SCALE) {
      canvas.arg(100 * graphics.renderScale()).text("hud.percent", VALUE_X, y);
    } else {
      canvas.arg(graphics.samples());
      canvas.text(graphics.samples() == 1 ? "pause.off" : "pause.samples", VALUE_X, y);
    }
  }

  private static boolean isSetting(Item item) {
    return item == Item.QUALITY || item == Item.MSAA || item == Item.RENDER_SCALE;
  }

  private void adjust(Item item, int step) {
    if (item == Item.QUALITY) {
      graphics.stepQuality(step);
    } else if (item == Item.MSAA) {
      graphics.stepSamples(step);
    } else {
      graphics.stepRenderScale(step);
    }
  }

  private void pick(Item item, Input input, Session session) {
    if (item == Item.QUIT) {
      session.quit();
      return;
    }
    session.setPaused(false);
    follow(input, session);
    if (item == Item.RESTART) {
      input.tap(restart);
    }
  }

  /** The menu shares keys with the aircraft, so only one of the two has them at a time. */
  private void follow(Input input, Session session) {
    if (open == session.paused()) {
      return;
    }
    open = session.paused();
    selected = 0;
    if (open) {
      wasFlying = input.isActive(InputContext.FLYING);
    }
    input.setActive(InputContext.FLYING, !open && wasFlying);
    input.setActive(InputContext.MENU, open);
  }
}
