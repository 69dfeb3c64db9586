package fulmar.systems.devices;

import fulmar.assets.Content;
import fulmar.assets.text.Translations;
import fulmar.ecs.Access;
import fulmar.systems.devices.internal.Keymap;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Action;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Control;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Theme;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every action, a page for each situation, with its controls on each family of devices. */
final class BindingsScreen implements Screen {
  private static final List<String> TABS =
      List.of(
          "bindings.flying",
          "bindings.on-foot",
          "bindings.general",
          "bindings.watching",
          "bindings.menus",
          "bindings.sticks");
  private static final int STICKS_PAGE = 5;

  private static final List<Control.Family> FAMILIES = List.of(Control.Family.values());
  private static final List<String> HEADINGS =
      List.of("bindings.keyboard", "bindings.gamepad", "bindings.stick");

  /** Where each family's column begins, as shares of the width, and where the last one ends. */
  private static final float[] EDGES = {0.29f, 0.585f, 0.79f, 0.99f};

  /** The least room for one control of each family. */
  private static final float[] SLOTS = {112, 130, 120};

  private static final float HEADINGS_HEIGHT = 34;
  private static final float NOTE_HEIGHT = 40;
  private static final float MORE_WIDTH = 30;
  private static final float SCROLL_BAR = 20;

  private final Input input;
  private final Rig rig;
  private final Translations translations;
  private final Choice choice;
  private final Keymap keymap;
  private final Verdict verdict;
  private final SticksPage sticks;
  private final List<Row> rows = new ArrayList<>();
  private int page;
  private int judged;

  private static final class Row {
    final Verb verb;
    final int page;

    /** The key of a heading that comes before it, or empty. */
    final String heading;

    /** The name of an action that it conflicts with, or empty. */
    String rival = "";

    Row(Verb verb, int page, String heading) {
      this.verb = verb;
      this.page = page;
      this.heading = heading;
    }
  }

  BindingsScreen(Access access, Choice choice) {
    this.choice = choice;
    input = access.writesResource(Input.class);
    rig = access.writesResource(Rig.class);
    translations = access.resource(Content.class).translations();
    keymap = new Keymap(input);
    verdict = new Verdict(access, keymap);
    sticks = new SticksPage(input, rig);
  }

  @Override
  public void opened() {
    rows.clear();
    Map<InputContext, List<Verb>> byContext = new LinkedHashMap<>();
    List<Verb> all = Verb.all(input, translations);
    // What works every menu comes before what one screen adds.
    all.sort(Comparator.comparing(verb -> !verb.action().id().startsWith("fulmar:menu-")));
    for (Verb verb : all) {
      byContext.computeIfAbsent(verb.action().context(), _ -> new ArrayList<>()).add(verb);
    }
    byContext.forEach(
        (context, verbs) -> {
          String key = "context." + context.id().replaceFirst("^fulmar:", "").replace(':', '.');
          for (int i = 0; i < verbs.size(); i++) {
            rows.add(
                new Row(verbs.get(i), pageOf(context), i == 0 && translations.has(key) ? key : ""));
          }
        });
    judged = -1;
    verdict.clear();
  }

  private static int pageOf(InputContext context) {
    if (context.layer() == 0) {
      return context.equals(InputContext.MENU) ? 4 : 2;
    }
    return context.layer() <= 2 ? context.layer() - 1 : 3;
  }

