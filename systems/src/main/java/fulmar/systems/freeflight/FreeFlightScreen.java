package fulmar.systems.freeflight;

import fulmar.assets.Content;
import fulmar.assets.aircraft.Price;
import fulmar.assets.content.Catalog;
import fulmar.assets.sound.Sound;
import fulmar.assets.weather.Conditions;
import fulmar.ecs.Access;
import fulmar.systems.assist.AssistLevel;
import fulmar.systems.autopilot.FieldFit;
import fulmar.systems.daytime.Clock;
import fulmar.systems.economy.Shop;
import fulmar.systems.freeflight.internal.Choice;
import fulmar.systems.freeflight.internal.Exhibit;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Screens;
import fulmar.systems.menu.Widgets;
import fulmar.systems.navigation.internal.Directory;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Session;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Staging;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.progress.Profile;
import fulmar.systems.sortie.FreeFlight;
import fulmar.systems.sortie.Sorties;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The choices of a free flight. Its first row flies them, so one press repeats the last flight. */
final class FreeFlightScreen implements Screen {
  static final float LIST_WIDTH = 620;

  private static final float GUTTER = 48;
  private static final int ROWS = 10;
  private static final double TIME_STEP = 1800;

  private final List<Exhibit> exhibits;
  private final Choice choice;
  private final Session session;
  private final Staging staging;
  private final Sounds sounds;
  private final Directory fields;
  private final FieldCard card;
  private final Shop shop;
  private final Catalog<Conditions> weathers;
  private final List<String> weatherNames;

  /** The weathers' indices, from the best to the worst. */
  private final List<Integer> weatherOrder;

  private final int usualWeather;
  private final Options<FreeFlight.Outset> outsets =
      Options.of("free-flight.start", FreeFlight.Outset.values());
  private final Options<FreeFlight.Breeze> breezes =
      Options.of("free-flight.wind", FreeFlight.Breeze.values());
  private final Options<FreeFlight.Load> loads =
      Options.of("free-flight.load", FreeFlight.Load.values());
  private final Options<AssistLevel> levels =
      new Options<>(
          "free-flight.assists",
          List.of(AssistLevel.values()),
          Stream.of(AssistLevel.values()).map(AssistLevel::translationKey).toList());

  private FieldFit fit = new FieldFit(FieldFit.Verdict.SUITS, 0);
  private int bestField;
  private boolean changed;
  private boolean visitingHangar;

  /** A row's name, and the values among which it turns with theirs. */
  private record Options<E>(String name, List<E> values, List<String> keys) {
    static <E extends Enum<E>> Options<E> of(String key, E[] values) {
      return new Options<>(
          key + ".name",
          List.of(values),
          Stream.of(values).map(value -> key + "." + Choice.word(value)).toList());
    }
  }

  FreeFlightScreen(Access access, List<Exhibit> exhibits) {
    this.exhibits = exhibits;
    choice = access.writesResource(Choice.class);
    session = access.writesResource(Session.class);
    staging = access.writesResource(Staging.class);
    sounds = access.writesResource(Sounds.class);
    fields = new Directory(access);
    card = new FieldCard(access, fields);
    Content content = access.resource(Content.class);
    shop = new Shop(content.aircraft(), access.resource(Profile.class));
    weathers = content.weather();
    weatherNames =
        weathers.ids().stream()
            .map(id -> Directory.key(content.translations(), "weather.", id))
            .toList();
    weatherOrder =
        IntStream.range(0, weathers.size())
            .boxed()
            .sorted(Comparator.comparingDouble(index -> weathers.get(index).severity()))
            .toList();
    usualWeather = Math.max(0, weathers.ids().indexOf(Choice.USUAL_WEATHER));
  }

  @Override
  public void opened() {
    choice.recall();
    judge();
  }

  @Override
  public void closed() {
    staging.end();
  }

  private void judge() {
    fit = choice.fit(choice.field);
    bestField = fit.verdict().isImpossible() ? choice.bestField() : choice.field;
  }

  @Override
  public void show(Widgets ui) {
    ui.scene("free-flight.title", LIST_WIDTH - 110);
    boolean refused = isRefused() && shop.owns(choice.aircraft);
    boolean asked = ui.hint(MenuActions.THIRD, "free-flight.fly-hint");
    boolean toHangar =
        ui.screens().has(Screens.HANGAR) && ui.hint(MenuActions.SECOND, "free-flight.hangar");
    ui.column(ui.left(), ui.top(), LIST_WIDTH, ui.height());
    boolean picked = ui.row();
    if (visitingHangar) {
      visitingHangar = false;
      ui.takeFocus();
      judge();
    }
    drawFirstRow(ui, refused);
    if (picked && refused) {
      choice.field = bestField;
      changed = true;
    }
    rows(ui);
    Exhibit exhibit = exhibits.get(Exhibit.place(exhibits, choice.aircraft));
    int clicked = card.show(ui, ui.left() + LIST_WIDTH + GUTTER, exhibit, choice, fit);
    if (clicked >= 0) {
      choice.field = clicked;
      changed = true;
    }
    if (changed) {
      changed = false;
      choice.keep();
      judge();
    }
    staging.show(choice.timeOfDay, weathers.get(choice.weather));
    // A row may have changed in the very frame of the press.
    boolean going = asked || (picked && !refused);
    boolean owned = shop.owns(choice.aircraft);
    if (going && owned && isRefused()) {
      sounds.play(Sound.MENU_REFUSE);
    } else if (going && owned) {
      FreeFlight flight = choice.flight();
      session.change(world -> Sorties.begin(world, flight));
      ui.screens().closeAll();
    } else if (toHangar || (going && ui.screens().has(Screens.HANGAR))) {
      visitingHangar = true;
      ui.screens().open(Screens.HANGAR);
    }
  }

