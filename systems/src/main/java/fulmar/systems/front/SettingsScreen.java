package fulmar.systems.front;

import fulmar.assets.Content;
import fulmar.assets.text.Translations;
import fulmar.ecs.Access;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Screens;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;
import fulmar.systems.settings.Setting;
import fulmar.systems.settings.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Every declared setting, a page at a time, with what the focused one does. */
final class SettingsScreen implements Screen {
  private static final List<Setting.Page> PAGES = List.of(Setting.Page.values());
  private static final List<String> TABS =
      Stream.of(Setting.Page.values())
          .map(page -> "settings." + page.name().toLowerCase(Locale.ROOT))
          .toList();
  private static final float LIST_SHARE = 0.62f;
  private static final float GUTTER = 64;

  /** The rows that a setting's help is as high as. */
  private static final int HELP_ROWS = 4;

  private final Settings settings;
  private final Translations translations;
  private final List<Row> rows = new ArrayList<>();
  private int page;

  /** A setting and its translation keys. */
  private record Row(
      Setting setting, String name, String help, String value, Map<String, String> words) {}

  SettingsScreen(Access access) {
    settings = access.writesResource(Settings.class);
    translations = access.resource(Content.class).translations();
  }

  @Override
  public void opened() {
    rows.clear();
    settings.all().forEach(setting -> rows.add(row(setting)));
  }

  private Row row(Setting setting) {
    String key = setting.translationKey();
    return new Row(
        setting,
        key + ".name",
        translations.has(key + ".help") ? key + ".help" : "",
        translations.has(key + ".value") ? key + ".value" : "settings.percent",
        new HashMap<>());
  }

  @Override
  public void show(Widgets ui) {
    Setting.Page open = PAGES.get(page);
    if (open == Setting.Page.DISPLAY || open == Setting.Page.GRAPHICS) {
      // These change the picture, so they leave it in view.
      ui.banner("settings.title", ui.tabsHeight() + Math.max(HELP_ROWS, count(open)) * Widgets.ROW);
    } else {
      ui.page("settings.title");
    }
    page = ui.tabs(TABS, page);
    boolean resetting = ui.hint(MenuActions.THIRD, "settings.reset");
    float top = ui.top() + ui.tabsHeight();
    ui.column(ui.left(), top, LIST_SHARE * ui.width(), ui.height() - ui.tabsHeight());
    if (PAGES.get(page) == Setting.Page.CONTROLS && ui.screens().has(Screens.BINDINGS)) {
      if (ui.button("settings.bindings")) {
        ui.screens().open(Screens.BINDINGS);
      }
      explain(ui, "settings.bindings", "settings.bindings-help", top);
    }
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      if (row.setting.page() == PAGES.get(page)) {
        adjust(ui, row);
        explain(ui, row.name, row.help, top);
        if (resetting && ui.focused()) {
          settings.reset(row.setting);
        }
      }
    }
  }

  private int count(Setting.Page of) {
    int count = 0;
    for (int i = 0; i < rows.size(); i++) {
      count += rows.get(i).setting.page() == of ? 1 : 0;
    }
    return count;
  }

  private void adjust(Widgets ui, Row row) {
    if (row.setting instanceof Setting.Toggle toggle) {
      settings.set(toggle, ui.toggle(row.name, settings.get(toggle)));
    } else if (row.setting instanceof Setting.Range range) {
      double now = settings.get(range);
      settings.set(
          range, ui.slider(row.name, row.value, now, range.least(), range.most(), range.step()));
    } else if (row.setting instanceof Setting.Choice choice) {
      String now = settings.get(choice);
      int step = ui.stepper(row.name, word(row, now));
      if (step != 0) {
        List<String> offered = settings.offered(choice);
        settings.set(
            choice, offered.get(Math.floorMod(offered.indexOf(now) + step, offered.size())));
      }
    }
  }

  /** A word with no translation, such as a number, is shown as it is. */
  private String word(Row row, String word) {
    String key = row.words.get(word);
    if (key == null) {
      key = row.setting.translationKey() + "." + word;
      key = translations.has(key) ? key : word;
      row.words.put(word, key);
    }
    return key;
  }

  private static void explain(Widgets ui, String name, String help, float top) {
    if (ui.focused()) {
      float left = ui.left() + LIST_SHARE * ui.width() + GUTTER;
      float width = ui.left() + ui.width() - left;
      Canvas canvas = ui.canvas();
      canvas.colour(Theme.ACCENT).bold(true).size(28).box(width, 1).text(name, left, top + 28);
      canvas.colour(Theme.LABEL).bold(false).size(23).box(width, 9).text(help, left, top + 82);
    }
  }
}
