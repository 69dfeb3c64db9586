package fulmar.systems.devices;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.systems.assist.internal.Assistance;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.devices.internal.TouchControls;
import fulmar.systems.devices.internal.TouchControls.Part;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.present.Action;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Theme;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.walker.WalkingActions;
import org.jspecify.annotations.Nullable;

/** The system that decides when the controls are on the screen, and draws them. */
final class TouchOverlay implements Body {
  private static final int GLASS = 0x0A182690;
  private static final int RIM = 0xFFFFFF58;

  private final Input input;
  private final Settings settings;
  private final TouchControls touch;
  private final Canvas canvas;
  private final Query flown;
  private final Body noteLever;
  private float thrust;
  private @Nullable Action labelled;
  private String label = "";

  TouchOverlay(Access access) {
    input = access.resource(Input.class);
    settings = access.resource(Settings.class);
    touch = access.writesResource(Rig.class).touch;
    canvas = access.writesResource(Canvas.class);
    flown = access.query();
    flown.with(Player.PLAYER);
    var lever = flown.reads(Assistance.THROTTLE_LEVER);
    noteLever = rows -> thrust = lever.get(0);
  }

  @Override
  public void run(Rows rows) {
    String when = settings.get(GameSettings.TOUCH_CONTROLS);
    boolean flying = input.applies(InputContext.FLYING);
    boolean wanted = when.equals("on") || (when.equals("auto") && touch.inHand);
    touch.place(canvas, wanted && (flying || input.applies(WalkingActions.ON_FOOT)), flying);
    if (!touch.shown()) {
      return;
    }
    canvas.at(Anchor.TOP_LEFT).align(Align.CENTRE).bold(true);
    yoke();
    button(Part.BRAKE, input.held(flying ? FlyingActions.BRAKES : WalkingActions.JUMP));
    canvas.size(19).box(2 * Part.BRAKE.radius - 14, 1);
    canvas.text(flying ? "touch.brake" : "touch.jump", touch.x(Part.BRAKE), touch.y(Part.BRAKE));
    Action called = touch.called();
    if (called != null) {
      call(called);
    }
    button(Part.PAUSE, false);
    canvas.icon(Icon.PAUSE, touch.x(Part.PAUSE), touch.y(Part.PAUSE), 28);
    if (flying) {
      button(Part.CAMERA, touch.isHeld(Part.CAMERA));
      canvas.icon(Icon.CAMERA, touch.x(Part.CAMERA), touch.y(Part.CAMERA), 30);
      flown.forEach(noteLever);
      slider();
    }
  }

  private void call(Action action) {
    if (!action.equals(labelled)) {
      labelled = action;
      label = action.equals(MissionActions.RELEASE) ? "touch.release" : action.translationKey();
    }
    button(Part.CALL, touch.isHeld(Part.CALL));
    canvas.size(17).box(2 * Part.CALL.radius - 18, 2);
    canvas.text(label, touch.x(Part.CALL), touch.y(Part.CALL) + 8);
    canvas.icon(Icon.PLAY, touch.x(Part.CALL), touch.y(Part.CALL) - 26, 26);
  }

  /** Draws a round plate, and leaves the colour for what goes on it. */
  private void button(Part part, boolean lit) {
    canvas.colour(lit ? Theme.ACCENT : GLASS).disc(touch.x(part), touch.y(part), part.radius);
    canvas.colour(RIM).arc(touch.x(part), touch.y(part), part.radius - 1, 2, 0, (float) Math.TAU);
    canvas.colour(lit ? Theme.INK : Theme.TEXT);
  }

  private void yoke() {
    float x = touch.x(Part.YOKE);
    float y = touch.y(Part.YOKE);
    button(Part.YOKE, false);
    canvas.colour(Theme.TEXT, 0.6f);
    for (int i = 0; i < 4; i++) {
      float turn = i * (float) Math.PI / 2;
      float out = Part.YOKE.radius - 22;
      canvas.icon(
          Icon.CHEVRON,
          x + out * (float) Math.sin(turn),
          y - out * (float) Math.cos(turn),
          22,
          turn);
    }
    float reach =
        (Part.YOKE.radius - TouchControls.KNOB_RADIUS)
            / Math.max(1, (float) Math.hypot(touch.across(), touch.back()));
    x += reach * touch.across();
    y += reach * touch.back();
    canvas
        .colour(touch.isHeld(Part.YOKE) ? Theme.ACCENT : 0xF4F6F8E0)
        .disc(x, y, TouchControls.KNOB_RADIUS);
    canvas.colour(Theme.INK).icon(touch.has(Part.THRUST) ? Icon.PLANE : Icon.PERSON, x, y, 40);
  }

  private void slider() {
    float half = TouchControls.SLIDER_WIDTH / 2;
    float x = touch.x(Part.THRUST);
    float top = touch.y(Part.THRUST) - touch.sliderLength() / 2;
    float idle = top + half + touch.sliderTravel();
    float knob = idle - thrust * touch.sliderTravel();
    canvas.colour(GLASS).rectangle(x - half, top, 2 * half, touch.sliderLength(), half);
    canvas.colour(RIM).outline(x - half, top, 2 * half, touch.sliderLength(), half, 2);
    for (int notch = 0; notch <= 4; notch++) {
      canvas.rectangle(x - 22, idle - notch * touch.sliderTravel() / 4 - 1, 44, 2, 1);
    }
    canvas.colour(Theme.ACCENT).rectangle(x - 5, knob, 10, idle - knob + 5, 5);
    canvas.colour(touch.isHeld(Part.THRUST) ? Theme.ACCENT : 0xF4F6F8FF).disc(x, knob, half - 6);
    canvas.colour(Theme.INK).size(20).box(2 * half - 16, 1).arg(100 * thrust);
    canvas.text("settings.percent", x, knob);
  }
}
