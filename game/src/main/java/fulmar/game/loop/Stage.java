package fulmar.game.loop;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Id;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.vessels.SeaRoute;
import fulmar.assets.world.Landscape;
import fulmar.assets.world.Progress;
import fulmar.ecs.App;
import fulmar.game.home.Folders;
import fulmar.game.ui.Signwriter;
import fulmar.systems.aerobatics.AerobaticsPlugin;
import fulmar.systems.airdrop.AirdropPlugin;
import fulmar.systems.airfield.CarrierPlugin;
import fulmar.systems.airfield.WindsockPlugin;
import fulmar.systems.assignment.AssignmentPlugin;
import fulmar.systems.assist.AssistPlugin;
import fulmar.systems.autopilot.AutopilotPlugin;
import fulmar.systems.banner.BannerPlugin;
import fulmar.systems.beacon.BeaconPlugin;
import fulmar.systems.body.BodyPlugin;
import fulmar.systems.bulletin.BulletinPlugin;
import fulmar.systems.cabin.CabinPlugin;
import fulmar.systems.camera.CameraPlugin;
import fulmar.systems.campaign.CampaignPlugin;
import fulmar.systems.circuit.CircuitPlugin;
import fulmar.systems.cockpit.CockpitPlugin;
import fulmar.systems.control.ControlPlugin;
import fulmar.systems.course.CoursePlugin;
import fulmar.systems.course.TimeTrialPlugin;
import fulmar.systems.cues.CuesPlugin;
import fulmar.systems.daytime.DaytimePlugin;
import fulmar.systems.devices.DevicesPlugin;
import fulmar.systems.economy.EconomyPlugin;
import fulmar.systems.emergency.EmergencyPlugin;
import fulmar.systems.feathers.FeathersPlugin;
import fulmar.systems.flight.FlightPlugin;
import fulmar.systems.formation.FormationPlugin;
import fulmar.systems.freeflight.FreeFlightPlugin;
import fulmar.systems.freight.FreightPlugin;
import fulmar.systems.front.FrontPlugin;
import fulmar.systems.ghost.GhostPlugin;
import fulmar.systems.ground.CollisionPlugin;
import fulmar.systems.ground.GroundPlugin;
import fulmar.systems.hangar.HangarPlugin;
import fulmar.systems.hud.HudPlugin;
import fulmar.systems.icing.IcingPlugin;
import fulmar.systems.jobs.JobsPlugin;
import fulmar.systems.lesson.LessonPlugin;
import fulmar.systems.lights.LightsPlugin;
import fulmar.systems.lod.LodPlugin;
import fulmar.systems.map.MapPlugin;
import fulmar.systems.menu.MenuPlugin;
import fulmar.systems.mission.MissionPlugin;
import fulmar.systems.navigation.NavigationPlugin;
import fulmar.systems.navy.NavyPlugin;
import fulmar.systems.objective.ObjectivePlugin;
import fulmar.systems.outline.OutlinePlugin;
import fulmar.systems.particles.ParticlesPlugin;
import fulmar.systems.passengers.PassengersPlugin;
import fulmar.systems.photo.PhotoPlugin;
import fulmar.systems.present.Input;
import fulmar.systems.present.PresentPlugin;
import fulmar.systems.race.RacePlugin;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.rescue.RescuePlugin;
import fulmar.systems.saves.SavesPlugin;
import fulmar.systems.sea.SeaPlugin;
import fulmar.systems.seaplane.SeaplanePlugin;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.soaring.SoaringPlugin;
import fulmar.systems.sortie.SortiePlugin;
import fulmar.systems.sound.SoundPlugin;
import fulmar.systems.spot.SpotPlugin;
import fulmar.systems.spraying.SprayingPlugin;
import fulmar.systems.storm.StormPlugin;
import fulmar.systems.traffic.TrafficPlugin;
import fulmar.systems.underpass.UnderpassPlugin;
import fulmar.systems.vessels.VesselsPlugin;
import fulmar.systems.walker.WalkerPlugin;
import fulmar.systems.weather.Weather;
import fulmar.systems.weather.WeatherPlugin;
import fulmar.systems.wildfire.WildfirePlugin;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The content, and the landscape made from it: all that a game is played on. */
public record Stage(Content content, Landscape landscape) {
  /** The weather in which an application starts. */
  public static final String USUAL_WEATHER = "fair";

  /** Reads the content's landscape from the cache, or generates it. */
  public static Stage load(Content content, Folders folders, int threads) {
    return load(content, folders, threads, new Progress());
  }

