package fulmar.systems.devices;

import fulmar.systems.devices.internal.Rig;
import fulmar.systems.devices.internal.StickLayout;
import fulmar.systems.devices.internal.Sticks;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Action;
import fulmar.systems.present.Align;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.StickControl;
import fulmar.systems.present.Theme;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;

/** The page that lists the sticks, throttles and pedals, with a live bar for each axis. */
final class SticksPage {
  private static final int MOST_BARS = 8;
  private static final float BAR_LENGTH = 54;
  private static final float BAR_PITCH = 66;
  private static final float HELP_HEIGHT = 76;
  private static final float SCROLL_BAR = 20;

  private final Input input;
  private final Rig rig;
  private final IdentityHashMap<Sticks.Slot, List<StickControl>> axes = new IdentityHashMap<>();
  private int listed = -1;

  SticksPage(Input input, Rig rig) {
    this.input = input;
    this.rig = rig;
  }

  void show(Widgets ui, float top, float bottom) {
    List<Sticks.Slot> slots = rig.sticks.slots();
    if (slots.isEmpty()) {
      float x = ui.left() + ui.width() / 2;
      float y = (top + bottom) / 2 - 80;
      Canvas canvas = ui.canvas().align(Align.CENTRE);
      canvas.colour(Theme.LABEL, 0.5f).icon(Icon.PLANE, x, y - 70, 84);
      canvas.colour(Theme.TEXT).bold(true).size(30).box(900, 1).text("sticks.none", x, y + 20);
      canvas
          .colour(Theme.LABEL)
          .bold(false)
          .size(23)
          .box(820, 4)
          .text("sticks.none-help", x, y + 76);
      return;
    }
    if (listed != rig.sticks.changes()) {
      listAxes();
    }
    ui.canvas()
        .colour(Theme.LABEL)
        .size(22)
        .box(ui.width(), 2)
        .text("sticks.help", ui.left(), bottom - 50);
    ui.column(ui.left(), top, ui.width() - SCROLL_BAR, bottom - top - HELP_HEIGHT);
    for (int i = 0; i < slots.size(); i++) {
      Sticks.Slot slot = slots.get(i);
      StickLayout layout = slot.layout();
      ui.row();
      if (ui.shown()) {
        describe(ui, slot);
      }
      if (command(ui, layout == null ? "sticks.forget" : "sticks.usual", 0)) {
        if (layout == null) {
          renumber(slot.number(), 0);
          rig.sticks.forget(slot.number());
        } else {
          layout.bind(slot.number(), input);
        }
      }
      for (int j = i + 1; j < slots.size(); j++) {
        Sticks.Slot twin = slots.get(j);
        if (twin.stick().isTwinOf(slot.stick()) && command(ui, "sticks.swap", twin.number())) {
          renumber(slot.number(), twin.number());
        }
      }
    }
  }

  private static boolean command(Widgets ui, String key, int number) {
    boolean picked = ui.row();
    if (ui.shown()) {
      ui.label().size(22).box(ui.width() - 120, 1).arg(number).text(key, ui.x() + 40, ui.middle());
    }
    return picked;
  }

  private void describe(Widgets ui, Sticks.Slot slot) {
    float barsLeft = ui.right() - MOST_BARS * BAR_PITCH;
    Canvas canvas = ui.label().bold(true).box(barsLeft - ui.x() - 10, 1);
    canvas
        .arg(slot.number())
        .argLiteral(slot.stick().name())
        .text("sticks.name", ui.x(), ui.middle());
    int ink = ui.focused() ? Theme.INK : Theme.LABEL;
    List<StickControl> bars = axes.get(slot);
    if (bars == null) {
      canvas.colour(ink).bold(false).size(21).align(Align.RIGHT).box(MOST_BARS * BAR_PITCH, 1);
      canvas.text("sticks.away", ui.right(), ui.middle());
      return;
    }
    for (int i = 0; i < bars.size(); i++) {
      float x = ui.right() - (bars.size() - i - 1) * BAR_PITCH - BAR_LENGTH;
      float place = rig.gauge.place(bars.get(i));
      canvas = ui.canvas().colour(ink).size(15).align(Align.CENTRE);
      canvas.number(i + 1, x + BAR_LENGTH / 2, ui.middle() - 11);
      canvas.colour(ink, 0.3f).rectangle(x, ui.middle() + 8, BAR_LENGTH, 4, 2);
      if (!Float.isNaN(place)) {
        canvas.colour(ui.focused() ? Theme.INK : Theme.ACCENT);
        canvas.disc(x + BAR_LENGTH * (place + 1) / 2, ui.middle() + 10, 6);
      }
    }
  }

  private void listAxes() {
    listed = rig.sticks.changes();
    axes.clear();
    for (Sticks.Slot slot : rig.sticks.slots()) {
      StickLayout layout = slot.layout();
      if (layout != null) {
        axes.put(
            slot,
            IntStream.rangeClosed(1, Math.min(layout.rests().size(), MOST_BARS))
                .mapToObj(axis -> new StickControl(slot.number(), StickControl.Part.AXIS, axis))
                .toList());
      }
    }
  }

  /** Exchanges two sticks' bindings. Those that go to the number 0 are dropped. */
  private void renumber(int one, int other) {
    for (Action action : input.actions()) {
      List<Binding> all = new ArrayList<>();
      for (Binding binding : input.chosenBindings(action)) {
        if (!(binding.control() instanceof StickControl old)) {
          all.add(binding);
          continue;
        }
        int stick = old.stick() == one ? other : old.stick() == other ? one : old.stick();
        if (stick != 0) {
          var moved = new StickControl(stick, old.part(), old.number());
          all.add(new Binding(moved, binding.negative(), binding.response()));
        }
      }
      input.rebind(action, all);
    }
  }
}
