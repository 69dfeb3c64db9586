package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.content.ContentFile;
import fulmar.assets.content.Id;
import fulmar.assets.content.UnknownIdException;
import fulmar.systems.mission.Missions;

/**
 * A mission that a person has named, by its id or by its file.
 *
 * @param content the content, with that file among it
 * @param typed the id, which may yet prove to be no mission's
 */
record MissionChoice(Content content, String typed, boolean fromFile) {
  private static final Id FROM_FILE = new Id("file", "mission");

  static MissionChoice of(Content content, String typed) {
    return LooseFile.named(typed, content.missions(), "a mission", "missions")
        .map(path -> content.mods().with("missions", new ContentFile(FROM_FILE, path)))
        .map(mods -> new MissionChoice(Content.load(mods), FROM_FILE.qualified(), true))
        .orElseGet(() -> new MissionChoice(content, typed, false));
  }

  /** Refuses a bare id that is unknown, before the world is loaded. Only a job's must wait. */
  void check() {
    if (!typed.contains(":")) {
      content.missions().resolve(typed);
    }
  }

  /** Returns the id, or throws {@link UnknownIdException}, or for a job's a usage error. */
  Id resolve(Missions missions) {
    try {
      if (missions.find(Id.parse(typed)).isPresent()) {
        return Id.parse(typed);
      }
    } catch (IllegalArgumentException _) {
      // The catalog forgives more, and suggests what was meant.
    }
    if (typed.startsWith("job:")) {
      throw new CommandException(
          ExitStatus.USAGE,
          "No board offers \"" + typed + "\". Run 'fulmar list jobs' for some that do.");
    }
    return content.missions().resolve(typed);
  }
}
