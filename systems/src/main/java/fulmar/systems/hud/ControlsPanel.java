package fulmar.systems.hud;

import fulmar.systems.assist.AssistLevel;
import fulmar.systems.present.Action;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Theme;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Lists actions with their keys or pad buttons. Its key steps from the few that matter just now, to
 * all that apply, to none.
 */
final class ControlsPanel {
  private static final float COLUMN = 280;
  private static final float GUTTER = 34;
  private static final float PADDING = 20;
  private static final float HEADING_HEIGHT = 52;
  private static final float NAME_WIDTH = 150;

  // A row's height and its text's size, in the short list and in the whole one.
  private static final float ROW_HEIGHT = 36;
  private static final float TEXT_SIZE = 19;
  private static final float CLOSE_ROW_HEIGHT = 30;
  private static final float CLOSE_TEXT_SIZE = 17;

  /** The rows of a column, beyond which it would run into the instruments. */
  private static final int MOST_ROWS = 22;

  /** The base game's actions by heading, in the order shown. Any others come last. */
  private enum Group {
    BODY("controls.move", ""),
    FLY("controls.fly", "pitch roll yaw throttle brakes recover assists"),
    AIRCRAFT(
        "controls.aircraft", "flaps gear spoilers trim reverse hook engines lights doors belts"),
    AUTOPILOT("controls.autopilot", "autopilot hold-heading hold-altitude hold-speed"),
    VIEW("controls.view", "next-camera look-across look-up zoom photo"),
    GAME("controls.game", "board restart rewind watch race weather time hold-time map pause");

    final String heading;
    final String names;

    Group(String heading, String names) {
      this.heading = heading;
      this.names = names;
    }
  }

  private enum Detail {
    SHORT,
    WHOLE,
    HIDDEN
  }

  /**
   * @param name a base action's bare id; empty for a mod's
   */
  private record Row(Action action, String name, String label, Group group, int place) {}

  private final List<Row> declared = new ArrayList<>();
  private final List<Row> applying = new ArrayList<>(128);
  private final List<Row> listed = new ArrayList<>(128);
  private Detail detail = Detail.SHORT;
  private boolean whole;

  /** A pause is a time to read the controls, so the list then stays as it was in play. */
  void update(Input input, Readings readings, boolean paused) {
    if (input.pressedThisFrame(HudActions.CONTROLS)) {
      detail =
          detail == Detail.SHORT
              ? Detail.WHOLE
              : detail == Detail.WHOLE ? Detail.HIDDEN : Detail.SHORT;
    }
    if (declared.size() < input.actions().size()) {
      declared.clear();
      input.actions().stream()
          .map(ControlsPanel::row)
          .sorted(Comparator.comparing(Row::group).thenComparingInt(Row::place))
          .forEach(declared::add);
    }
    if (!paused) {
      gather(input, readings);
    }
    // The whole list would lie under the pause menu.
    whole = detail == Detail.WHOLE && !paused;
    listed.clear();
    for (int i = 0; i < applying.size(); i++) {
      if (whole || matters(applying.get(i), readings)) {
        listed.add(applying.get(i));
      }
    }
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
    InputContext context = action.context();
    boolean usual =
        context.equals(InputContext.FLYING)
            || context.equals(InputContext.GLOBAL)
            || context.equals(InputContext.MENU);
    return new Row(
        action,
        name,
        action.translationKey(),
        usual || name.isEmpty() ? Group.GAME : Group.BODY,
        Integer.MAX_VALUE);
  }

  /** While the player walks or watches a replay, flying's actions do nothing. */
  private void gather(Input input, Readings readings) {
    applying.clear();
    boolean otherwiseBusy = false;
    for (int i = 0; i < declared.size(); i++) {
      Row row = declared.get(i);
      String context = row.action.context().id();
      if (input.isActive(row.action.context())
          && !context.equals(InputContext.MENU.id())
          && !(otherwiseBusy && context.equals(InputContext.FLYING.id()))
          && !row.action.bindings().isEmpty()
          && isFitted(row, readings)) {
        applying.add(row);
        otherwiseBusy |= row.group == Group.BODY;
      }
    }
  }

  private static boolean isFitted(Row row, Readings readings) {
    return switch (row.name) {
      case "controls" -> false;
      case "gear" -> readings.retractable;
      case "hook" -> readings.hooked;
      case "reverse" -> readings.reversible;
      case "throttle", "engines" -> readings.engines > 0;
      default -> true;
    };
  }

