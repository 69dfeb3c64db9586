package fulmar.game.campaign;

import fulmar.game.save.Save;
import fulmar.game.save.SaveException;
import fulmar.game.save.Shelf;
import fulmar.systems.progress.Profile;
import java.util.function.Consumer;

/** Starts and quits the game, as far as a profile can tell. */
final class Sittings {
  private Sittings() {}

  /** Reads the current profile from the disk, lets it be played, and writes it back. */
  static void play(Shelf shelf, Consumer<Profile> player) throws SaveException {
    try (Save save = shelf.open(shelf.current())) {
      var profile = new Profile();
      profile.load(save.career());
      player.accept(profile);
      save.write(profile.career());
    }
  }
}
