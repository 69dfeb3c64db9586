package fulmar.systems.mission.internal;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.menu.Screens;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Step;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.List;

/** The system that draws a card on the HUD for a kind of step, while one of that kind runs. */
public abstract class StepCard<S extends Step> implements Body {
  /** Of a card under the minimap, in canvas units. */
  protected static final float WIDTH = 224;

  /** Where such a card begins, below the minimap and the conditions. */
  protected static final float TOP = 348;

  protected final Canvas canvas;
  protected final Run run;
  private final Class<S> kind;
  private final Screens screens;
  private final Settings settings;
  private final Input input;

  protected StepCard(Access access, Class<S> kind) {
    this.kind = kind;
    canvas = access.writesResource(Canvas.class);
    run = access.resource(Run.class);
    screens = access.resource(Screens.class);
    settings = access.resource(Settings.class);
    input = access.resource(Input.class);
  }

  @Override
  public final void run(Rows rows) {
    if (!run.underWay()
        || screens.anyOpen()
        || input.isActive(ReplayActions.WATCHING)
        || settings.get(GameSettings.HUD).equals("off")) {
      return;
    }
    List<Step> steps = run.plan().steps();
    for (int i = 0; i < steps.size(); i++) {
      if (kind.isInstance(steps.get(i)) && run.isRunning(steps.get(i))) {
        draw(kind.cast(steps.get(i)));
        return;
      }
    }
  }

  /** Draws the card of the first step of the kind that is running. */
  protected abstract void draw(S step);

  /** Draws the glass of a card under the minimap, with a title, and returns the x of its middle. */
  protected final float open(String title, float height) {
    float left = Overlay.side(canvas) - WIDTH;
    canvas.at(Anchor.TOP).colour(Theme.GLASS).rectangle(left, TOP, WIDTH, height, Theme.RADIUS);
    canvas.colour(Theme.LABEL).size(Theme.LABEL_SIZE).align(Align.CENTRE).box(WIDTH - 20, 1);
    canvas.text(title, left + WIDTH / 2, TOP + 20);
    return left + WIDTH / 2;
  }

  protected final Palette palette() {
    return Palette.of(settings);
  }

  protected final Units units() {
    return Units.of(settings);
  }
}
