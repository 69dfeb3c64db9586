package fulmar.game.cli;

import fulmar.game.save.Save;
import fulmar.game.save.SaveException;
import fulmar.game.save.Shelf;

/** Opens the current profile for a command, and words what goes wrong. */
final class CurrentProfile {
  /** What a command does with it. */
  interface Use<T> {
    T apply(Save save) throws SaveException;
  }

  private CurrentProfile() {}

  static <T> T open(Invocation invocation, Use<T> use) {
    var shelf = new Shelf(invocation.folders().profiles());
    try (Save save = shelf.open(shelf.current())) {
      T result = use.apply(save);
      save.mishaps().forEach(invocation.err()::println);
      return result;
    } catch (SaveException e) {
      boolean machine = e.reason() == SaveException.Reason.UNWRITABLE;
      throw new CommandException(
          machine ? ExitStatus.MACHINE : ExitStatus.FAILED, String.valueOf(e.getMessage()));
    }
  }
}
