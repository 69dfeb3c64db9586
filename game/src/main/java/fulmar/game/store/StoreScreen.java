package fulmar.game.store;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.game.publisher.Campaign;
import fulmar.game.publisher.Ledger;
import fulmar.game.publisher.Product;
import fulmar.game.publisher.Publisher;
import fulmar.game.publisher.Receipt;
import fulmar.game.publisher.ReceiptFolder;
import fulmar.game.publisher.Redemption;
import fulmar.game.publisher.Refusal;
import fulmar.game.publisher.SpotCap;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Theme;
import fulmar.systems.progress.Profile;
import fulmar.systems.saves.Saves;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.store.Storefront;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The store: products at the left, and at the right what the focused row does, or has done. */
final class StoreScreen implements Screen {
  private static final float PADDING = 36;
  private static final float ICON = 28;
  private static final float CARD_HEIGHT = 620;

  /** The room for a row's price or state. */
  private static final float STATE = 190;

  /** The results that are listed. Those that are news come first. */
  private static final int MOST_LINES = 3;

  private final Publisher publisher;
  private final Profile profile;
  private final Ledger ledger;
  private final Till till;
  private final Saves saves;
  private final Sounds sounds;
  private final Settings settings;
  private final Campaign.@Nullable Terms terms;
  private final @Nullable SpotCap cap;
  private final String folder;
  private final List<Line> lines = new ArrayList<>();
  private String language = "";
  private boolean asked;
  private int held;

  // The card.
  private float left;
  private float width;
  private float y;

  /** What has become of a receipt. */
  private record Line(boolean good, String name, String key) {}

  StoreScreen(Access access, Publisher publisher, Storefront storefront) {
    this.publisher = publisher;
    profile = access.writesResource(Profile.class);
    saves = access.writesResource(Saves.class);
    sounds = access.writesResource(Sounds.class);
    settings = access.resource(Settings.class);
    ledger = new Ledger(profile);
    till = new Till(publisher, storefront);
    terms = publisher.campaign().flatMap(Campaign::spot).orElse(null);
    cap = terms == null ? null : new SpotCap(profile, terms);
    folder = storefront instanceof ReceiptFolder(Path path) ? path.toString() : "";
  }

  @Override
  public void opened() {
    asked = false;
    till.browse();
  }

  @Override
  public void show(Widgets ui) {
    language = settings.get(GameSettings.LANGUAGE);
    settle();
    ui.page("store.title");
    float column = 0.47f * ui.width();
    left = ui.left() + column + 2 * PADDING;
    width = ui.width() - column - 3 * PADDING;
    y = ui.top() + 56;
    Canvas canvas = ui.canvas().colour(Theme.CARD);
    float height = Math.min(ui.height(), CARD_HEIGHT);
    canvas.rectangle(left - PADDING, ui.top(), width + 2 * PADDING, height, Theme.RADIUS);
    purse(ui, ui.top() + height - 42);
    ui.column(ui.left(), ui.top(), column, ui.height());
    for (int i = 0; i < publisher.products().size(); i++) {
      product(ui, publisher.products().get(i));
    }
    restore(ui);
    if (terms != null && cap != null && ledger.showsAdverts()) {
      spot(ui, terms, cap.secondsToWait());
    }
  }

  private void settle() {
    boolean waiting = till.busy();
    if (till.settle(ledger)) {
      saves.saveNow();
      sounds.play(Sound.COIN);
    }
    if (!waiting || till.busy()) {
      return;
    }
    lines.clear();
    held = 0;
    for (Redemption each : till.results) {
      Receipt receipt = each.receipt();
      Refusal refusal = each.refusal();
      if (refusal != null) {
        lines.add(new Line(false, each.name(), refusal.key()));
      } else if (receipt != null && each.outcome() != Ledger.Outcome.HELD) {
        String key = each.outcome() == Ledger.Outcome.GRANTED ? "store.granted" : "store.restored";
        lines.addFirst(new Line(true, receipt.product().name().in(language), key));
      } else {
        held++;
      }
    }
  }

  private void purse(Widgets ui, float middle) {
    ui.canvas().colour(Theme.TRACK).rectangle(left, middle - 40, width, 2, 0);
    ui.canvas()
        .colour(Theme.LABEL)
        .size(21)
        .box(0.6f * width, 1)
        .literal(publisher.name().in(language), left, middle);
    ui.canvas().colour(Theme.CAUTION).icon(Icon.COIN, left + width - ICON / 2, middle, ICON);
    Canvas canvas = ui.canvas().align(Align.RIGHT).bold(true).size(25).box(0.3f * width, 1);
    canvas.arg((double) profile.coins()).text("store.coins", left + width - ICON - 10, middle);
  }

