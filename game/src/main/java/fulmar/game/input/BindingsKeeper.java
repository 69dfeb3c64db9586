package fulmar.game.input;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Problem;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.game.home.Clerk;
import fulmar.game.home.DurableFile;
import fulmar.game.home.Mistakes;
import fulmar.systems.bulletin.Bulletin;
import fulmar.systems.bulletin.Bulletins;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.devices.internal.Sticks;
import fulmar.systems.present.Input;
import fulmar.systems.present.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The plugin that reads the player's bindings as the game starts, and writes them as they change.
 */
public final class BindingsKeeper implements Plugin, AutoCloseable {
  /** Seconds without a change after which the file is written, so that a drag is one write. */
  private static final float QUIET_SECONDS = 0.5f;

  private final Path path;
  private final Consumer<String> log;
  private final Clerk clerk = new Clerk("controls");
  private final Queue<Bulletin> news = new ConcurrentLinkedQueue<>();

  /** Null until it has been read, and for good if it may not be replaced. */
  private @Nullable BindingsFile file;

  /** What the file says, in the game's own words. */
  private volatile String written = "";

  private volatile boolean hasMistakes;
  private int changes;
  private float quiet = Float.NaN;

  /** Keeps them in a file, which need not exist, and tells {@code log} of its mistakes. */
  public BindingsKeeper(Path path, Consumer<String> log) {
    this.path = path;
    this.log = log;
  }

  /** The mistakes in a file, for an application's actions. */
  public static List<Problem> check(Path path, Input input) {
    List<Problem> problems = new ArrayList<>();
    read(path, new BindingsFile(input, new Rig().sticks), problems);
    return problems;
  }

  @Override
  public void build(App app) {
    Rig.of(app);
    Bulletins.of(app);
    app.system("fulmar:keep-bindings", Phase.PRESENT, this::setUp);
  }

  /** Systems are set up once every plugin has declared its actions. */
  private Body setUp(Access access) {
    Input input = access.writesResource(Input.class);
    Sticks sticks = access.writesResource(Rig.class).sticks;
    Bulletins bulletins = access.writesResource(Bulletins.class);
    Session session = access.resource(Session.class);
    load(new BindingsFile(input, sticks));
    changes = input.rebindings() + sticks.changes();
    return _ -> {
      if (changes != input.rebindings() + sticks.changes()) {
        changes = input.rebindings() + sticks.changes();
        quiet = 0;
      }
      quiet += session.frameSeconds();
      if (quiet >= QUIET_SECONDS) {
        save();
      }
      if (!news.isEmpty()) {
        bulletins.post(news.remove());
      }
    };
  }

  private void load(BindingsFile bindings) {
    List<Problem> problems = new ArrayList<>();
    if (!Files.exists(path)) {
      // A file of defaults is there to be edited. It is no news if it cannot be made.
      file = bindings;
      written = bindings.text();
      write(written, false);
    } else if (read(path, bindings, problems)) {
      file = bindings;
      written = bindings.text();
      hasMistakes = !problems.isEmpty();
    }
    problems.forEach(problem -> log.accept(problem.toString()));
    news.addAll(Mistakes.in(path, problems, Problem::message));
  }

  private static boolean read(Path path, BindingsFile bindings, List<Problem> problems) {
    try {
      if (bindings.read(path, problems)) {
        return true;
      }
      String newer = "a newer version of the game wrote it, so it is neither used nor changed";
      problems.add(new Problem(path.toString(), 0, newer));
    } catch (ContentException e) {
      problems.addAll(e.problems());
    }
    return false;
  }

  private void save() {
    quiet = Float.NaN;
    String text = file == null ? written : file.text();
    if (!text.equals(written)) {
      written = text;
      write(text, true);
    }
  }

  private void write(String text, boolean tell) {
    clerk.hand(
        () -> {
          try {
            // Rewriting drops the lines that were at fault, and the player may want them.
            if (hasMistakes && Files.exists(path)) {
              DurableFile.write(
                  path.resolveSibling(name() + ".old"),
                  Files.readAllBytes(path),
                  DurableFile.Watcher.NONE);
            }
            hasMistakes = false;
            DurableFile.write(path, text);
          } catch (IOException e) {
            if (tell) {
              written = "";
              log.accept(
                  "The controls could not be saved in " + path + " (" + e.getMessage() + ").");
              news.add(Bulletin.warning("file.unwritable", name()));
            }
          }
        });
  }

  private String name() {
    return String.valueOf(path.getFileName());
  }

  /** Writes what is still to be written, and waits for that. */
  @Override
  public void close() {
    clerk.await();
    save();
    clerk.await();
    clerk.close();
  }
}
