package fulmar.systems.devices;

import fulmar.ecs.Access;
import fulmar.systems.devices.internal.Keymap;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.devices.internal.Sticks;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Action;
import fulmar.systems.present.Align;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Chord;
import fulmar.systems.present.Control;
import fulmar.systems.present.Input;
import fulmar.systems.present.Session;
import fulmar.systems.present.Theme;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One action's controls: each can be replaced, tuned or removed, and others added. */
final class BindingScreen implements Screen {
  private static final float NAME_HEIGHT = 66;
  private static final float TILE_HEIGHT = Widgets.ROW - 6;
  private static final float TOOL_WIDTH = 190;
  private static final float ICON_WIDTH = 190;
  private static final float GAP = 8;

  private final Input input;
  private final Rig rig;
  private final Choice choice;
  private final Keymap keymap;
  private final Verdict verdict;
  private final ListeningCard card;

  /** The bindings that are listed, and beside each the name of its rival or the empty string. */
  private final List<Binding> listed = new ArrayList<>();

  private final List<String> rivals = new ArrayList<>();
  private @Nullable Binding replacing;
  private int judged;

  BindingScreen(Access access, Choice choice) {
    this.choice = choice;
    input = access.writesResource(Input.class);
    rig = access.writesResource(Rig.class);
    keymap = new Keymap(input);
    verdict = new Verdict(access, keymap);
    card = new ListeningCard(rig.capture, input, access.resource(Session.class));
  }

  @Override
  public void opened() {
    judged = -1;
    verdict.clear();
  }

  @Override
  public void closed() {
    rig.capture.take();
    choice.verb = null;
  }

  @Override
  public void show(Widgets ui) {
    Verb verb = choice.verb;
    if (verb == null) {
      ui.screens().back();
      return;
    }
    if (rig.capture.isOpen()) {
      ui.ignoreInput();
      card.listen();
      if (!rig.capture.isWaiting()) {
        bind(verb.action(), rig.capture.take());
      }
    }
    judge(verb);
    ui.page("bindings.title");
    ui.prompt("bindings.change");
    boolean removing = ui.hint(MenuActions.SECOND, "bindings.remove-hint");
    float width = ui.width();
    verb.write(
        ui.canvas().colour(Theme.ACCENT).bold(true).size(32).box(width, 1),
        ui.left(),
        ui.top() + 22);
    float y = ui.top() + NAME_HEIGHT;
    for (int i = 0; i < Math.min(listed.size(), Keymap.MOST_BINDINGS); i++, y += Widgets.ROW) {
      row(ui, verb, i, y, width, removing);
    }
    commands(ui, verb, y + GAP, width);
    verdict.show(ui, "", y + Widgets.ROW + 40);
    if (listed.size() < Keymap.MOST_BINDINGS - 1) {
      Canvas canvas = ui.canvas().colour(Theme.LABEL).size(22).box(width, 2);
      canvas.text("bindings.help", ui.left(), ui.top() + ui.height() - 50);
    }
    if (rig.capture.isOpen()) {
      card.draw(ui, verb);
    }
  }

  private void row(Widgets ui, Verb verb, int index, float y, float width, boolean removing) {
    Binding binding = listed.get(index);
    boolean axis = binding.control().isAxis();
    float wide = width - (axis ? 2 : 1) * (TOOL_WIDTH + GAP);
    if (ui.tile(ui.left(), y, wide, TILE_HEIGHT)) {
      listen(verb, binding);
    }
    boolean focused = ui.focused();
    ui.label()
        .size(23)
        .box(ICON_WIDTH, 1)
        .control(binding, verb.chosenDirection(input), ui.x(), ui.middle());
    describe(ui, binding, rivals.get(index));
    if (axis) {
      if (tool(ui, "bindings.tune", ui.left() + wide + GAP, y, TOOL_WIDTH)) {
        choice.axis = binding;
        ui.screens().open(DevicesPlugin.AXIS);
      }
      focused |= ui.focused();
    }
    boolean picked = tool(ui, "bindings.remove", ui.left() + width - TOOL_WIDTH, y, TOOL_WIDTH);
    if (picked || (removing && (focused || ui.focused()))) {
      remove(verb.action(), binding);
    }
  }

