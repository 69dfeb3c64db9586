package fulmar.systems.objective;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.objective.internal.Ruler;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.Settings;

/** The system that shows a mission's latest notice, and at last how it ended. */
final class News implements Body {
  private static final double SHOWN_SECONDS = 2.8;
  private static final double FADE_SECONDS = 0.4;
  private static final double RISE_SECONDS = 0.15;
  private static final float SIZE = 27;
  private static final float LINE = 40;

  /** From the foot of the screen: over the prompt, and clear of the way ahead. */
  private static final float RAISED = 316;

  private static final float END_WIDTH = 520;
  private static final float END_HEIGHT = 84;
  private static final float REASON_HEIGHT = 58;

  private final Run run;
  private final Canvas canvas;
  private final Overlay overlay;
  private final Settings settings;
  private final Input input;
  private final Ruler ruler;

  News(Access access) {
    run = access.resource(Run.class);
    canvas = access.writesResource(Canvas.class);
    overlay = access.writesResource(Overlay.class);
    settings = access.resource(Settings.class);
    input = access.resource(Input.class);
    ruler = new Ruler(access);
  }

  @Override
  public void run(Rows rows) {
    if (run.status() == Run.Status.NONE || input.isActive(ReplayActions.WATCHING)) {
      return;
    }
    Radio radio = run.radio();
    if (!run.underWay()) {
      ending(Palette.of(settings));
    } else if (!radio.notice().isEmpty() && radio.noticeSeconds() < SHOWN_SECONDS) {
      notice(radio, Palette.of(settings));
    }
  }

  private void notice(Radio radio, Palette palette) {
    double age = radio.noticeSeconds();
    float shown = (float) Math.min(1, (SHOWN_SECONDS - age) / FADE_SECONDS);
    float rise = (float) Math.max(0, 1 - age / RISE_SECONDS);
    float box = Overlay.between(canvas) - 40;
    int lines = ruler.lines(radio.notice(), SIZE, box, 2);
    int plate =
        switch (radio.tone()) {
          case GOOD -> palette.good();
          case BAD -> palette.danger();
          case PLAIN -> Theme.GLASS;
        };
    canvas.at(Anchor.BOTTOM).align(Align.CENTRE).bold(true).size(SIZE).box(box, lines);
    canvas.colour(radio.tone() == Radio.Tone.GOOD ? Theme.INK : Theme.TEXT, shown);
    canvas.plate((plate & ~0xFF) | Math.round((plate & 0xFF) * shown));
    if (radio.noticeIsLength()) {
      Units.of(settings).height(canvas, radio.noticeArgument());
    } else {
      canvas.arg(radio.noticeArgument());
    }
    canvas.text(radio.notice(), 0, 8 * rise - RAISED - (lines - 1) * LINE);
  }

  private void ending(Palette palette) {
    boolean won = run.status() == Run.Status.COMPLETED;
    float height = END_HEIGHT + (won ? 0 : REASON_HEIGHT);
    float top = overlay.banner(height);
    canvas.at(Anchor.TOP).colour(Theme.CARD).rectangle(-END_WIDTH / 2, top, END_WIDTH, height, 22);
    canvas.colour(won ? palette.goal() : palette.danger()).rectangle(-32, top + 13, 64, 5, 2.5f);
    canvas.colour(Theme.TEXT).align(Align.CENTRE).bold(true).size(40).box(END_WIDTH - 40, 1);
    canvas.text(won ? "objective.completed" : "objective.failed", 0, top + 48);
    if (!won) {
      canvas.colour(Theme.LABEL).bold(false).size(21).box(END_WIDTH - 40, 2);
      canvas.text(run.failure(), 0, top + END_HEIGHT + 8);
    }
  }
}
