package fulmar.systems.jobs;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.ecs.Access;
import fulmar.systems.economy.internal.Ledger;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Screens;
import fulmar.systems.menu.Widgets;
import fulmar.systems.mission.Missions;
import fulmar.systems.navigation.internal.Directory;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Session;
import fulmar.systems.present.Theme;
import fulmar.systems.progress.Profile;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A field's job board. It opens at the nearest field, and turns to the others. */
final class BoardScreen implements Screen {
  private static final float LEAST_LIST = 470;
  private static final float LIST_SHARE = 0.37f;
  private static final float GUTTER = 30;
  private static final float HEADER = 66;
  private static final float GAP = 8;
  private static final float PAY = 130;

  private final Jobs jobs;
  private final Content content;
  private final Profile profile;
  private final Session session;
  private final Missions missions;
  private final Directory fields;
  private final Whereabouts whereabouts;
  private final JobCard card;
  private final @Nullable Slip[] slips = new Slip[Ledger.PINS];

  /** Whether each pin's job has been planned. One is in each frame, so that none is long. */
  private final boolean[] dealt = new boolean[Ledger.PINS];

  private @Nullable Board board;
  private int field;
  private boolean visitingHangar;

  BoardScreen(Access access) {
    jobs = access.resource(Jobs.class);
    content = access.resource(Content.class);
    profile = access.writesResource(Profile.class);
    session = access.writesResource(Session.class);
    missions = access.resource(Missions.class);
    fields = new Directory(access);
    whereabouts = new Whereabouts(access);
    card = new JobCard(access);
  }

  @Override
  public void opened() {
    whereabouts.look();
    visit(whereabouts.field);
  }

  private void visit(int next) {
    field = next;
    board = jobs.board(profile, fields.field(field));
    visitingHangar = false;
    Arrays.fill(slips, null);
    Arrays.fill(dealt, false);
  }

  @Override
  public void show(Widgets ui) {
    ui.page("jobs.title");
    Canvas canvas = ui.canvas().align(Align.RIGHT).size(24).box(LEAST_LIST, 1);
    canvas.arg((double) profile.coins()).arg((double) profile.stars());
    canvas.text("shop.purse", ui.left() + ui.width(), ui.top() - 66);
    float width = Math.max(LEAST_LIST, LIST_SHARE * ui.width());
    int step = header(ui, width);
    if (step != 0 || visitingHangar) {
      visit(step == 0 ? field : after(step));
    }
    boolean all = deal();
    if (all && isBare()) {
      canvas = ui.canvas().colour(Theme.LABEL).size(24).box(width, 4);
      canvas.text("jobs.none", ui.left(), ui.top() + HEADER + 30);
    } else {
      list(ui, width);
    }
    if (ui.screens().has(Screens.HANGAR) && ui.hint(MenuActions.SECOND, "free-flight.hangar")) {
      visitingHangar = true;
      ui.screens().open(Screens.HANGAR);
    }
  }

  /** Draws the field's name between two arrows, and returns the way that it was turned. */
  private int header(Widgets ui, float width) {
    float middle = ui.top() + HEADER / 2 - GAP;
    Canvas canvas = ui.canvas().align(Align.CENTRE).bold(true).size(30).box(width - 130, 1);
    canvas.text(fields.name(field), ui.left() + width / 2, middle);
    canvas.colour(Theme.LABEL).icon(Icon.CHEVRON, ui.left() + 24, middle, 26, (float) -Math.PI / 2);
    canvas.icon(Icon.CHEVRON, ui.left() + width - 24, middle, 26, (float) Math.PI / 2);
    boolean back =
        ui.pressed(MenuActions.PREVIOUS)
            || ui.pressed(MenuActions.LEFT)
            || ui.clicked(ui.left(), ui.top(), width / 3, HEADER - GAP);
    boolean forth =
        ui.hint(MenuActions.NEXT, "jobs.fields")
            || ui.pressed(MenuActions.RIGHT)
            || ui.clicked(ui.left() + 2 * width / 3, ui.top(), width / 3, HEADER - GAP);
    return (forth ? 1 : 0) - (back ? 1 : 0);
  }

  private int after(int step) {
    int next = fields.after(field, step);
    while (next != field && !Broker.hasBoard(fields.field(next))) {
      next = fields.after(next, step);
    }
    return next;
  }

  /** Plans one more job, and returns whether there was none left to plan. */
  private boolean deal() {
    for (int pin = 0; pin < Ledger.PINS; pin++) {
      if (!dealt[pin]) {
        dealt[pin] = true;
        slips[pin] = board().job(pin).map(job -> Slip.of(job, content)).orElse(null);
        return false;
      }
    }
    return true;
  }

  private Board board() {
    return Objects.requireNonNull(board);
  }

  private boolean isBare() {
    for (Slip slip : slips) {
      if (slip != null) {
        return false;
      }
    }
    return true;
  }

  private void list(Widgets ui, float width) {
    float each = (ui.height() - HEADER + GAP) / Ledger.PINS;
    int focused = -1;
    boolean taken = false;
    for (int pin = 0; pin < Ledger.PINS; pin++) {
      boolean picked = ui.tile(ui.left(), ui.top() + HEADER + pin * each, width, each - GAP);
      ui.across();
      Slip slip = slips[pin];
      if (slip != null) {
        row(ui, slip);
      }
      if (picked || (ui.focused() && !taken)) {
        focused = pin;
        taken = picked;
      }
    }
    taken |= ui.hint(MenuActions.SELECT, "jobs.take");
    boolean declined = ui.hint(MenuActions.THIRD, "jobs.decline");
    Slip slip = focused < 0 ? null : slips[focused];
    if (slip == null) {
      return;
    }
    float left = ui.left() + width + GUTTER;
    card.draw(ui, slip, left, ui.top(), ui.left() + ui.width() - left, ui.height());
    if (taken) {
      take(slip.job().id());
      ui.screens().closeAll();
    } else if (declined) {
      board().decline(slip.job());
      dealt[focused] = false;
    }
  }

  private void take(Id job) {
    session.change(world -> missions.begin(world, job));
  }

  private static void row(Widgets ui, Slip slip) {
    Job job = slip.job();
    float room = ui.right() - ui.x() - PAY;
    ui.label().bold(true).box(room, 1).text(slip.title(), ui.x(), ui.middle() - 18);
    Canvas canvas = ui.label().align(Align.RIGHT).bold(true).box(PAY, 1).arg(job.coins());
    canvas.text("shop.coins", ui.right(), ui.middle() - 18);
    if (job.errand().urgent()) {
      canvas.colour(ui.focused() ? Theme.INK : Theme.CAUTION).size(18);
      canvas.text("jobs.urgent", ui.right(), ui.middle() + 19);
    }
    canvas = ui.label().colour(ui.focused() ? Theme.INK : Theme.LABEL).bold(false).size(19);
    canvas.box(room, 1).argLiteral(slip.aircraft()).arg(slip.destination());
    canvas.text("jobs.leg", ui.x(), ui.middle() + 19);
  }
}
