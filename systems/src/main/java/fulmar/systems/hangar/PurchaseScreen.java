package fulmar.systems.hangar;

import fulmar.assets.Content;
import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.systems.economy.Currency;
import fulmar.systems.economy.Shop;
import fulmar.systems.freeflight.internal.Exhibit;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Session;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Theme;
import fulmar.systems.progress.Profile;
import fulmar.systems.saves.Saves;
import java.util.List;

/** Asks how the aircraft on the turntable is to be paid for, and then celebrates it. */
final class PurchaseScreen implements Screen {
  static final String ID = "fulmar:purchase";

  private static final float PANEL = 420;
  private static final float OFFER = 104;
  private static final float GAP = 12;
  private static final List<String> REMARKS =
      List.of("shop.otto.third", "shop.otto.first", "shop.otto.second");

  /** Seconds: of the turntable's lap of honour, and before a second press can cut it short. */
  private static final float LAP_SECONDS = 2.2f;

  private static final float DEAF_SECONDS = 0.6f;

  private final List<Exhibit> exhibits;
  private final Profile profile;
  private final Shop shop;
  private final Turntable table;
  private final Session session;
  private final Sounds sounds;
  private final Saves saves;
  private boolean fresh;
  private float celebrated;

  PurchaseScreen(Access access, List<Exhibit> exhibits) {
    this.exhibits = exhibits;
    profile = access.writesResource(Profile.class);
    shop = new Shop(access.resource(Content.class).aircraft(), profile);
    table = access.writesResource(Turntable.class);
    session = access.resource(Session.class);
    sounds = access.writesResource(Sounds.class);
    saves = access.writesResource(Saves.class);
  }

  /** Draws the player's balances and the size of their fleet, level with a screen's heading. */
  static void purse(Widgets ui, Profile profile, Shop shop, int types) {
    float right = ui.left() + ui.width() - 14;
    Canvas canvas = ui.canvas().align(Align.RIGHT).plate(Theme.GLASS).size(24).box(PANEL, 1);
    canvas
        .arg((double) profile.coins())
        .arg((double) profile.stars())
        .text("shop.purse", right, ui.top() - 66);
    canvas.size(19).colour(Theme.LABEL).arg(shop.owned()).arg(types);
    canvas.text("shop.fleet", right, ui.top() - 16);
  }

  @Override
  public void opened() {
    fresh = true;
    celebrated = 0;
  }

  @Override
  public void show(Widgets ui) {
    Exhibit exhibit = exhibits.get(table.shown);
    ui.scene("hangar.title", PANEL - 70);
    purse(ui, profile, shop, exhibits.size());
    if (shop.owns(exhibit.type())) {
      celebrate(ui, exhibit);
    } else {
      ask(ui, exhibit);
    }
    table.advance(0, 0, session.frameSeconds());
  }

  private void ask(Widgets ui, Exhibit exhibit) {
    int type = exhibit.type();
    Canvas canvas = ui.canvas().bold(true).size(40).box(PANEL, 1);
    canvas.argLiteral(exhibit.name()).text("shop.ask", ui.left(), ui.top() + 36);
    canvas.bold(false).size(20).colour(Theme.LABEL).box(PANEL, 3);
    canvas.text(shop.isWithinReach(type) ? "shop.either" : "shop.short", ui.left(), ui.top() + 90);
    float top = ui.top() + 170;
    offer(ui, type, Currency.COINS, top);
    offer(ui, type, Currency.STARS, top + OFFER + GAP);
    if (ui.tile(ui.left(), top + 2 * (OFFER + GAP), PANEL, Widgets.ROW)) {
      ui.screens().back();
    }
    ui.label().text("shop.later", ui.x(), ui.middle());
    if (fresh) {
      ui.takeFocus();
      fresh = false;
    }
  }

  private void offer(Widgets ui, int type, Currency currency, float top) {
    int cost = currency.in(shop.price(type));
    long left = currency.in(profile) - cost;
    boolean picked = ui.tile(ui.left(), top, PANEL, OFFER);
    if (fresh && left >= 0) {
      ui.takeFocus();
      fresh = false;
    }
    int ink = ui.focused() ? Theme.INK : Theme.TEXT;
    Canvas canvas = ui.label().colour(ink, left < 0 ? 0.5f : 1).bold(true).size(36).arg(cost);
    canvas.text(currency == Currency.COINS ? "shop.coins" : "shop.stars", ui.x(), top + 36);
    canvas.colour(ui.focused() ? Theme.INK : left < 0 ? Theme.CAUTION : Theme.LABEL);
    canvas.bold(false).size(19).arg((double) Math.abs(left));
    canvas.text(left < 0 ? "shop.lacking" : "shop.left", ui.x(), top + 78);
    if (left < 0) {
      canvas.icon(Icon.LOCK, ui.right() - 12, ui.middle(), 28);
    }
    if (picked && shop.buy(type, currency)) {
      saves.saveNow();
      sounds.play(Sound.COIN);
      sounds.play(Sound.MISSION_COMPLETE);
    } else if (picked) {
      sounds.play(Sound.MENU_REFUSE);
    }
  }

  private void celebrate(Widgets ui, Exhibit exhibit) {
    float before = lap();
    celebrated += session.frameSeconds();
    table.drag((float) Math.TAU * (lap() - before), 0);

    float x = ui.left();
    float y = ui.top() + 60;
    ui.canvas().colour(Theme.CAUTION).disc(x + 44, y, 44 * Math.min(1, 0.4f + 4 * celebrated));
    Canvas canvas = ui.canvas().colour(Theme.INK);
    canvas.icon(Icon.TICK, x + 44, y, 52);
    canvas.colour(Theme.TEXT).bold(true).size(40).box(PANEL, 1).argLiteral(exhibit.name());
    canvas.text("shop.sold", x, y + 96);
    int owned = shop.owned();
    canvas.bold(false).size(22).colour(Theme.LABEL).box(PANEL, 4);
    canvas.text(
        owned == exhibits.size() ? "shop.otto.all" : REMARKS.get((owned + 2) % REMARKS.size()),
        x,
        y + 156);
    if (ui.tile(x, y + 280, PANEL, Widgets.ROW) && celebrated > DEAF_SECONDS) {
      ui.screens().back();
    }
    ui.takeFocus();
    ui.label().text("shop.onwards", ui.x(), ui.middle());
    Confetti.draw(ui.canvas(), celebrated);
  }

  /** The share of its lap that the turntable has made: quick at first, and then easing. */
  private float lap() {
    float left = Math.max(0, 1 - celebrated / LAP_SECONDS);
    return 1 - left * left * left;
  }
}
