package fulmar.game.save;

import fulmar.ecs.App;
import fulmar.game.home.Clerk;
import fulmar.game.save.Keeper.News;
import fulmar.systems.bulletin.Bulletin;
import fulmar.systems.bulletin.Bulletins;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Session;
import fulmar.systems.progress.Career;
import fulmar.systems.progress.Profile;
import fulmar.systems.saves.internal.Card;
import fulmar.systems.saves.internal.Desk;
import fulmar.systems.saves.internal.Request;
import fulmar.systems.sortie.Sorties;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/**
 * Decides when a running game is saved, and takes the player's requests to the {@link Keeper}. A
 * frame only copies the profile; another thread does the rest.
 */
public final class Autosave implements Saving {
  /** Seconds between saves of a flight in which nothing else happens. */
  static final double PERIOD = 60;

  /** The least seconds between saves for changes, so that a busy plugin cannot wear the disk. */
  static final double REST = 5;

  /** Seconds until a save that failed is tried again. */
  static final double RETRY = 15;

  private final Profile profile;
  private final Desk desk;
  private final Session session;
  private final Screens screens;
  private final Bulletins bulletins;
  private final Queue<News> news = new ConcurrentLinkedQueue<>();
  private final Clerk clerk = new Clerk("saves");
  private final Keeper keeper;

  /** The profile's count of changes at the last save. */
  private int saved;

  private double sinceSave;
  private boolean paused;
  private boolean playing;

  /** Loads the current profile into an application that has yet to start. It waits for the disk. */
  public Autosave(App app, Shelf shelf, Consumer<String> log) {
    profile = Profile.of(app);
    desk = app.resource(Desk.class);
    session = app.resource(Session.class);
    screens = Screens.of(app);
    bulletins = Bulletins.of(app);
    keeper = new Keeper(shelf, news::add, log);
    keeper.begin();
    takeNews();
  }

  @Override
  public void update() {
    playing = true;
    takeNews();
    sinceSave += session.frameSeconds();
    desk.saveWanted |= session.paused() && !paused;
    paused = session.paused();
    // During a request the profile here may no longer be the one that is open.
    if (desk.busy) {
      return;
    }
    Request request = desk.requests.poll();
    if (request != null) {
      carryOut(request);
    } else if (desk.saveWanted || sinceSave >= interval()) {
      save();
    }
  }

  private double interval() {
    return desk.failing ? RETRY : profile.changes() != saved ? REST : PERIOD;
  }

  private void carryOut(Request asked) {
    Request request = asked;
    if (asked instanceof Request.Rename(String id, String name) && id.equals(desk.current)) {
      profile.rename(name);
      request = new Request.Refresh();
    }
    save();
    desk.busy = true;
    Request handed = request;
    clerk.hand(() -> keeper.carryOut(handed));
  }

  private void save() {
    desk.saveWanted = false;
    sinceSave = 0;
    desk.catchUp.run();
    if (profile.changes() != saved || desk.failing) {
      saved = profile.changes();
      desk.saves++;
      Career career = profile.career();
      clerk.hand(() -> keeper.save(career));
    }
  }

  private void takeNews() {
    for (News next = news.poll(); next != null; next = news.poll()) {
      switch (next) {
        case News.Loaded(Career career) -> load(career);
        case News.Saved(boolean well) -> desk.failing = !well;
        case News.Told(Bulletin bulletin) -> bulletins.post(bulletin);
        case News.Listed(List<Card> cards, String current) -> {
          desk.cards = cards;
          desk.current = current;
          desk.busy = false;
        }
      }
    }
  }

  private void load(Career career) {
    profile.load(career);
    saved = profile.changes();
    if (playing) {
      // The flight was the last player's.
      session.change(Sorties::clear);
      if (screens.has(Screens.TITLE) && !screens.isOpen(Screens.TITLE)) {
        screens.closeAll();
        screens.open(Screens.TITLE);
      }
    }
  }

  /** Waits until the disk has all that was handed to it. The next update tells how that went. */
  void await() {
    clerk.await();
  }

  /** Saves once more, if a frame was ever played, and waits for that. */
  @Override
  public void close() {
    if (playing) {
      clerk.await();
      takeNews();
      save();
    }
    clerk.close();
    keeper.close();
  }
}
