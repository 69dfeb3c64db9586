package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.game.ui.ChartFont;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code fulmar flight-test}: an aircraft's performance, measured by flying it. */
@Command(
    name = "flight-test",
    description = "Flies test cards with an aircraft, and reports what it can do.")
final class FlightTestCommand implements Job {
  private static final Id FROM_FILE = new Id("flight-test", "file");

  @Parameters(paramLabel = "ID|FILE", description = "An aircraft's id, or the path of its file.")
  private String aircraft = "";

  @Option(names = "--plot", paramLabel = "F.png", description = "Draw the results.")
  private @Nullable Path plotPath;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Override
  public Report run(Invocation invocation) {
    Content content = invocation.loadContent();
    Optional<Path> file = file(content);
    if (file.isPresent()) {
      content = Content.withAircraft(content.mods(), FROM_FILE, file.get());
    }
    Id type = file.isPresent() ? FROM_FILE : content.aircraft().resolve(aircraft);
    Optional<OutputFile> plot = Optional.ofNullable(plotPath).map(OutputFile::at);

    TestFlight flight = TestFlight.of(content, type, threads.count());
    Fields fields = flight.fields();
    if (plot.isPresent()) {
      try (var font = new ChartFont()) {
        PictureFile.write(TestFlightSheet.of(flight).draw(font), plot.get());
      }
      fields.put("plot", plot.get().path());
    }
    flight.failures().forEach(invocation.err()::println);
    return Report.of(fields).passedIf(flight.failures().isEmpty());
  }

  /** An id wins over a file of the same name, which a path such as ./wren still reaches. */
  private Optional<Path> file(Content content) {
    if (content.aircraft().ids().stream().anyMatch(id -> id.toString().equals(aircraft))) {
      return Optional.empty();
    }
    // No id has these, and a mod's id has a colon that Windows refuses in a path.
    boolean pathLike = aircraft.chars().anyMatch(c -> c == '.' || c == '/' || c == '\\');
    if (!pathLike && (aircraft.contains(":") || !Files.isRegularFile(Path.of(aircraft)))) {
      return Optional.empty();
    }
    Path path = Path.of(aircraft);
    if (Files.isDirectory(path) || !Files.exists(path)) {
      throw new CommandException(
          ExitStatus.USAGE,
          (Files.exists(path) ? path + " is a folder." : "There is no file " + path + ".")
              + " Give an aircraft's TOML file, or an id from 'fulmar list aircraft'.");
    }
    return Optional.of(path);
  }
}
