package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Id;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.weather.Conditions;
import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.game.record.Recording;
import fulmar.systems.assist.AssistLevel;
import fulmar.systems.assist.Assists;
import fulmar.systems.campaign.CampaignPlugin;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.ghost.Ghost;
import fulmar.systems.ghost.PoseTrack;
import fulmar.systems.menu.Screens;
import fulmar.systems.mission.Missions;
import fulmar.systems.traffic.AirTraffic;
import fulmar.systems.weather.Weather;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code fulmar} does with no command: it plays. */
final class PlayOptions implements Job {
  private static final String FIRST_AIRCRAFT = "wren";
  private static final String FIRST_AIRPORT = "aloe";

  @Option(names = "--aircraft", paramLabel = "ID", description = "The aircraft to fly.")
  private @Nullable String aircraft;

  @Option(names = "--at", paramLabel = "AIRPORT", description = "Fly freely, from this airport.")
  private @Nullable String airport;

  @Option(names = "--mission", paramLabel = "ID", description = "The mission to fly.")
  private @Nullable String mission;

  @Option(names = "--time", paramLabel = "HH:MM", description = "The time of day (default: 09:00).")
  private @Nullable ClockTime time;

  @Option(
      names = "--wind",
      paramLabel = "DEG/KT",
      description = "A steady wind (default: the weather's).")
  private @Nullable WindReport wind;

  @Option(
      names = "--assists",
      paramLabel = "LEVEL",
      description = "The help with flying: arcade (default), sport or realistic.")
  private @Nullable AssistLevel assists;

  @Mixin private WeatherOption weather = new WeatherOption();

  @Option(
      names = "--ghost",
      paramLabel = "F",
      description = "Race a recorded flight: by default in its aircraft, from its start.")
  private @Nullable Path ghost;

  @Option(names = "--no-traffic", description = "Leave out the other aircraft, parked and flying.")
  private boolean noTraffic;

  @Mixin private WindowOptions window = new WindowOptions();
  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Override
  public Report run(Invocation invocation) {
    Content installed = invocation.loadContent();
    MissionChoice choice = mission == null ? null : MissionChoice.of(installed, mission);
    Content content = choice == null ? installed : choice.content();
    Recording rival = ghost == null ? null : ReplayCommand.read(ghost);
    Consumer<World> flight =
        rival != null && mission == null && airport == null
            ? beside(rival, content)
            : flight(content, choice);
    Conditions conditions = weather.conditions(content);
    Consumer<App> setUp =
        app -> {
          Assists.of(app).set(Objects.requireNonNullElse(assists, AssistLevel.ARCADE));
          Weather.of(app).set(conditions);
          Weather.of(app).setChangeable(mission == null && asksForAFlight() && !weather.isGiven());
          if (wind != null) {
            app.resource(Wind.class).set(wind.from(), wind.speed());
          }
          if (time != null) {
            Clock.of(app).setTimeOfDay(time.seconds());
          }
          if (choice != null && choice.fromFile()) {
            CampaignPlugin.payNothing(app);
          }
          if (rival != null) {
            Ghost.of(app).race(rival.poses());
          }
          // Traffic keeps clear of a flight that is there, and a mission must find it to hold it.
          Consumer<World> traffic = noTraffic ? _ -> {} : AirTraffic::start;
          app.onStart(world -> world.resource(Missions.class).readAll());
          app.onStart(choice == null ? flight.andThen(traffic) : traffic.andThen(flight));
        };
    return window.play(invocation, content, threads.count(), setUp);
  }

  /** Whoever has described a flight wants to fly it, and not to see the title. */
  private boolean asksForAFlight() {
    return weather.isGiven()
        || Stream.of(aircraft, airport, mission, time, wind, assists).anyMatch(Objects::nonNull);
  }

  /** Starts where a recording does. */
  private Consumer<World> beside(Recording rival, Content content) {
    Id type =
        content
            .aircraft()
            .resolve(Objects.requireNonNullElse(aircraft, rival.aircraft().qualified()));
    PoseTrack.Moment first = rival.poses().at(0, new PoseTrack.Moment());
    Vector3f nose = first.orientation.transform(new Vector3f(0, 0, -1));
    Vector3d at = first.position;
    double heading = StrictMath.atan2(nose.x, -nose.z);
    Start start =
        first.onGround ? Start.parked(at.x, at.z, heading) : Start.aloft(at.x, at.y, at.z, heading);
    return world -> world.resource(Fleet.class).spawnPlayer(world, type, start);
  }

  /** Checks every id now, before a window opens. */
  private Consumer<World> flight(Content content, @Nullable MissionChoice choice) {
    if (mission != null && airport != null) {
      throw new CommandException(
          ExitStatus.USAGE,
          "A mission starts at its own airport. Give --mission or --at, not both.");
    }
    if (!asksForAFlight()) {
      return world -> world.resource(Screens.class).open(Screens.TITLE);
    }
    if (choice != null) {
      choice.check();
      Optional<Id> type = Optional.ofNullable(aircraft).map(content.aircraft()::resolve);
      return world -> {
        Missions missions = world.resource(Missions.class);
        MissionSpec spec = missions.plan(choice.resolve(missions)).spec();
        try {
          missions.begin(world, spec.id(), type.orElse(spec.aircraft()));
        } catch (IllegalArgumentException e) {
          throw new CommandException(ExitStatus.USAGE, String.valueOf(e.getMessage()));
        }
      };
    }
    Id type = content.aircraft().resolve(Objects.requireNonNullElse(aircraft, FIRST_AIRCRAFT));
    Airport field =
        content.world().airports().get(Objects.requireNonNullElse(airport, FIRST_AIRPORT));
    AircraftSpec spec = content.aircraft().get(type);
    Optional<String> objection = Start.objection(field, spec);
    if (objection.isPresent()) {
      throw new CommandException(ExitStatus.USAGE, objection.get());
    }
    return world ->
        world
            .resource(Fleet.class)
            .spawnPlayer(world, type, Start.at(field, spec, world.resource(Wind.class)));
  }
}
