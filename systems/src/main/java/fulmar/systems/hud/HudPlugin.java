package fulmar.systems.hud;

import fulmar.assets.Content;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.systems.assist.Assists;
import fulmar.systems.daytime.Clock;
import fulmar.systems.daytime.Sun;
import fulmar.systems.flight.Wind;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.weather.Weather;

/** Draws the HUD while there is a player, flying or on foot. Add it last. */
public final class HudPlugin implements Plugin {
  /** The PRESENT system that draws the HUD. */
  public static final String DRAW = "fulmar:hud";

  /** Creates the plugin. */
  public HudPlugin() {}

  @Override
  public void build(App app) {
    app.resource(Input.class).declare(HudActions.CONTROLS, HudActions.MAP);
    Weather.of(app);
    app.system(DRAW, Phase.PRESENT, Display::new);
  }

  private static final class Display implements Body {
    private final Canvas canvas;
    private final Input input;
    private final Camera camera;
    private final Clock clock;
    private final Sun sun;
    private final Assists assists;
    private final Query player;
    private final Query aircraft;
    private final Body readPlace;
    private final Body readAircraft;
    private final Body readLanding;
    private final Readings readings = new Readings();
    private final ControlsPanel controls = new ControlsPanel();
    private final WeatherNotice weather;
    private final HelpNotice help;
    private final LandingReport report;
    private double seconds;
    private float secondsCrashed;

    Display(Access access) {
      canvas = access.writesResource(Canvas.class);
      input = access.writesResource(Input.class);
      camera = access.resource(Camera.class);
      clock = access.resource(Clock.class);
      sun = access.resource(Sun.class);
      weather =
          new WeatherNotice(
              access.resource(Weather.class),
              access.resource(Wind.class),
              access.resource(Content.class).weather().ids());
      assists = access.resource(Assists.class);
      help = new HelpNotice(access);
      report =
          new LandingReport(
              access.resource(Landscape.class).airports().ids(),
              access.resource(Content.class).translations());
      player = access.query();
      readPlace = readings.placeReader(player);
      aircraft = access.query();
      readAircraft = readings.aircraftReader(access, aircraft);
      readLanding = report.reader(aircraft);
    }

    @Override
    public void run(Rows rows) {
      seconds += rows.dt();
      boolean playing = player.count() > 0;
      boolean flying = aircraft.count() > 0;
      player.forEach(readPlace);
      aircraft.forEach(readAircraft);
      aircraft.forEach(readLanding);
      help.update(assists.level(), rows.dt());
      report.update(rows.dt());
      controls.update(input, readings, false);
      if (playing) {
        if (!camera.indoors()) {
          Compass.draw(canvas, readings.heading);
        }
        Notices.clock(canvas, clock.timeOfDay(), sun.direction().y() > 0);
        weather.draw(canvas, readings.heading, rows.dt());
      }
      if (flying) {
        drawFlight(rows.dt());
      }
      if (playing) {
        controls.draw(canvas, input);
      }
    }

    private void drawFlight(float dt) {
      secondsCrashed = readings.crashed() ? secondsCrashed + dt : 0;
      // In a cockpit they would cover its own.
      if (!camera.indoors()) {
        Gauges.draw(canvas, readings);
      }
      Panels.draw(canvas, readings);
      Badge.draw(canvas, readings);
      help.draw(canvas, readings.level);
      if (readings.crashed()) {
        Notices.crash(canvas, readings.crash.translationKey(), secondsCrashed);
      } else {
        Guide.draw(canvas, readings);
        Warnings.draw(canvas, readings, seconds);
        report.draw(canvas);
      }
    }
  }
}
