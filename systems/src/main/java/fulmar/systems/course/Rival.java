package fulmar.systems.course;

import fulmar.assets.content.Id;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Entity;
import fulmar.ecs.Rows;
import fulmar.systems.course.internal.Stagehand;
import fulmar.systems.ghost.Ghost;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Theme;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.SavedState;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The system that sets a time trial's ghost going, shows the gap to it, and keeps a better lap. */
final class Rival implements Body {
  private static final Id SAVED = Id.base("laps");
  private static final float WIDTH = 372;
  private static final float HEIGHT = 78;
  private static final float PADDING = 18;
  private static final double GAP_SECONDS = 2.2;
  private static final double FADE_SECONDS = 0.4;

  private final Run run;
  private final Ghost ghost;
  private final SavedState saved;
  private final Canvas canvas;
  private final Overlay overlay;
  private final Settings settings;
  private final Input input;
  private @Nullable Lap rival;

  /** Each attempt lends a new aircraft, which tells it from the last. */
  private long aircraft = Entity.NONE;

  private boolean own;
  private boolean judged;

  Rival(Access access) {
    run = access.resource(Run.class);
    ghost = access.writesResource(Ghost.class);
    saved = access.writesResource(Profile.class).state(SAVED);
    canvas = access.writesResource(Canvas.class);
    overlay = access.writesResource(Overlay.class);
    settings = access.resource(Settings.class);
    input = access.resource(Input.class);
  }

  @Override
  public void run(Rows rows) {
    TimeTrial trial = Stagehand.first(run, TimeTrial.class);
    if (trial == null || !trial.begun() || input.isActive(ReplayActions.WATCHING)) {
      return;
    }
    if (rival == null || aircraft != run.aircraft()) {
      rival = meet(trial);
    }
    if (trial.finished() && !judged) {
      finish(trial, rival);
    }
    if (!settings.get(GameSettings.HUD).equals("off")) {
      draw(trial, rival);
    }
  }

  private Lap meet(TimeTrial trial) {
    aircraft = run.aircraft();
    judged = false;
    Optional<Lap> best = Lap.load(saved.text(key(), ""), trial.course(), trial.rings());
    own = best.isPresent();
    Lap lap = best.orElseGet(trial::parLap);
    ghost.race(lap.track(run.plan().spec().aircraft()), trial.startedAt());
    return lap;
  }

  private void finish(TimeTrial trial, Lap lap) {
    judged = true;
    ghost.dismiss();
    if (!own || trial.seconds() < lap.seconds()) {
      trial.flown().ifPresent(flown -> saved.set(key(), flown.save(trial.course())));
    }
  }

  private String key() {
    return run.plan().spec().id().qualified();
  }

  private void draw(TimeTrial trial, Lap lap) {
    int last = trial.behind() - 1;
    double gap = last < 0 ? 0 : trial.split(last) - lap.split(last);
    int colour = gap <= 0 ? Palette.of(settings).good() : Palette.of(settings).caution();
    if (last >= 0 && run.underWay() && trial.splitAge() < GAP_SECONDS) {
      float shown = (float) Math.min(1, (GAP_SECONDS - trial.splitAge()) / FADE_SECONDS);
      canvas.at(Anchor.CENTRE).align(Align.CENTRE).bold(true).size(54).colour(colour, shown);
      canvas.halo((Theme.INK & ~0xFF) | Math.round(0xC0 * shown));
      canvas.arg(gap).text("trial.gap", 0, -150);
    }
    float left = PADDING - Overlay.side(canvas);
    float right = left + WIDTH - 2 * PADDING;
    float top = overlay.stack(HEIGHT);
    canvas.at(Anchor.TOP).colour(Theme.GLASS);
    canvas.rectangle(left - PADDING, top, WIDTH, HEIGHT, Theme.RADIUS);
    canvas.colour(Theme.LABEL).size(19).box(WIDTH * 0.6f, 1);
    canvas.text(own ? "trial.best" : "trial.par", left, top + 23);
    canvas.text("trial.lap", left, top + 54);
    canvas.align(Align.RIGHT).arg(lap.seconds()).text("trial.seconds", right, top + 23);
    canvas.colour(Theme.TEXT).bold(true).size(22);
    canvas.arg(trial.seconds()).text("trial.seconds", right, top + 54);
    if (last >= 0) {
      canvas.colour(colour).arg(gap).text("trial.gap", right - 110, top + 54);
    }
  }
}
