package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.content.Mods;
import fulmar.game.home.Folders;
import fulmar.game.home.Log;
import java.io.PrintWriter;
import java.util.Map;

/**
 * What a job may know of the process that runs it.
 *
 * @param err standard error, for progress and warnings
 */
record Invocation(PrintWriter err, Map<String, String> environment, Folders folders, Log log) {
  /** Reads the definitions of the mods in play. */
  Content loadContent() {
    return Content.load(Mods.base());
  }
}
