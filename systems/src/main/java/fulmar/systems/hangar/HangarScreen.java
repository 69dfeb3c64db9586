package fulmar.systems.hangar;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.weather.Conditions;
import fulmar.ecs.Access;
import fulmar.systems.economy.Shop;
import fulmar.systems.freeflight.internal.Choice;
import fulmar.systems.freeflight.internal.Exhibit;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Screens;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.Pointer;
import fulmar.systems.present.Session;
import fulmar.systems.present.Staging;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.progress.Profile;
import fulmar.systems.settings.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The words and controls over the {@link Showroom}. */
final class HangarScreen implements Screen {
  private static final float PANEL = 420;
  private static final float STRIP = 92;
  private static final float LEAST_TILE = 80;
  private static final float BUTTON_WIDTH = 300;
  private static final float BUTTON_HEIGHT = 60;
  private static final int SHADE = 0x06111DE0;

  /** Radians for each canvas unit of a drag. */
  private static final float DRAG_TURN = 0.005f;

  private static final float DRAG_TILT = 0.001f;
  private static final float BAR_SECONDS = 0.08f;

  private final List<Exhibit> exhibits;
  private final Silhouettes silhouettes;
  private final Choice choice;
  private final Turntable table;
  private final Staging staging;
  private final Session session;
  private final Settings settings;
  private final Input input;
  private final Conditions sky;
  private final Profile profile;
  private final Shop shop;
  private @Nullable Figures figures;

  /** The aircraft that was chosen before, with which the others are compared. */
  private int chosen;

  private int firstTile;
  private float dragX;
  private float dragY;

  HangarScreen(Access access, List<Exhibit> exhibits, Silhouettes silhouettes) {
    this.exhibits = exhibits;
    this.silhouettes = silhouettes;
    choice = access.writesResource(Choice.class);
    table = access.writesResource(Turntable.class);
    staging = access.writesResource(Staging.class);
    session = access.resource(Session.class);
    settings = access.resource(Settings.class);
    input = access.resource(Input.class);
    profile = access.resource(Profile.class);
    shop = new Shop(access.resource(Content.class).aircraft(), profile);
    sky =
        access.resource(Content.class).weather().find(Id.base("clear")).orElseGet(Conditions::calm);
  }

  @Override
  public void opened() {
    choice.recall();
    chosen = Exhibit.place(exhibits, choice.aircraft);
    table.reset(chosen);
    figures().ease(chosen, 1);
  }

  private Figures figures() {
    if (figures == null) {
      figures = new Figures(exhibits);
    }
    return figures;
  }

  @Override
  public void closed() {
    staging.end();
  }

  @Override
  public void show(Widgets ui) {
    staging.show(Hall.HOUR, sky);
    Canvas canvas = ui.canvas();
    float strip = ui.top() + ui.height() - STRIP + 10;
    canvas
        .colour(SHADE, 0)
        .gradientDown(0, strip - 90, canvas.width(), canvas.height() - strip + 90, 0, SHADE);
    ui.scene("hangar.title", PANEL - 70);
    PurchaseScreen.purse(ui, profile, shop, exhibits.size());
    ui.prompt("hangar.turn");
    int step = ui.pressed(MenuActions.PREVIOUS) ? -1 : 0;
    step += ui.hint(MenuActions.NEXT, "hangar.next") ? 1 : 0;
    boolean picked = button(ui, strip - BUTTON_HEIGHT - 20);
    step += ui.across() - (int) Math.signum(input.pointer().wheel());
    table.show(Math.floorMod(table.shown + step, exhibits.size()));
    tiles(ui, strip);
    describe(ui, strip - ui.top());
    turn(ui, strip - BUTTON_HEIGHT - 20);
    if (picked && !shop.owns(exhibits.get(table.shown).type())) {
      ui.screens().open(PurchaseScreen.ID);
    } else if (picked) {
      choice.aircraft = exhibits.get(table.shown).type();
      if (!choice.fit(choice.field).verdict().canLeave()) {
        choice.field = choice.bestField();
      }
      choice.keep();
      ui.screens().open(Screens.FREE_FLIGHT);
    }
  }

