package fulmar.systems.jobs;

import fulmar.assets.Content;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.menu.Screens;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Action;
import fulmar.systems.present.Chord;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadButton;
import fulmar.systems.progress.Profile;

/** Puts a job board at every airport and dock. Add it after the mission and navigation plugins. */
public final class JobsPlugin implements Plugin {
  /** Opens the board of the field that the player has stopped at. */
  public static final Action OPEN =
      Action.button("fulmar:job-board", InputContext.GLOBAL)
          .bind(Key.F2)
          .bind(new Chord(PadButton.BACK, PadButton.DPAD_LEFT));

  /** Creates the plugin. */
  public JobsPlugin() {}

  @Override
  public void build(App app) {
    var jobs = new Jobs(app.resource(Content.class));
    app.provide(Jobs.class, jobs).onStart(jobs::attach);
    Missions.of(app).generate(jobs::find);
    Profile.of(app);
    app.resource(Input.class).declare(OPEN);
    Screens.of(app).register(Screens.JOBS, BoardScreen::new);
    app.system("fulmar:offer-jobs", Phase.PRESENT, Offer::new);
  }
}
