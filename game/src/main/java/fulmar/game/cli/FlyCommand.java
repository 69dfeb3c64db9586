package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Id;
import fulmar.assets.weather.Conditions;
import fulmar.ecs.App;
import fulmar.ecs.Timeline;
import fulmar.ecs.World;
import fulmar.game.loop.Stage;
import fulmar.game.record.Edition;
import fulmar.game.record.Recorder;
import fulmar.game.record.RecordingFile;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.camera.Cameras;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.ground.FlightLog;
import fulmar.systems.weather.Weather;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fulmar fly}: a whole flight by the autopilot, with no window, as fast as it will go. */
@Command(
    name = "fly",
    description = "Has the autopilot take off, fly and land. The same airport twice is a circuit.")
final class FlyCommand implements Job {
  private static final int GIVE_UP_MINUTES = 60;
  private static final int TIMELINE_SPANS = 50_000;

  @Option(
      names = "--aircraft",
      required = true,
      paramLabel = "ID",
      description = "The aircraft to fly.")
  private String aircraft = "";

  @Option(
      names = "--from",
      required = true,
      paramLabel = "AIRPORT",
      description = "Where to take off.")
  private String from = "";

  @Option(names = "--to", required = true, paramLabel = "AIRPORT", description = "Where to land.")
  private String to = "";

  @Option(
      names = "--wind",
      paramLabel = "DEG/KT",
      description = "A steady wind (default: the weather's, or calm if no weather is given).")
  private @Nullable WindReport wind;

  @Mixin private WeatherOption weather = new WeatherOption();

  @Option(
      names = "--trace",
      paramLabel = "F.csv",
      description = "Write the flight's path and controls, ten rows a second.")
  private @Nullable Path tracePath;

  @Option(
      names = "--timeline",
      paramLabel = "F.json",
      description = "Write a Chrome trace of the last systems that each worker ran.")
  private @Nullable Path timelinePath;

  @Option(
      names = "--record",
      paramLabel = "F",
      description = "Write a recording, for 'fulmar replay'.")
  private @Nullable Path recordPath;

  @Option(
      names = "--sound",
      paramLabel = "F.wav",
      description = "Write what the flight sounds like, without the music.")
  private @Nullable Path soundPath;

  @Option(
      names = "--heard-from",
      paramLabel = "CAMERA",
      description =
          "Where --sound is heard: chase, cockpit, orbit, tower or fly-by (default: chase).")
  private String heardFrom = "chase";

  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Override
  public Report run(Invocation invocation) {
    Content content = invocation.loadContent();
    Id type = content.aircraft().resolve(aircraft);
    Airport departure = content.world().airports().get(from);
    Id destination = content.world().airports().resolve(to);
    Conditions conditions = weather.isGiven() ? weather.conditions(content) : Conditions.calm();
    Optional<OutputFile> traceFile = Optional.ofNullable(tracePath).map(OutputFile::at);
    Optional<OutputFile> timelineFile = Optional.ofNullable(timelinePath).map(OutputFile::at);
    Optional<OutputFile> recordFile = Optional.ofNullable(recordPath).map(OutputFile::at);
    Optional<OutputFile> soundFile = Optional.ofNullable(soundPath).map(OutputFile::at);
    Cameras.View ears = Ride.cameras().get(heardFrom);

    Stage stage = Stage.load(content, invocation.folders(), threads.count());
    App app = stage.app(threads.count());
    Weather.of(app).set(conditions);
    Cameras.of(app).setView(ears);
    try (World world =
            (soundFile.isEmpty() ? app.headless() : ListenCommand.withMusic(app, "")).start();
        Soundtrack soundtrack = soundFile.isEmpty() ? null : new Soundtrack(world)) {
      Wind air = world.resource(Wind.class);
      if (wind != null) {
        air.set(wind.from(), wind.speed());
      }
      Optional<String> objection =
          Autopilot.objection(world, type, departure, content.world().airports().get(destination));
      if (objection.isPresent()) {
        invocation.err().println(objection.get());
        return refusal(objection.get(), world);
      }
      Start start = Start.at(departure, content.aircraft().get(type), air);
      long flown = world.resource(Fleet.class).spawnPlayer(world, type, start);
      Autopilot.flyTo(world, flown, destination);
      Optional<Timeline> timeline = timelineFile.map(_ -> world.schedule().record(TIMELINE_SPANS));
      var trace = new FlightTrace(world, flown);
      Optional<Recorder> recorder = recordFile.map(_ -> new Recorder(world));
      FlightLog log = FlightLog.of(world, flown);
      while (!log.finished()
          && world.has(flown, Autopilot.ENGAGED)
          && world.ticks() * world.tickSeconds() < GIVE_UP_MINUTES * 60) {
        traceFile.ifPresent(_ -> trace.sample());
        recorder.ifPresentOrElse(Recorder::tick, world::tick);
        if (soundtrack != null) {
          soundtrack.follow();
        }
        log = FlightLog.of(world, flown);
      }
      if (soundtrack != null) {
        soundtrack.write(soundFile.orElseThrow());
      }
      traceFile.ifPresent(
          file -> file.write(stream -> stream.write(trace.csv().getBytes(StandardCharsets.UTF_8))));
      recordFile.ifPresent(
          file ->
              file.write(
                  stream ->
                      RecordingFile.write(
                          recorder.orElseThrow().recording(Edition.of(content)), stream)));
      recorder.ifPresent(Recorder::close);
      timelineFile.ifPresent(file -> file.write(stream -> write(timeline.orElseThrow(), stream)));
      if (!log.finished()) {
        invocation
            .err()
            .println(
                world.has(flown, Autopilot.ENGAGED)
                    ? "The autopilot had not landed after " + GIVE_UP_MINUTES + " minutes."
                    : "The autopilot gave up on the way: it found no route from where it was.");
      }
      return report(log, world, content)
          .passedIf(log.airport().equals(Optional.of(destination)) && log.landed());
    }
  }

  private static void write(Timeline timeline, OutputStream stream) throws IOException {
    var text = new StringBuilder();
    timeline.writeChromeTrace(text);
    stream.write(text.toString().getBytes(StandardCharsets.UTF_8));
  }

  /** It has every key of a flight, for programs that read them without looking at the status. */
  private static Report refusal(String why, World world) {
    Fields fields =
        new Fields()
            .put("error", why)
            .put("status", ExitStatus.FAILED.code())
            .put("landed", false)
            .put("crashed", false)
            .put("crash", null)
            .put("airport", null)
            .put("seconds", 0)
            .put("max_height_m", 0)
            .put("touchdown_sink_m_s", null)
            .put("centreline_m", null)
            .put("touchdown_point_m", null)
            .put("bounces", null)
            .put("wire", null)
            .put("state_hash", HexFormat.of().toHexDigits(world.stateHash()));
    return new Report(ExitStatus.FAILED, fields, "");
  }

  private static Report report(FlightLog log, World world, Content content) {
    return Report.of(
        new Fields()
            .put("landed", log.landed())
            .put("crashed", log.crashed())
            .put(
                "crash",
                log.crashed() ? content.translations().text(log.crash().translationKey()) : null)
            .put("airport", log.airport().orElse(null))
            .put("seconds", log.seconds())
            .put("max_height_m", log.maxHeight())
            .put("touchdown_sink_m_s", log.touchdownSink())
            .put("centreline_m", log.centrelineOffset())
            .put("touchdown_point_m", log.touchdownPoint())
            .put("bounces", log.bounces())
            .put("wire", log.wire() == 0 ? null : log.wire())
            .put("state_hash", HexFormat.of().toHexDigits(world.stateHash())));
  }
}