  private void describe(Widgets ui, Binding binding, String rival) {
    float x = ui.x() + ICON_WIDTH + 16;
    Canvas canvas = ui.label().bold(false).size(21).box(ui.right() - x, 1);
    if (!rival.isEmpty()) {
      canvas.colour(ui.focused() ? Theme.INK : Theme.CAUTION);
      canvas.arg(rival).text("bindings.also", x, ui.middle());
      return;
    }
    canvas.colour(ui.focused() ? Theme.INK : Theme.LABEL);
    Sticks.Slot slot = rig.sticks.find(Keymap.stickOf(binding));
    if (slot != null) {
      canvas.argLiteral(slot.stick().name());
      canvas.text(slot.layout() == null ? "bindings.away" : "bindings.on-stick", x, ui.middle());
    } else if (binding.control().family() == Control.Family.GAMEPAD) {
      canvas.text(
          binding.control() instanceof Chord ? "bindings.chord" : "bindings.gamepad",
          x,
          ui.middle());
    } else {
      boolean key = binding.control().family() == Control.Family.KEYBOARD;
      canvas.text(key ? "bindings.keyboard" : "bindings.stick", x, ui.middle());
    }
  }

  private void commands(Widgets ui, Verb verb, float y, float width) {
    float each = (width - 2 * GAP) / 3;
    float x = ui.left();
    if (listed.size() < Keymap.MOST_BINDINGS) {
      if (tool(ui, "bindings.add", x, y, each)) {
        listen(verb, null);
      }
      x += each + GAP;
    }
    if (tool(ui, "bindings.defaults", x, y, each)) {
      reset(verb.action());
    }
    boolean conflicts = false;
    for (int i = 0; i < rivals.size(); i++) {
      conflicts |= !rivals.get(i).isEmpty();
    }
    if (conflicts && tool(ui, "bindings.claim", x + each + GAP, y, each)) {
      claim(verb.action());
    }
  }

  private static boolean tool(Widgets ui, String key, float x, float y, float width) {
    boolean picked = ui.tile(x, y, width, TILE_HEIGHT);
    ui.label().size(22).align(Align.CENTRE).text(key, x + width / 2, ui.middle());
    return picked;
  }

  private void listen(Verb verb, @Nullable Binding old) {
    replacing = old;
    verdict.clear();
    card.begin(verb.action(), verb.chosenDirection(input));
  }

  /** A control that the menus cannot spare is had in exchange for the one that it replaces. */
  private void bind(Action action, @Nullable Binding next) {
    Binding old = replacing;
    if (next == null || keymap.attempt(() -> keymap.replace(action, old, next)) == null) {
      return;
    }
    Action rival = keymap.rival(action, next);
    Runnable exchange =
        () -> {
          keymap.replace(action, old, next);
          if (old != null) {
            keymap.displace(action, next, old.control());
          }
        };
    if (rival != null && keymap.attempt(exchange) == null) {
      verdict.tell("bindings.exchanged", rival);
    } else {
      verdict.attempt(() -> keymap.replace(action, old, next));
    }
  }

  private void remove(Action action, Binding binding) {
    verdict.attempt(() -> keymap.replace(action, binding, null));
  }

  private void reset(Action action) {
    verdict.attempt(() -> keymap.reset(action, rig.sticks));
  }

  private void claim(Action action) {
    verdict.attempt(() -> listed.forEach(binding -> keymap.displace(action, binding, null)));
  }

  private void judge(Verb verb) {
    if (judged == input.rebindings()) {
      return;
    }
    judged = input.rebindings();
    listed.clear();
    rivals.clear();
    input.chosenBindings(verb.action()).stream()
        .filter(binding -> binding.drives(verb.chosenDirection(input)))
        .sorted(Comparator.comparing(binding -> binding.control().family()))
        .forEach(listed::add);
    for (Binding binding : listed) {
      Action rival = keymap.rival(verb.action(), binding);
      rivals.add(rival == null ? "" : rival.translationKey());
    }
  }
}