  private void product(Widgets ui, Product product) {
    boolean owned = ledger.owns(product);
    String price = till.prices.get(product.id());
    boolean lasting = !product.aircraft().isEmpty();
    boolean picked = row(ui, lasting ? Icon.PLANE : product.lasts() ? Icon.STAR : Icon.COIN);
    if (ui.shown()) {
      name(ui).literal(product.name().in(language), ui.x() + ICON + 18, ui.middle());
      if (owned) {
        state(ui).text("store.owned", ui.right(), ui.middle());
      } else if (price != null) {
        state(ui).literal(price, ui.right(), ui.middle());
      }
    }
    if (picked && !owned && price != null) {
      asked = true;
      till.buy(product);
    }
    if (ui.focused()) {
      heading(ui).literal(product.name().in(language), left, advance(58));
      body(ui, 3).literal(product.about().in(language), left, advance(108));
      if (asked && price != null) {
        report(ui);
      } else if (!owned && price == null) {
        body(ui, 3).colour(Theme.ACCENT).literal(publisher.where().in(language), left, y);
      }
    }
  }

  private void spot(Widgets ui, Campaign.Terms offer, double wait) {
    boolean picked = row(ui, wait > 0 ? Icon.CLOCK : Icon.PLAY);
    if (ui.shown()) {
      name(ui).text("store.watch", ui.x() + ICON + 18, ui.middle());
      state(ui)
          .arg(offer.coins())
          .text(wait > 0 ? "store.later" : "store.pays", ui.right(), ui.middle());
    }
    if (ui.focused()) {
      heading(ui).text("store.watch", left, advance(58));
      body(ui, 3)
          .arg(offer.seconds())
          .arg(offer.coins())
          .text("store.watch-help", left, advance(108));
      if (wait > 0) {
        body(ui, 2).colour(Theme.CAUTION).arg(Math.ceil(wait / 60)).text("store.wait", left, y);
      }
    }
    if (picked && wait == 0) {
      ui.screens().open(StorePlugin.SPOT);
    }
  }

  private void restore(Widgets ui) {
    if (row(ui, Icon.RESTART) && !till.busy()) {
      asked = true;
      till.restore();
    }
    if (ui.shown()) {
      float from = ui.x() + ICON + 18;
      ui.label().box(ui.right() - from, 1).text("store.restore", from, ui.middle());
    }
    if (ui.focused()) {
      heading(ui).text("store.restore", left, advance(58));
      if (asked) {
        report(ui);
      }
      if (!asked || (lines.isEmpty() && !till.busy())) {
        String help = folder.isEmpty() ? "store.restore-help" : "store.folder-help";
        body(ui, 3).text(help, left, advance(108));
        body(ui, 4).colour(Theme.ACCENT).size(19).literal(folder, left, y);
      }
    }
  }

  private void report(Widgets ui) {
    if (till.busy() || lines.isEmpty()) {
      String state = till.busy() ? "store.asking" : till.failed ? "store.failed" : "store.nothing";
      body(ui, 2).colour(Theme.CAUTION).arg(held).text(state, left, advance(72));
      return;
    }
    // Under a product's own words there is room for one.
    int listed = Math.min(lines.size(), y < ui.top() + 150 ? MOST_LINES : 1);
    float words = left + ICON + 14;
    float room = width - ICON - 14;
    for (int i = 0; i < listed; i++) {
      Line line = lines.get(i);
      Canvas canvas = ui.canvas().colour(line.good() ? Theme.ACCENT : Theme.CAUTION);
      canvas.icon(line.good() ? Icon.TICK : Icon.WARNING, left + ICON / 2, y, ICON);
      canvas.bold(true).size(23).box(room, 1).literal(line.name(), words, advance(32));
      body(ui, 2).size(20).box(room, 2).text(line.key(), words, advance(72));
    }
    if (lines.size() > listed) {
      body(ui, 1).arg(lines.size() - listed).text("store.more", left, y);
    }
  }

  private static boolean row(Widgets ui, Icon icon) {
    boolean picked = ui.row();
    if (ui.shown()) {
      ui.label().icon(icon, ui.x() + ICON / 2, ui.middle(), ICON);
    }
    return picked;
  }

  /** Returns where the card's next line goes, and leaves so much room for it. */
  private float advance(float room) {
    y += room;
    return y - room;
  }

  private static Canvas name(Widgets ui) {
    return ui.label().box(ui.right() - ui.x() - ICON - 18 - STATE, 1);
  }

  private static Canvas state(Widgets ui) {
    return ui.label().align(Align.RIGHT).size(21).box(STATE - 12, 1);
  }

  private Canvas heading(Widgets ui) {
    return ui.canvas().bold(true).size(32).box(width, 1);
  }

  private Canvas body(Widgets ui, int mostLines) {
    return ui.canvas().colour(Theme.LABEL).size(23).box(width, mostLines);
  }
}
