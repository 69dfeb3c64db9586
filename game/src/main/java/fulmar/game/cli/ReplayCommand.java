package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.ecs.World;
import fulmar.game.loop.Stage;
import fulmar.game.record.Edition;
import fulmar.game.record.Recording;
import fulmar.game.record.RecordingFile;
import fulmar.game.record.Rerun;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code fulmar replay}: a recorded flight, simulated again from its inputs. */
@Command(name = "replay", description = "Runs a recording again from its inputs, or shows it.")
final class ReplayCommand implements Job {

  @Parameters(
      paramLabel = "F",
      description = "A recording, from 'fulmar fly --record' or from play.")
  private Path path = Path.of("");

  @Option(names = "--watch", description = "Show it in a window.")
  private boolean watch;

  @Mixin private WindowOptions window = new WindowOptions();
  @Mixin private ThreadsOption threads = new ThreadsOption();

  /** Reads a recording whose path was typed. */
  static Recording read(Path path) {
    if (Files.isDirectory(path) || !Files.exists(path)) {
      String why = Files.exists(path) ? "it is a folder" : "there is no such file";
      throw new CommandException(
          ExitStatus.USAGE, "Cannot read the recording " + path + ": " + why + ".");
    }
    try (InputStream stream = Files.newInputStream(path)) {
      return RecordingFile.read(stream);
    } catch (IOException e) {
      throw new CommandException(
          ExitStatus.USAGE, "Cannot read the recording " + path + ": check its permissions.", e);
    } catch (RecordingFile.UnreadableException e) {
      throw new CommandException(
          ExitStatus.FAILED, "Cannot play the recording " + path + ": " + e.getMessage() + ".", e);
    }
  }

  @Override
  public Report run(Invocation invocation) {
    Recording recording = read(path);
    Content content = invocation.loadContent();
    if (watch) {
      Report shown = window.watch(invocation, content, threads.count(), recording);
      // What was shown may have been cut short, so the figures are those of a whole run.
      Report whole = rerun(invocation, content, recording, Edition.of(content));
      return whole.withText("").passedIf(shown.status() == ExitStatus.SUCCESS);
    }
    return rerun(invocation, content, recording, Edition.of(content));
  }

  private Report rerun(
      Invocation invocation, Content content, Recording recording, Edition edition) {
    Stage stage = Stage.load(content, invocation.folders(), threads.count());
    try (World world = stage.app(threads.count()).headless().start()) {
      Optional<Rerun> rerun = Rerun.begin(world, recording, edition);
      if (rerun.isPresent() && rerun.get().seek(recording.ticks())) {
        return Report.of(fields(recording, world, world.stateHash(), true));
      }
      if (!recording.edition().equals(edition)) {
        invocation
            .err()
            .println(
                "This recording is from "
                    + (recording.edition().content().equals(edition.content())
                        ? "another build"
                        : "other content or mods")
                    + " (version "
                    + recording.edition().version()
                    + "), so its inputs no longer give the same flight. --watch and --ghost play its poses.");
        return Report.of(fields(recording, world, null, false));
      }
      String why =
          String.format(
              Locale.ROOT,
              "The replay had parted from its recording after %.0f s. Some system is not deterministic.",
              rerun.map(Rerun::tick).orElse(0) * world.tickSeconds());
      invocation.err().println(why);
      return Report.of(fields(recording, world, world.stateHash(), false).put("error", why))
          .passedIf(false);
    }
  }

  private static Fields fields(
      Recording recording, World world, @Nullable Long stateHash, boolean exact) {
    return new Fields()
        .put("aircraft", recording.aircraft())
        .put("seconds", recording.ticks() * (double) world.tickSeconds())
        .put("exact", exact)
        .put("state_hash", stateHash == null ? null : HexFormat.of().toHexDigits(stateHash))
        .put("recorded_state_hash", HexFormat.of().toHexDigits(recording.stateHash()));
  }
}
