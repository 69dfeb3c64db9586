package fulmar.systems.traffic;

import fulmar.assets.Content;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.autopilot.AutopilotPlugin;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.internal.FlightModels;

/** Looks after what {@link AirTraffic} spawns. Add it after the autopilot plugin. */
public final class TrafficPlugin implements Plugin {
  private static final int TICKS_A_LOOK = 24;

  /** Firm enough to stop within a few metres, and short of tipping a taildragger. */
  private static final float HOLDING_BRAKES = 0.6f;

  /** Creates the plugin. */
  public TrafficPlugin() {}

  @Override
  public void build(App app) {
    app.provide(
        Timetable.class,
        new Timetable(
            app.resource(Content.class),
            app.resource(Landscape.class),
            app.resource(FlightModels.class),
            app.resource(SolidGrid.class)));
    app.system("fulmar:hold-traffic", Phase.CONTROL, TrafficPlugin::hold)
        .after(AutopilotPlugin.STEER);
    app.system("fulmar:push-back", Phase.SIMULATE, Tug::new);
    app.system("fulmar:lashings", Phase.REACT, Parking::carry).after(Airports.SAIL);
    app.system("fulmar:chocks-away", Phase.REACT, Parking::wake);
    app.system("fulmar:air-traffic", Phase.REACT, Tower::new).every(TICKS_A_LOOK);
  }

  private static Body hold(Access access) {
    access.with(Autopilot.ENGAGED);
    var holding = access.reads(Flights.HOLDING);
    var throttle = access.writes(Controls.THROTTLE);
    var brakes = access.writes(Controls.BRAKES);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        if (holding.get(i) != 0) {
          throttle.set(i, 0);
          brakes.set(i, HOLDING_BRAKES);
        }
      }
    };
  }
}
