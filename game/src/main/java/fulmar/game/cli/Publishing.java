package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.content.ContentException;
import fulmar.ecs.Plugin;
import fulmar.game.publisher.Publisher;
import fulmar.game.publisher.ReceiptFolder;
import fulmar.game.store.StorePlugin;
import java.nio.file.Path;
import java.util.Optional;

/** Finds the publisher's set-up for a command. */
final class Publishing {
  private Publishing() {}

  static Path folder(Invocation invocation) {
    return Publisher.folder(invocation.environment(), invocation.folders());
  }

  /** Returns the set-up, or ends the command. */
  static Publisher require(Invocation invocation, Content content) {
    Path folder = folder(invocation);
    return Publisher.find(folder, content)
        .orElseThrow(
            () ->
                new CommandException(
                    ExitStatus.USAGE,
                    "This game has no store, for there is no "
                        + folder.resolve(Publisher.FILE)
                        + ". To set one up, see docs/publishing.md."));
  }

  /** Returns the store and the adverts, if any. A publisher's mistake keeps nobody from flying. */
  static Optional<Plugin> plugin(Invocation invocation, Content content) {
    try {
      return Publisher.find(folder(invocation), content)
          .map(found -> new StorePlugin(found, ReceiptFolder.of(invocation.folders()).withShop()));
    } catch (ContentException e) {
      invocation.err().println("The store and the adverts are off. " + e.getMessage());
      return Optional.empty();
    }
  }
}