  /** Loads the stage, and keeps {@code progress} up to date for another thread to show. */
  public static Stage load(Content content, Folders folders, int threads, Progress progress) {
    var stage =
        new Stage(content, Landscape.load(content.world(), folders.cache(), threads, progress));
    stage
        .omissions()
        .forEach(line -> System.getLogger(Stage.class.getName()).log(Level.WARNING, line));
    return stage;
  }

  /** Tells of each sea route and plume that this landscape has no place for. */
  List<String> omissions() {
    List<String> lines = new ArrayList<>();
    for (SeaRoute route : content.seaRoutes().values()) {
      route.aground(landscape.terrain()).ifPresent(along -> lines.add(aground(route, along)));
    }
    for (Id plume : content.plumes().ids()) {
      if (content.plumes().get(plume).vents(landscape).isEmpty()) {
        lines.add("The plume " + plume + " is not shown: nothing built fits its file.");
      }
    }
    return lines;
  }

  private static String aground(SeaRoute route, double along) {
    return String.format(
        Locale.ROOT,
        "The sea route %s is not sailed: it is too shallow at [%.0f, %.0f]. Move its course.",
        route.id(),
        route.x(along),
        route.z(along));
  }

  /** The content over a bare plain: enough to set up every system, with nothing to generate. */
  public static Stage bare(Content content) {
    Airport[] airports = content.world().airports().values().toArray(Airport[]::new);
    return new Stage(content, Landscape.of(Terrain.flat(1), airports));
  }

  /** This stage with a share, from 0 to 1, of its trees. */
  public Stage thinned(double density) {
    return new Stage(content, landscape.withForest(landscape.forest().thinned(density)));
  }

  /** An application with the base game's plugins, in the order in which their systems run. */
  public App app(int threads) {
    App app =
        new App()
            .threads(threads)
            .add(new BodyPlugin())
            .add(new PresentPlugin())
            .add(new ControlPlugin())
            .add(new FlightPlugin(content, landscape))
            .add(new WeatherPlugin(content.weather()))
            .add(new GroundPlugin())
            .add(new CollisionPlugin(content.seaRoutes()))
            .add(new AssistPlugin())
            .add(new AutopilotPlugin())
            .add(new TrafficPlugin())
            .add(new CabinPlugin())
            .add(new DaytimePlugin())
            .add(new WindsockPlugin())
            .add(new CameraPlugin())
            .add(new FrontPlugin())
            .add(new WalkerPlugin())
            .add(new PhotoPlugin())
            .add(new FreeFlightPlugin())
            .add(new HangarPlugin())
            .add(new EconomyPlugin())
            .add(new CockpitPlugin())
            .add(new OutlinePlugin())
            .add(new SeaPlugin())
            .add(new VesselsPlugin(content.seaRoutes()))
            .add(new CarrierPlugin())
            .add(new LightsPlugin())
            .add(new ParticlesPlugin())
            .add(new LodPlugin(landscape.forest()))
            .add(new GhostPlugin())
            .add(new SortiePlugin())
            .add(new MissionPlugin())
            .add(new ObjectivePlugin())
            .add(new LessonPlugin())
            .add(new CircuitPlugin())
            .add(new SeaplanePlugin())
            .add(new FreightPlugin())
            .add(new CuesPlugin())
            .add(new CoursePlugin())
            .add(new AirdropPlugin())
            .add(new TimeTrialPlugin())
            .add(new SpotPlugin())
            .add(new UnderpassPlugin())
            .add(new AssignmentPlugin())
            .add(new BannerPlugin(Signwriter::paint))
            .add(new SprayingPlugin())
            .add(new WildfirePlugin())
            .add(new RescuePlugin())
            .add(new IcingPlugin())
            .add(new RacePlugin())
            .add(new SoaringPlugin())
            .add(new PassengersPlugin())
            .add(new StormPlugin())
            .add(new EmergencyPlugin())
            .add(new FormationPlugin())
            .add(new AerobaticsPlugin())
            .add(new NavyPlugin())
            .add(new FeathersPlugin())
            .add(new NavigationPlugin())
            .add(new CampaignPlugin())
            .add(new BeaconPlugin())
            .add(new JobsPlugin())
            .add(new HudPlugin())
            .add(new MapPlugin())
            .add(new DevicesPlugin())
            .add(new BulletinPlugin())
            .add(new SavesPlugin())
            .add(new SoundPlugin())
            .add(new MenuPlugin());
    Settings.of(app).offer(GameSettings.LANGUAGE, content.translations().languages());
    ReplayActions.declare(app.resource(Input.class));
    Weather.of(app).set(content.weather().get(USUAL_WEATHER));
    return app;
  }
}
