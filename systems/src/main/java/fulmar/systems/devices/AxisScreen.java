package fulmar.systems.devices;

import fulmar.ecs.Access;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Action;
import fulmar.systems.present.Align;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Response;
import fulmar.systems.present.Response.Travel;
import fulmar.systems.present.Theme;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Tunes one bound axis, beside a graph that follows it as it is moved. */
final class AxisScreen implements Screen {
  private static final List<Travel> TRAVELS = List.of(Travel.values());
  private static final List<String> TRAVEL_NAMES =
      List.of("axis.centred", "axis.whole", "axis.upper-half", "axis.lower-half");
  private static final float NAME_HEIGHT = 66;
  private static final float LIST_SHARE = 0.54f;
  private static final float LARGEST_GRAPH = 600;

  private final Input input;
  private final Rig rig;
  private final Choice choice;

  AxisScreen(Access access, Choice choice) {
    this.choice = choice;
    input = access.writesResource(Input.class);
    rig = access.writesResource(Rig.class);
  }

  @Override
  public void closed() {
    rig.tuned = null;
    choice.axis = null;
  }

  @Override
  public void show(Widgets ui) {
    Verb verb = choice.verb;
    Binding axis = choice.axis;
    if (verb == null || axis == null) {
      ui.screens().back();
      return;
    }
    rig.tuned = axis.control();
    ui.page("axis.title");
    float width = LIST_SHARE * ui.width();
    Canvas canvas = ui.canvas().colour(Theme.ACCENT).bold(true).size(32).box(width - 220, 1);
    verb.write(canvas, ui.left(), ui.top() + 22);
    ui.canvas()
        .size(23)
        .align(Align.RIGHT)
        .box(200, 1)
        .control(axis, 0, ui.left() + width, ui.top() + 22);

    Response next = adjust(ui, verb.action(), axis, width);
    if (!next.equals(axis.response())) {
      var tuned = new Binding(axis.control(), axis.negative(), next);
      List<Binding> all = new ArrayList<>(input.chosenBindings(verb.action()));
      Collections.replaceAll(all, axis, tuned);
      input.rebind(verb.action(), all);
      choice.axis = tuned;
    }
    float side = Math.min(Math.min(ui.width() - width - 80, ui.height() - 90), LARGEST_GRAPH);
    float place = rig.gauge.place(axis.control());
    AxisGraph.draw(ui.canvas(), next, place, ui.left() + ui.width() - side, ui.top() + 10, side);
  }

  private Response adjust(Widgets ui, Action action, Binding axis, float width) {
    Response now = axis.response();
    ui.column(ui.left(), ui.top() + NAME_HEIGHT, width, 5 * Widgets.ROW);
    int index = TRAVELS.indexOf(now.travel());
    int step = ui.stepper("axis.travel", TRAVEL_NAMES.get(index));
    // Only an action that goes two ways has a use for a centred axis.
    int first = action.kind() == Action.Kind.AXIS ? 0 : 1;
    Travel travel =
        TRAVELS.get(
            step == 0
                ? index
                : first + Math.floorMod(index + step - first, TRAVELS.size() - first));
    explain(ui, "axis.travel-help", width);
    boolean inverted = ui.toggle("axis.invert", now.inverted());
    explain(ui, "axis.invert-help", width);
    float deadZone = percent(ui, "axis.dead-zone", now.deadZone(), Response.MOST_DEAD_ZONE, 1);
    explain(ui, "axis.dead-zone-help", width);
    float curve = percent(ui, "axis.curve", now.curve(), 1, 5);
    explain(ui, "axis.curve-help", width);
    if (ui.button("axis.reset")) {
      return new Response(travel, inverted, Response.usual(axis.control()).deadZone(), 0);
    }
    boolean same =
        step == 0
            && inverted == now.inverted()
            && deadZone == now.deadZone()
            && curve == now.curve();
    return same ? now : new Response(travel, inverted, deadZone, curve);
  }

  private static float percent(Widgets ui, String key, float share, float most, int step) {
    int now = Math.round(100 * share);
    double next = ui.slider(key, "settings.percent", now, 0, 100 * most, step);
    return next == now ? share : (float) next / 100;
  }

  private static void explain(Widgets ui, String help, float width) {
    if (ui.focused()) {
      Canvas canvas = ui.canvas().colour(Theme.LABEL).size(23).box(width, 5);
      canvas.text(help, ui.left(), ui.top() + NAME_HEIGHT + 5 * Widgets.ROW + 36);
    }
  }
}
