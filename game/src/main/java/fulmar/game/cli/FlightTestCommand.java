package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.game.ui.ChartFont;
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
    Optional<Path> file = LooseFile.named(aircraft, content.aircraft(), "an aircraft", "aircraft");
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
}
