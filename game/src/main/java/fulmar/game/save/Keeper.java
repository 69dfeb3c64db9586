package fulmar.game.save;

import fulmar.systems.bulletin.Bulletin;
import fulmar.systems.progress.Career;
import fulmar.systems.saves.internal.Card;
import fulmar.systems.saves.internal.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds the current profile open, and does all of a running game's work on the disk. */
final class Keeper implements AutoCloseable {
  /** What the frame's thread is told. */
  sealed interface News {
    /** Another profile is now the current one. */
    record Loaded(Career career) implements News {}

    /** A request is done. */
    record Listed(List<Card> cards, String current) implements News {}

    /** A save has been made, or cannot be. */
    record Saved(boolean well) implements News {}

    record Told(Bulletin bulletin) implements News {}
  }

  private final Shelf shelf;
  private final Consumer<News> news;
  private final Consumer<String> log;
  private String current = "";

  /** Null while the current profile cannot be read. Play goes on then, unsaved. */
  private @Nullable Save open;

  /** The newest career of the current profile, saved or not. */
  private Career latest = Career.begin("");

  /** Why it is not saved. The player is told once, until the reason changes. */
  private SaveException.@Nullable Reason trouble;

  Keeper(Shelf shelf, Consumer<News> news, Consumer<String> log) {
    this.shelf = shelf;
    this.news = news;
    this.log = log;
  }

  /** Opens the profile that was last played. */
  void begin() {
    load(shelf.current());
    list();
  }

  void save(Career career) {
    latest = career;
    if (open != null) {
      try {
        open.write(career);
        settle(null);
      } catch (SaveException e) {
        settle(e);
      }
    }
  }

  void carryOut(Request request) {
    try {
      switch (request) {
        case Request.Refresh _ -> {}
        case Request.Create(String name) -> {
          requireNothingUnsaved();
          choose(shelf.create(name));
        }
        case Request.Switch(String id) -> switchTo(id);
        case Request.Rename(String id, String name) -> {
          try (Save other = shelf.open(id)) {
            other.write(other.career().named(name));
          }
        }
        case Request.Delete(String id) -> delete(id);
      }
    } catch (SaveException e) {
      tell(e);
    } finally {
      list();
    }
  }

  /** Leaving a profile that a full disk keeps from saving would throw its progress away. */
  private void requireNothingUnsaved() throws SaveException {
    if (open != null && trouble == SaveException.Reason.UNWRITABLE) {
      open.write(latest);
    }
  }

  private void switchTo(String id) throws SaveException {
    requireNothingUnsaved();
    if (!id.equals(current)) {
      // One that cannot be saved to is refused while the current one is still open.
      try (Save other = shelf.open(id)) {
        if (!other.claim(1)) {
          throw SaveException.inUse(other.file());
        }
      }
    }
    choose(id);
  }

  private void delete(String id) throws SaveException {
    if (open != null && id.equals(current)) {
      shelf.delete(open);
      choose(shelf.current());
    } else {
      try (Save other = shelf.open(id)) {
        shelf.delete(other);
      }
    }
  }

  private void choose(String id) throws SaveException {
    load(id);
    shelf.choose(id);
  }

  private void load(String id) {
    close();
    current = id;
    latest = Career.begin("");
    trouble = null;
    try {
      Save save = shelf.open(id);
      open = save;
      latest = save.career();
      mend(save);
      settle(null);
    } catch (SaveException e) {
      settle(e);
    }
    news.accept(new News.Loaded(latest));
  }

  private void mend(Save save) throws SaveException {
    try {
      if (!save.claim(1)) {
        throw SaveException.inUse(save.file());
      }
      save.mend();
    } finally {
      save.mishaps().forEach(log);
      if (!save.mishaps().isEmpty()) {
        news.accept(
            new News.Told(Bulletin.warning(save.restored() ? "save.restored" : "save.lost")));
      }
    }
  }

  private void settle(@Nullable SaveException failure) {
    if (failure != null && failure.reason() != trouble) {
      tell(failure);
    }
    trouble = failure == null ? null : failure.reason();
    news.accept(new News.Saved(failure == null));
  }

  private void tell(SaveException failure) {
    log.accept(String.valueOf(failure.getMessage()));
    String key = "save." + failure.reason().name().toLowerCase(Locale.ROOT).replace('_', '-');
    news.accept(new News.Told(Bulletin.warning(key)));
  }

  private void list() {
    List<String> ids = new ArrayList<>(shelf.ids());
    if (!ids.contains(current)) {
      ids.add(current);
    }
    news.accept(new News.Listed(ids.stream().map(this::card).toList(), current));
  }

  private Card card(String id) {
    if (id.equals(current)) {
      boolean playable = trouble == null || trouble == SaveException.Reason.UNWRITABLE;
      return new Card(id, latest, playable ? Card.State.READY : state(trouble));
    }
    try (Save other = shelf.open(id, 1)) {
      return new Card(id, other.career(), other.claim(1) ? Card.State.READY : Card.State.IN_USE);
    } catch (SaveException e) {
      return new Card(id, Career.begin(""), state(e.reason()));
    }
  }

  private static Card.State state(SaveException.@Nullable Reason reason) {
    if (reason == SaveException.Reason.NEWER) {
      return Card.State.NEWER;
    }
    return reason == SaveException.Reason.UNREADABLE ? Card.State.UNREADABLE : Card.State.IN_USE;
  }

  @Override
  public void close() {
    if (open != null) {
      open.close();
      open = null;
    }
  }
}
