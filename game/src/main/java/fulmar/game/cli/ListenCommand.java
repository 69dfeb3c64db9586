package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.World;
import fulmar.game.audio.Microphone;
import fulmar.game.loop.Stage;
import fulmar.systems.daytime.Clock;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Sounds;
import fulmar.systems.weather.Weather;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fulmar listen}: the sound of a place and an hour, through the same mixer as in play. */
@Command(name = "listen", description = "Records the sound at a view to a file, with no device.")
final class ListenCommand implements Job {
  private static final int LONGEST_SECONDS = 3600;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "F.wav",
      description = "The file to write.")
  private Path out = Path.of("");

  @Option(names = "--seconds", paramLabel = "N", description = "How long to listen (default: 20).")
  private int seconds = 20;

  @Option(
      names = "--music",
      paramLabel = "NAME",
      description = "Music to add: title, day, night, or a mod's (default: none).")
  private String music = "";

  @Mixin private ViewOptions view = new ViewOptions();
  @Mixin private WeatherOption weather = new WeatherOption();
  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Override
  public Report run(Invocation invocation) {
    view.check();
    if (seconds < 1 || seconds > LONGEST_SECONDS) {
      throw new CommandException(
          ExitStatus.USAGE, "--seconds is from 1 to " + LONGEST_SECONDS + ", not " + seconds + ".");
    }
    Content content = invocation.loadContent();
    CameraPlace place = view.place(content);
    var conditions = weather.conditions(content);
    String playlist = music.isEmpty() ? "" : Microphone.playlists(content).get(music);
    OutputFile file = OutputFile.at(out);

    App app = Stage.load(content, invocation.folders(), threads.count()).app(threads.count());
    Clock.of(app).setTimeOfDay(view.timeOfDay(content));
    Clock.of(app).setRate(0);
    Weather.of(app).set(conditions);
    place.apply(Camera.of(app));
    try (World world = withMusic(app, playlist).start();
        var soundtrack = new Soundtrack(world)) {
      for (long left = Math.round(seconds / world.tickSeconds()); left > 0; left--) {
        world.tick();
        soundtrack.follow();
      }
      return Report.of(soundtrack.write(file));
    }
  }

  /** Has one playlist, or with an empty name none, in place of the game's choice. */
  static App withMusic(App app, String playlist) {
    app.system(
        "fulmar:chosen-music",
        Phase.PRESENT,
        access -> {
          Sounds sounds = access.writesResource(Sounds.class);
          return _ -> sounds.music(playlist, 0);
        });
    return app;
  }
}
