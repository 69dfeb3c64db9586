package fulmar.systems.menu;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.systems.body.BodyPlugin;
import fulmar.systems.present.Action;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.PresentPlugin;
import fulmar.systems.present.Session;
import fulmar.systems.present.internal.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WidgetsTest {
  private static final String PAGE = "test:page";

  private final List<String> picked = new ArrayList<>();
  private World world;
  private Input input;
  private Canvas canvas;
  private Screens screens;
  private boolean on;
  private double level = 50;
  private int turned;
  private int tab;

  private void open(Screen screen) {
    App app = new App().threads(1).add(new BodyPlugin()).add(new PresentPlugin());
    Screens.of(app).register(PAGE, _ -> screen);
    Screens.of(app).register(Screens.PAUSE, _ -> ui -> ui.page("paused"));
    world = app.add(new MenuPlugin()).start();
    input = world.resource(Input.class);
    canvas = world.resource(Canvas.class);
    screens = world.resource(Screens.class);
    screens.open(PAGE);
    frame();
  }

  @AfterEach
  void close() {
    world.close();
  }

  private void frame() {
    world.resource(Session.class).setFrameSeconds(0.05f);
    input.beginFrame();
    input.pointer().measureOn(canvas);
    canvas.clear();
    world.present(0, 0);
  }

  private void tap(Action... actions) {
    for (Action action : actions) {
      input.tap(action);
      frame();
    }
    frame();
  }

  private Optional<Mark> text(String key) {
    return IntStream.range(0, canvas.markCount())
        .mapToObj(canvas::mark)
        .filter(mark -> mark.kind == Mark.Kind.TEXT && mark.name.equals(key))
        .findFirst();
  }

  private void point(float x, float y) {
    input.pointer().place(x / canvas.width(), y / canvas.height());
  }

  private void click(float x, float y) {
    point(x, y);
    input.pointer().setDown(true);
    input.pointer().setDown(false);
    frame();
    frame();
  }

  private void click(String key, float aside) {
    Mark mark = text(key).orElseThrow();
    click(mark.x + aside, mark.y);
  }

  private void list(Widgets ui) {
    ui.page("title");
    ui.column(ui.left(), ui.top(), 600, 6 * Widgets.ROW);
    for (int i = 0; i < 20; i++) {
      if (ui.button("row" + i)) {
        picked.add("row" + i);
      }
    }
  }

  private void form(Widgets ui) {
    ui.page("title");
    tab = ui.tabs(List.of("one", "two", "three"), tab);
    ui.column(ui.left(), 300, 1000, 500);
    on = ui.toggle("toggle", on);
    level = ui.slider("slider", "level", level, 0, 100, 10);
    turned += ui.stepper("stepper", "value");
  }

  @Test
  void theFocusWrapsAndAListScrollsToKeepItInView() {
    open(this::list);
    assertTrue(text("row5").isPresent() && text("row6").isEmpty());
    for (int i = 1; i < 20; i++) {
      tap(MenuActions.DOWN);
      assertTrue(text("row" + i).orElseThrow().bold, "row " + i);
    }
    tap(MenuActions.SELECT, MenuActions.DOWN, MenuActions.SELECT, MenuActions.UP);
    assertEquals(List.of("row19", "row0"), picked);
    assertTrue(text("row19").isPresent() && text("row0").isEmpty());
  }

  @Test
  void aHeldDirectionRepeatsAfterAPause() {
    open(this::list);
    input.set(MenuActions.DOWN, 1);
    IntStream.range(0, 6).forEach(_ -> frame());
    assertTrue(text("row1").orElseThrow().bold);
    IntStream.range(0, 20).forEach(_ -> frame());
    assertTrue(text("row1").isEmpty());
  }

  @Test
  void theWheelAndADragScrollAndADragPicksNothing() {
    open(this::list);
    Mark first = text("row0").orElseThrow();
    float x = first.x;
    float y = first.y;
    point(x, y);
    input.pointer().scroll(-3);
    tap();
    tap();
    click(x, y);
    assertEquals(List.of("row3"), picked);

    point(x, y + 4 * Widgets.ROW);
    input.pointer().setDown(true);
    frame();
    point(x, y);
    frame();
    input.pointer().setDown(false);
    frame();
    frame();
    assertEquals(List.of("row3"), picked);
    assertEquals(y, text("row7").orElseThrow().y);
  }

  @Test
  void aRowThatIsScrolledAwayCannotBeClicked() {
    open(this::list);
    Mark last = text("row5").orElseThrow();
    click(last.x, last.y + Widgets.ROW);
    assertEquals(List.of(), picked);
  }

  @Test
  void keysWorkEveryKindOfRow() {
    open(this::form);
    tap(MenuActions.SELECT, MenuActions.DOWN, MenuActions.LEFT, MenuActions.DOWN);
    tap(MenuActions.LEFT, MenuActions.LEFT, MenuActions.SELECT, MenuActions.PREVIOUS);
    assertTrue(on);
    assertEquals(List.of(40.0, -1, 2), List.of(level, turned, tab));
  }

  @Test
  void theMouseWorksEveryKindOfRowAndGoesBack() {
    open(this::form);
    click("toggle", 0);
    click("value", -100);
    click("value", -100);
    click("value", 100);
    click("level", -110);
    click("two", 0);
    assertTrue(on);
    assertEquals(List.of(100.0, -1, 1), List.of(level, turned, tab));
    click("menu.back", 20);
    assertFalse(screens.anyOpen());
  }

  @Test
  void aBarKeepsItsDragWhileItsOwnValueMovesTheRows() {
    double[] other = {50};
    open(
        ui -> {
          ui.column(ui.left(), 300, 1000, 500);
          other[0] = ui.slider("above", "other", other[0], 0, 100, 10);
          level = ui.slider("slider", "level", level, 0, 100, 10);
        });
    Mark value = text("level").orElseThrow();
    point(value.x - 275, value.y);
    input.pointer().setDown(true);
    frame();
    input.pointer().place((value.x - 176) / canvas.width(), value.y / canvas.height());
    canvas.fit(1728, 1080, 1.2f);
    tap();
    tap();
    assertEquals(List.of(50.0, 80.0), List.of(other[0], level));
    assertTrue(text("slider").orElseThrow().bold);
  }

  @Test
  void aTabIsLitInTheFrameInWhichItsPageComes() {
    open(this::form);
    input.tap(MenuActions.NEXT);
    frame();
    assertEquals(1, tab);
    assertTrue(text("two").orElseThrow().bold);
  }

  @Test
  void pointingFurtherDownNeverLightsTwoRows() {
    open(this::list);
    Mark row = text("row3").orElseThrow();
    point(row.x, row.y);
    frame();
    assertFalse(text("row0").orElseThrow().bold && text("row3").orElseThrow().bold);
    frame();
    assertTrue(text("row3").orElseThrow().bold);
  }

  @Test
  void aScreenIsFirstSeenInAFrameThatBeganWithItOnTop() {
    open(
        ui -> {
          if (ui.tile(0, 0, 90, 90)) {
            screens.open(Screens.PAUSE);
          }
        });
    input.tap(MenuActions.SELECT);
    frame();
    assertTrue(text("paused").isEmpty());
    frame();
    assertTrue(text("paused").isPresent());
  }

  @Test
  void theFocusCrossesAGridByDirection() {
    open(
        ui -> {
          for (int i = 0; i < 9; i++) {
            if (ui.tile(100 * (i % 3), 100 * Math.floorDiv(i, 3), 90, 90)) {
              picked.add("tile" + i);
            }
          }
        });
    tap(MenuActions.RIGHT, MenuActions.DOWN, MenuActions.SELECT);
    tap(MenuActions.RIGHT, MenuActions.RIGHT, MenuActions.DOWN, MenuActions.SELECT);
    tap(MenuActions.DOWN, MenuActions.LEFT, MenuActions.SELECT);
    assertEquals(List.of("tile4", "tile8", "tile1"), picked);
  }

  @Test
  void backLeavesOneScreenAndPauseLeavesThemAll() {
    open(this::list);
    Session session = world.resource(Session.class);
    screens.open(Screens.PAUSE);
    frame();
    // On a keyboard one key is both.
    input.tap(MenuActions.PAUSE);
    tap(MenuActions.BACK);
    assertTrue(screens.isOnTop(PAGE) && session.paused() && !input.applies(InputContext.FLYING));
    screens.open(Screens.PAUSE);
    frame();
    tap(MenuActions.PAUSE);
    assertFalse(screens.anyOpen() || session.paused());
    assertTrue(input.applies(InputContext.FLYING));

    session.setPaused(true);
    frame();
    assertTrue(text("paused").isPresent());
  }

  @Test
  void anUnknownScreenIsNamed() {
    open(this::list);
    var refusal = assertThrows(IllegalArgumentException.class, () -> screens.open("test:pge"));
    assertTrue(refusal.getMessage().contains("test:pge") && refusal.getMessage().contains(PAGE));
  }
}