  private static boolean matters(Row row, Readings readings) {
    return switch (row.name) {
      case "", "pitch", "roll", "yaw", "throttle", "next-camera", "restart", "map", "pause" -> true;
      case "brakes" -> readings.onGround || readings.landing;
      case "recover", "autopilot" -> !readings.onGround;
      case "flaps", "gear" -> !readings.isArcade();
      case "trim" -> readings.level == AssistLevel.REALISTIC;
      case "spoilers", "engines" -> readings.sailplane && !readings.onGround;
      case "reverse" -> !readings.isArcade() && readings.onGround && readings.flown;
      case "hook" -> readings.level == AssistLevel.REALISTIC && readings.deckAhead;
      case "board" ->
          readings.onGround && readings.lever == 0 && (readings.arrived || !readings.flown);
      default -> row.group == Group.BODY;
    };
  }

  void draw(Canvas canvas, Input input) {
    canvas.at(Anchor.TOP_LEFT).size(TEXT_SIZE);
    if (detail == Detail.HIDDEN) {
      canvas.plate(Theme.GLASS).text("hud.show-controls", Theme.MARGIN + 17, Theme.MARGIN + 20);
      return;
    }
    int columns = 1;
    int tallest = 0;
    for (int i = 0, slot = 0; i < listed.size(); i++, slot++) {
      slot = slot(i, slot);
      columns = slot / MOST_ROWS + 1;
      tallest = Math.max(tallest, slot % MOST_ROWS + 1);
    }
    float rowHeight = whole || tallest > 16 ? CLOSE_ROW_HEIGHT : ROW_HEIGHT;
    float left = Theme.MARGIN + PADDING;
    float width = columns * (COLUMN + GUTTER) - GUTTER;
    float top = Theme.MARGIN + HEADING_HEIGHT;
    canvas.colour(Theme.GLASS);
    canvas.rectangle(
        Theme.MARGIN,
        Theme.MARGIN,
        width + 2 * PADDING,
        HEADING_HEIGHT + tallest * rowHeight + PADDING,
        Theme.RADIUS);
    canvas.colour(Theme.TRACK).rectangle(left, top, width, 1.5f, 0);
    float headingY = Theme.MARGIN + HEADING_HEIGHT / 2 + 1;
    canvas.colour(Theme.LABEL).align(Align.RIGHT);
    canvas.text(
        detail == Detail.SHORT ? "hud.more-controls" : "hud.hide-controls", left + width, headingY);
    canvas
        .colour(Theme.ACCENT)
        .align(Align.LEFT)
        .bold(true)
        .size(Theme.LABEL_SIZE)
        .text("hud.controls", left, headingY);

    for (int i = 0, slot = 0; i < listed.size(); i++, slot++) {
      Row row = listed.get(i);
      slot = slot(i, slot);
      int column = slot / MOST_ROWS;
      float x = left + column * (COLUMN + GUTTER);
      float y = top + PADDING / 2 + (slot % MOST_ROWS + 0.5f) * rowHeight;
      canvas.align(Align.LEFT);
      if (isFirstOfGroup(i)) {
        canvas
            .colour(Theme.ACCENT, 0.85f)
            .bold(true)
            .size(14)
            .box(COLUMN, 1)
            .text(row.group.heading, x, y - rowHeight + 3);
      }
      canvas
          .colour(input.held(row.action) ? Theme.ACCENT : Theme.TEXT)
          .bold(false)
          .size(rowHeight == ROW_HEIGHT ? TEXT_SIZE : CLOSE_TEXT_SIZE);
      canvas.box(NAME_WIDTH, 1).text(row.label, x, y);
      canvas.align(Align.RIGHT).box(COLUMN - NAME_WIDTH, 1).binding(row.action, x + COLUMN, y);
    }
  }

  private boolean isFirstOfGroup(int index) {
    return whole && (index == 0 || listed.get(index - 1).group != listed.get(index).group);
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
    while (index + size < listed.size() && !isFirstOfGroup(index + size)) {
      size++;
    }
    int room = MOST_ROWS - free % MOST_ROWS;
    return free + 1 + (size + 1 > room && room < MOST_ROWS ? room : 0);
  }
}
