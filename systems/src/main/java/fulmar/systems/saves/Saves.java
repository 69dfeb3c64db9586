package fulmar.systems.saves;

import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.systems.present.Session;
import fulmar.systems.progress.Bookmark;
import fulmar.systems.progress.Profile;
import fulmar.systems.saves.internal.Desk;

/** The resource by which presentation saves at once, or takes up the flight that was left. */
public final class Saves {
  private final Profile profile;
  private final Desk desk;

  private Saves(Profile profile, Desk desk) {
    this.profile = profile;
    this.desk = desk;
  }

  /** The application's saves. */
  public static Saves of(App app) {
    Profile profile = Profile.of(app);
    Desk desk = app.resource(Desk.class, Desk::new);
    return app.resource(Saves.class, () -> new Saves(profile, desk));
  }

  /** Whether the current profile has left a flight to go on with. */
  public boolean canContinue() {
    return profile.bookmark() != null;
  }

  /** Takes up that flight before the next frame, if there is one. The caller closes its screens. */
  public void resume(Session session) {
    session.change(this::resume);
  }

  /** Takes it up now, between ticks. */
  public void resume(World world) {
    desk.catchUp.run();
    Bookmark bookmark = profile.bookmark();
    if (bookmark != null) {
      new Resumption(world, bookmark).run();
    }
  }

  /** Has the profile saved after this frame, with where the player is. Play does not wait. */
  public void saveNow() {
    desk.saveWanted = true;
    // Whoever asks sees the lamp, even if the disk has it all already.
    desk.saves++;
  }
}