  private boolean isRefused() {
    return fit.verdict().isImpossible() && choice.outset != FreeFlight.Outset.AIR;
  }

  private void drawFirstRow(Widgets ui, boolean refused) {
    if (!ui.shown()) {
      return;
    }
    Canvas canvas = ui.label().bold(true).box(LIST_WIDTH - 100, 1);
    if (!shop.owns(choice.aircraft)) {
      canvas.colour(ui.focused() ? Theme.INK : Theme.CAUTION).box(LIST_WIDTH / 2, 1);
      canvas.argLiteral(exhibits.get(Exhibit.place(exhibits, choice.aircraft)).name());
      canvas.text("shop.go", ui.x(), ui.middle());
      Price price = shop.price(choice.aircraft);
      canvas.align(Align.RIGHT).size(22).box(LIST_WIDTH / 2 - GUTTER, 1);
      canvas.arg(price.coins()).arg(price.stars()).text("shop.price", ui.right(), ui.middle());
      return;
    }
    canvas.colour(ui.focused() ? Theme.INK : Theme.ACCENT);
    canvas.arg(fields.name(bestField));
    canvas.text(refused ? "free-flight.move" : "free-flight.fly", ui.x(), ui.middle());
    canvas.icon(
        refused ? Icon.PIN : Icon.PLANE,
        ui.right() - 14,
        ui.middle(),
        30,
        refused ? 0 : (float) Math.PI / 2);
  }

  private void rows(Widgets ui) {
    int place = Exhibit.place(exhibits, choice.aircraft);
    int step = note(ui.stepper("free-flight.aircraft"));
    if (ui.shown()) {
      Canvas canvas = ui.value().argLiteral(exhibits.get(place).name());
      canvas.text(
          shop.owns(choice.aircraft) ? Units.ALONE : "shop.locked", ui.valueX(), ui.middle());
    }
    choice.aircraft = exhibits.get(Math.floorMod(place + step, exhibits.size())).type();

    step = note(ui.stepper("free-flight.field", fields.name(choice.field)));
    choice.field = step == 0 ? choice.field : fields.after(choice.field, step);
    choice.outset = turn(ui, outsets, choice.outset);
    explain(ui, choice.outset == FreeFlight.Outset.STAND ? "free-flight.stand-help" : "");

    step = note(ui.stepper("free-flight.time"));
    if (ui.shown()) {
      int minutes = (int) (choice.timeOfDay / 60);
      int hours = minutes / 60;
      ui.value().arg(hours).arg(minutes % 60).text("free-flight.clock", ui.valueX(), ui.middle());
    }
    choice.timeOfDay = (choice.timeOfDay + step * TIME_STEP + Clock.DAY) % Clock.DAY;

    weather(ui);
    explain(ui, choice.changeable ? "free-flight.changeable-help" : "");
    choice.breeze = turn(ui, breezes, choice.breeze);
    choice.assists = turn(ui, levels, choice.assists);
    explain(
        ui,
        switch (choice.assists) {
          case ARCADE -> "assists.arcade-means";
          case SPORT -> "assists.sport-means";
          case REALISTIC -> "assists.realistic-means";
        });
    choice.load = turn(ui, loads, choice.load);
    explain(ui, "free-flight.load-help");
    boolean failure = ui.toggle("free-flight.failure", choice.failure);
    explain(ui, "free-flight.failure-help");
    changed |= failure != choice.failure;
    choice.failure = failure;
  }

  /** Says more of the focused row: under the list if there is room, and otherwise beside it. */
  private static void explain(Widgets ui, String key) {
    if (!ui.focused() || key.isEmpty()) {
      return;
    }
    float list = ROWS * Widgets.ROW;
    Canvas canvas = ui.canvas().size(21).box(LIST_WIDTH - 2 * GUTTER, 3);
    if (ui.height() > list + 110) {
      canvas.colour(Theme.LABEL).text(key, ui.x(), ui.top() + list + 26);
    } else {
      canvas.plate(Theme.GLASS).text(key, ui.left() + LIST_WIDTH + GUTTER + 14, ui.top() + 20);
    }
  }

  /** Changeable weather is one more choice, before the best. */
  private void weather(Widgets ui) {
    String name = choice.changeable ? "free-flight.changeable" : weatherNames.get(choice.weather);
    int step = note(ui.stepper("free-flight.weather", name));
    if (step != 0) {
      int place = choice.changeable ? 0 : 1 + weatherOrder.indexOf(choice.weather);
      place = Math.floorMod(place + step, weatherOrder.size() + 1);
      choice.changeable = place == 0;
      choice.weather = place == 0 ? usualWeather : weatherOrder.get(place - 1);
    }
  }

  private <E> E turn(Widgets ui, Options<E> options, E now) {
    int place = options.values.indexOf(now);
    int step = note(ui.stepper(options.name, options.keys.get(place)));
    return options.values.get(Math.floorMod(place + step, options.values.size()));
  }

  private int note(int step) {
    changed |= step != 0;
    return step;
  }
}