  /** Draws the one item that has the focus, and beside it how the aircraft may be had. */
  private boolean button(Widgets ui, float top) {
    float left = ui.left() + ui.width() - BUTTON_WIDTH;
    boolean picked = ui.tile(left, top, BUTTON_WIDTH, BUTTON_HEIGHT);
    int type = exhibits.get(table.shown).type();
    String verb =
        shop.owns(type) ? "hangar.fly" : shop.isWithinReach(type) ? "shop.buy" : "shop.not-yet";
    ui.label().align(Align.CENTRE).text(verb, left + BUTTON_WIDTH / 2, ui.middle());
    Canvas canvas = ui.canvas().align(Align.RIGHT).plate(Theme.GLASS).size(20).box(BUTTON_WIDTH, 1);
    if (shop.owns(type)) {
      canvas.text(table.shown == chosen ? "hangar.chosen" : "hangar.ready", left - 34, ui.middle());
    } else {
      canvas.colour(shop.isWithinReach(type) ? Theme.CAUTION : Theme.TEXT).bold(true).size(26);
      canvas.arg(shop.price(type).coins()).arg(shop.price(type).stars());
      canvas.text("shop.price", left - 34, ui.middle());
    }
    return picked;
  }

  /** The row of silhouettes, which slides when there are more than fit. */
  private void tiles(Widgets ui, float top) {
    int count = Math.min(exhibits.size(), (int) (ui.width() / LEAST_TILE));
    firstTile = Math.clamp(firstTile, table.shown + 2 - count, table.shown - 1);
    firstTile = Math.clamp(firstTile, 0, exhibits.size() - count);
    float each = (ui.width() + 6) / Math.max(count, 12);
    for (int i = 0; i < count; i++) {
      float x = ui.left() + i * each;
      if (ui.clicked(x, top, each - 6, STRIP)) {
        table.show(firstTile + i);
      }
      boolean lit = firstTile + i == table.shown;
      boolean over = input.pointer().isIn(x, top, each - 6, STRIP);
      Canvas canvas = ui.canvas().colour(lit ? Theme.TEXT : over ? Theme.TRACK : Theme.GLASS);
      canvas.rectangle(x, top, each - 6, STRIP, 10);
      canvas
          .colour(lit ? Theme.INK : Theme.LABEL)
          .bold(lit)
          .size(15)
          .align(Align.CENTRE)
          .box(each - 10, 1);
      canvas.literal(exhibits.get(firstTile + i).name(), x + each / 2 - 3, top + STRIP - 15);
      int type = exhibits.get(firstTile + i).type();
      if (shop.isWithinReach(type)) {
        canvas.colour(Theme.CAUTION).disc(x + each - 16, top + 6, 13);
        canvas.colour(Theme.INK).icon(Icon.PLUS, x + each - 16, top + 6, 16);
      } else if (!shop.owns(type)) {
        canvas.icon(Icon.LOCK, x + each - 19, top + 13, 15);
      }
    }
    // Together, because each change of picture costs draws.
    for (int i = 0; i < count; i++) {
      float opacity = shop.owns(exhibits.get(firstTile + i).type()) ? 1 : 0.4f;
      Canvas canvas = ui.canvas();
      canvas.colour(firstTile + i == table.shown ? Theme.INK : Theme.TEXT, opacity);
      silhouettes.draw(canvas, firstTile + i, ui.left() + (i + 0.5f) * each - 3, top + 35, 66);
    }
  }

  private void describe(Widgets ui, float height) {
    Exhibit exhibit = exhibits.get(table.shown);
    float x = ui.left();
    float y = ui.top();
    Canvas canvas = ui.canvas().bold(true).size(60).box(PANEL, 1);
    canvas.literal(exhibit.name(), x, y + 30);
    canvas.colour(Theme.ACCENT).size(23).text(exhibit.role(), x, y + 82);
    canvas.colour(Theme.TEXT).bold(false).size(20).box(PANEL, 4).text(exhibit.about(), x, y + 122);
    float top = 246;
    float pitch = Math.min(58, (height - top + 14) / Figures.ROWS);
    figures().ease(table.shown, session.frameSeconds() / BAR_SECONDS);
    figures().draw(canvas, table.shown, chosen, Units.of(settings), x, y + top, PANEL, pitch);
  }

  private void turn(Widgets ui, float bottom) {
    Canvas canvas = ui.canvas();
    float from = ui.left() + PANEL + 30;
    table.room = ui.left() + ui.width() - from;
    table.aside = from + table.room / 2 - canvas.width() / 2;
    Pointer pointer = input.pointer();
    if (pointer.heldFrom(from, 0, canvas.width(), bottom)) {
      float right = pointer.x() - (pointer.pressed() ? pointer.pressX() : dragX);
      float down = pointer.y() - (pointer.pressed() ? pointer.pressY() : dragY);
      if (Float.isFinite(right + down)) {
        table.drag(DRAG_TURN * right, DRAG_TILT * down);
      }
    }
    dragX = pointer.x();
    dragY = pointer.y();
    table.advance(
        input.value(HangarPlugin.TURN), input.value(HangarPlugin.RISE), session.frameSeconds());
  }
}
