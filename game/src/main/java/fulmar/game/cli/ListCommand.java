package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mod;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.world.Viewpoint;
import fulmar.ecs.World;
import fulmar.game.loop.Stage;
import fulmar.systems.jobs.Jobs;
import fulmar.systems.mission.Missions;
import fulmar.systems.progress.Profile;
import java.util.List;
import java.util.function.BiConsumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code fulmar list KIND}. It reads definitions only, but for jobs, which need the world. */
@Command(name = "list", description = "Lists the ids of one kind of thing.")
final class ListCommand implements Job {
  enum Kind {
    AIRCRAFT,
    AIRPORTS,
    MISSIONS,
    JOBS,
    VIEWS,
    SCREENS,
    SYSTEMS,
    MODS
  }

  @Parameters(
      paramLabel = "KIND",
      description = "aircraft, airports, missions, jobs, views, screens, systems or mods.")
  private Kind kind = Kind.AIRCRAFT;

  @Override
  public Report run(Invocation invocation) {
    Content content = invocation.loadContent();
    return switch (kind) {
      case AIRCRAFT -> Report.of(rows(content.aircraft(), ListCommand::aircraft));
      case AIRPORTS -> Report.of(rows(content.world().airports(), ListCommand::airport));
      case MISSIONS -> Report.of(rows(content.missions(), ListCommand::mission));
      case JOBS -> Report.of(jobs(content, invocation));
      case VIEWS -> Report.of(rows(content.world().views(), ListCommand::view));
      case MODS -> Report.of(content.mods().all().stream().map(ListCommand::mod).toList());
      case SCREENS -> Report.of(rows(Subject.screens(), (_, _) -> {}));
      case SYSTEMS -> SystemsListing.of(content);
    };
  }

  private static <T> List<Fields> rows(Catalog<T> catalog, BiConsumer<T, Fields> describe) {
    return catalog.ids().stream().map(id -> row(id, catalog.get(id), describe)).toList();
  }

  /** The boards as they begin, for a player who owns every aircraft. */
  private static List<Fields> jobs(Content content, Invocation invocation) {
    var profile = new Profile();
    content.aircraft().ids().forEach(type -> profile.buy(type, 0, 0));
    int threads = Runtime.getRuntime().availableProcessors();
    Stage stage = Stage.load(content, invocation.folders(), threads);
    try (World world = stage.app(1).headless().start()) {
      Missions missions = world.resource(Missions.class);
      return stage.landscape().airports().values().stream()
          .flatMap(field -> world.resource(Jobs.class).offered(profile, field).stream())
          .map(id -> row(id, missions.find(id).orElseThrow(), ListCommand::mission))
          .toList();
    }
  }

  private static <T> Fields row(Id id, T definition, BiConsumer<T, Fields> describe) {
    Fields row = new Fields().put("id", id);
    describe.accept(definition, row);
    return row;
  }

  private static void aircraft(AircraftSpec aircraft, Fields row) {
    row.put("name", aircraft.name())
        .put("home", aircraft.home().orElse(null))
        .put("away", aircraft.away().orElse(null))
        .put("price_coins", aircraft.price().coins())
        .put("price_stars", aircraft.price().stars());
  }

  private static void airport(Airport airport, Fields row) {
    row.put("kind", airport.kind())
        .put("island", airport.island())
        .put("stands", airport.stands().size())
        .put("runways", airport.runways().stream().map(ListCommand::runway).toList());
  }

  private static Fields runway(Runway runway) {
    return new Fields()
        .put("heading_deg", degrees(runway.heading()))
        .put("length_m", runway.length())
        .put("width_m", runway.width())
        .put("elevation_m", runway.elevation())
        .put("gradient", runway.gradient())
        .put("one_way", runway.way() != Runway.Way.BOTH)
        .put("surface", runway.surface());
  }

  private static void mission(MissionSpec mission, Fields row) {
    row.put("kind", mission.kind())
        .put("aircraft", mission.aircraft())
        .put("near", mission.start().id())
        .put("coins", mission.coins());
  }

  private static void view(Viewpoint view, Fields row) {
    row.put("position", List.of(view.x(), view.y(), view.z()))
        .put("heading_deg", degrees(view.heading()))
        .put("pitch_deg", degrees(view.pitch()));
  }

  /** A mod that is in play has loaded without error. */
  private static Fields mod(Mod mod) {
    return new Fields()
        .put("id", mod.id())
        .put("name", mod.name())
        .put("version", mod.version())
        .put("state", "loaded")
        .put("error", null);
  }

  /** Rounded, so that an angle reads as its file gave it and not as radians left it. */
  private static double degrees(double radians) {
    return Math.round(Math.toDegrees(radians) * 1e6) / 1e6;
  }
}
