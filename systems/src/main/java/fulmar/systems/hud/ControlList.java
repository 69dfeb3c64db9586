package fulmar.systems.hud;

import fulmar.systems.present.Action;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Control;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Theme;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Every action that applies now, with the controls that it is bound to, on a card. */
final class ControlList {
  private static final float COLUMN = 286;
  private static final float GUTTER = 34;
  private static final float PADDING = 28;
  private static final float HEAD = 66;
  private static final float NAME_WIDTH = 146;
  private static final float ROW_HEIGHT = 30;

  /** The rows of a column, beyond which it would run into the instruments on any screen. */
  private static final int MOST_ROWS = 17;

  /** The base game's actions by heading, in the order shown. Any others come last. */
  enum Group {
    BODY("controls.move", ""),
    FLY("controls.fly", "pitch roll yaw throttle brakes recover assists"),
    AUTOPILOT("controls.autopilot", "autopilot hold-heading hold-altitude hold-speed"),
    AIRCRAFT(
        "controls.aircraft",
        "flaps gear spoilers trim reverse hook engines lights doors belts release"),
    VIEW("controls.view", "next-camera look-across look-up zoom photo"),
    GAME("controls.game", "board restart rewind watch race weather time hold-time map pause");

    final String heading;
    final String names;

    Group(String heading, String names) {
      this.heading = heading;
      this.names = names;
    }
  }

  /**
   * An action, and where it is listed.
   *
   * @param name a base action's bare id; empty for a mod's
   */
  record Row(Action action, String name, String label, Group group, int place) {}

  private final List<Row> declared = new ArrayList<>();
  private final List<Row> applying = new ArrayList<>(128);
  private boolean open;

  boolean isOpen() {
    return open;
  }

  void toggle() {
    open = !open;
  }

  List<Row> applying() {
    return applying;
  }

  void update(Input input, Readings readings) {
    if (declared.size() < input.actions().size()) {
      declared.clear();
      input.actions().stream()
          .map(ControlList::row)
          .sorted(Comparator.comparing(Row::group).thenComparingInt(Row::place))
          .forEach(declared::add);
    }
    applying.clear();
    for (int i = 0; i < declared.size(); i++) {
      Row row = declared.get(i);
      if (input.applies(row.action.context())
          && !input.isBarred(row.action)
          && row.action.kind() != Action.Kind.LEVER
          && isInHand(input, row.action)
          && isFitted(row, readings)) {
        applying.add(row);
      }
    }
  }

  /** Whoever flies with a stick has the keyboard beside it. */
  private static boolean isInHand(Input input, Action action) {
    List<Binding> bindings = input.bindings(action);
    for (int i = 0; i < bindings.size(); i++) {
      Control.Family family = bindings.get(i).control().family();
      if (family == input.inHand()
          || (family == Control.Family.KEYBOARD && input.inHand() == Control.Family.STICK)) {
        return true;
      }
    }
    return false;
  }

  private static Row row(Action action) {
    String name =
        action.id().startsWith("fulmar:") ? action.id().substring("fulmar:".length()) : "";
    for (Group group : Group.values()) {
      int place = List.of(group.names.split(" ", -1)).indexOf(name);
      if (place >= 0 && !name.isEmpty()) {
        return new Row(action, name, action.translationKey(), group, place);
      }
    }
    boolean bodily = action.context().layer() > InputContext.FLYING.layer();
    Group group = bodily ? Group.BODY : Group.GAME;
    return new Row(action, name, action.translationKey(), group, Integer.MAX_VALUE);
  }

  private static boolean isFitted(Row row, Readings readings) {
    return switch (row.name) {
      case "controls", "briefing" -> false;
      case "release" -> readings.onMission;
      case "gear" -> readings.retractable;
      case "hook" -> readings.hooked;
      case "reverse" -> readings.reversible;
      case "throttle", "engines" -> readings.engines > 0;
      default -> true;
    };
  }

  void draw(Canvas canvas, Input input) {
    int columns = 1;
    int tallest = 0;
    for (int i = 0, slot = 0; i < applying.size(); i++, slot++) {
      slot = slot(i, slot);
      columns = slot / MOST_ROWS + 1;
      tallest = Math.max(tallest, slot % MOST_ROWS + 1);
    }
    float width = Math.max(2, columns) * (COLUMN + GUTTER) - GUTTER;
    float left = -width / 2;
    float height = HEAD + tallest * ROW_HEIGHT + PADDING / 2;
    canvas.at(Anchor.TOP).colour(Theme.CARD);
    canvas.rectangle(left - PADDING, Theme.MARGIN, width + 2 * PADDING, height, 22);
    float middle = Theme.MARGIN + HEAD / 2 + 4;
    canvas.colour(Theme.TEXT).bold(true).size(28).box(COLUMN, 1).text("hud.controls", left, middle);
    canvas.colour(Theme.LABEL).bold(false).size(19).align(Align.RIGHT);
    canvas.text("hud.hide-controls", -left, middle);
    for (int i = 0, slot = 0; i < applying.size(); i++, slot++) {
      slot = slot(i, slot);
      int column = slot / MOST_ROWS;
      float x = left + column * (COLUMN + GUTTER);
      float y = Theme.MARGIN + HEAD + (slot % MOST_ROWS + 0.5f) * ROW_HEIGHT;
      line(canvas, input, i, x, y);
    }
  }

  private void line(Canvas canvas, Input input, int index, float x, float y) {
    Row row = applying.get(index);
    canvas.align(Align.LEFT);
    if (isFirstOfGroup(index)) {
      canvas.colour(Theme.ACCENT).bold(true).size(15).box(COLUMN, 1);
      canvas.text(row.group.heading, x, y - ROW_HEIGHT + 2);
      canvas.colour(Theme.TRACK).rectangle(x, y - ROW_HEIGHT / 2 - 1, COLUMN, 1.5f, 0);
    }
    canvas.colour(input.held(row.action) ? Theme.ACCENT : Theme.TEXT).bold(false).size(17);
    canvas.box(NAME_WIDTH, 1).text(row.label, x, y);
    canvas.align(Align.RIGHT).box(COLUMN - NAME_WIDTH, 1).binding(row.action, x + COLUMN, y);
  }

  private boolean isFirstOfGroup(int index) {
    return index == 0 || applying.get(index - 1).group != applying.get(index).group;
  }

  /**
   * Returns a row's slot, counted down the columns. A heading takes one, and keeps its group
   * together.
   */
  private int slot(int index, int free) {
    if (!isFirstOfGroup(index)) {
      return free;
    }
    int size = 1;
    while (index + size < applying.size() && !isFirstOfGroup(index + size)) {
      size++;
    }
    int room = MOST_ROWS - free % MOST_ROWS;
    return free + 1 + (size + 1 > room && room < MOST_ROWS ? room : 0);
  }
}