  @Override
  public void show(Widgets ui) {
    ui.page("bindings.title");
    page = ui.tabs(TABS, page);
    float top = ui.top() + ui.tabsHeight();
    float bottom = ui.top() + ui.height();
    if (page == STICKS_PAGE) {
      sticks.show(ui, top, bottom);
      return;
    }
    judge();
    ui.prompt("bindings.change");
    boolean clearing = ui.hint(MenuActions.SECOND, "bindings.clear");
    boolean resetting = ui.hint(MenuActions.THIRD, "bindings.reset");
    float width = ui.width() - SCROLL_BAR;
    for (int i = 0; i < FAMILIES.size(); i++) {
      Canvas canvas = ui.canvas().colour(Theme.LABEL).size(19);
      canvas.box((EDGES[i + 1] - EDGES[i]) * width - 10, 1);
      canvas.text(HEADINGS.get(i), ui.left() + EDGES[i] * width, top + 8);
    }
    top += HEADINGS_HEIGHT;
    ui.column(ui.left(), top, width, bottom - top - NOTE_HEIGHT);
    String rival = "";
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      if (row.page == page) {
        list(ui, row, width);
        rival = ui.focused() ? row.rival : rival;
        if (ui.focused() && (clearing || resetting)) {
          change(row.verb, clearing);
        }
      }
    }
    if (ui.button("bindings.reset-page")) {
      resetPage();
    }
    verdict.show(ui, rival, bottom - NOTE_HEIGHT / 2 + 6);
  }

  private void list(Widgets ui, Row row, float width) {
    if (!row.heading.isEmpty()) {
      ui.heading(row.heading);
    }
    if (ui.row()) {
      choice.verb = row.verb;
      ui.screens().open(DevicesPlugin.BINDING);
    }
    if (!ui.shown()) {
      return;
    }
    float nameEnd = ui.left() + EDGES[0] * width - 48;
    row.verb.write(ui.label().size(23).box(nameEnd - ui.x(), 1), ui.x(), ui.middle());
    if (!row.rival.isEmpty()) {
      Canvas canvas = ui.canvas().colour(ui.focused() ? Theme.INK : Theme.CAUTION);
      canvas.icon(Icon.WARNING, nameEnd + 22, ui.middle(), 26);
    }
    for (int i = 0; i < FAMILIES.size(); i++) {
      cell(ui, row.verb, i, ui.left() + EDGES[i] * width, (EDGES[i + 1] - EDGES[i]) * width);
    }
  }

  private void cell(Widgets ui, Verb verb, int family, float left, float width) {
    int slots = Math.max(1, (int) ((width - MORE_WIDTH) / SLOTS[family]));
    float each = (width - MORE_WIDTH) / slots;
    int direction = verb.chosenDirection(input);
    List<Binding> bindings = input.chosenBindings(verb.action());
    int count = 0;
    for (int i = 0; i < bindings.size(); i++) {
      Binding binding = bindings.get(i);
      if (binding.control().family() == FAMILIES.get(family) && binding.drives(direction)) {
        if (count < slots) {
          ui.label()
              .size(21)
              .box(each - 4, 1)
              .control(binding, direction, left + count * each, ui.middle());
        }
        count++;
      }
    }
    int faint = ui.focused() ? Theme.INK : Theme.LABEL;
    if (count == 0) {
      ui.canvas().colour(faint, 0.3f).rectangle(left + 8, ui.middle() - 1, 18, 2, 1);
    } else if (count > slots) {
      Canvas canvas = ui.canvas().colour(faint).size(17).box(MORE_WIDTH, 1).arg(count - slots);
      canvas.text("bindings.others", left + slots * each - 2, ui.middle());
    }
  }

  private void change(Verb verb, boolean clearing) {
    Action action = verb.action();
    int direction = verb.chosenDirection(input);
    List<Binding> others =
        input.chosenBindings(action).stream()
            .filter(binding -> !binding.drives(direction))
            .toList();
    verdict.attempt(
        clearing ? () -> input.rebind(action, others) : () -> keymap.reset(action, rig.sticks));
  }

  private void resetPage() {
    verdict.attempt(
        () ->
            rows.stream()
                .filter(row -> row.page == page)
                .forEach(row -> keymap.reset(row.verb.action(), rig.sticks)));
  }

  /** Finds the conflicts anew, if anything has been rebound. */
  private void judge() {
    if (judged == input.rebindings()) {
      return;
    }
    judged = input.rebindings();
    for (Row row : rows) {
      row.rival = "";
      for (Binding binding : input.chosenBindings(row.verb.action())) {
        Action rival = keymap.rival(row.verb.action(), binding);
        if (rival != null && binding.drives(row.verb.chosenDirection(input))) {
          row.rival = rival.translationKey();
        }
      }
    }
  }
}
