package fulmar.systems.ground;

import fulmar.assets.Content;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.plants.TreeGrid;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Visible;
import fulmar.systems.sea.Sea;
import fulmar.systems.weather.Weather;

/** Gives aircraft wheels, crashes and a {@link Logbook}. Add it after the flight plugin. */
public final class GroundPlugin implements Plugin {
  /** The SIMULATE system that adds the ground's forces and sends the {@link GroundEvents}. */
  public static final String CONTACTS = "fulmar:ground-contacts";

  /** The REACT system that writes the {@link Logbook}. */
  public static final String LOG = "fulmar:logbook";

  /** Creates the plugin. */
  public GroundPlugin() {}

  @Override
  public void build(App app) {
    Weather.of(app);
    Sea.of(app);
    app.provide(
        Obstacles.class,
        new Obstacles(
            app.resource(Landscape.class).terrain(),
            app.resource(TreeGrid.class),
            app.resource(SolidGrid.class)));
    int types = app.resource(Content.class).aircraft().ids().size();
    app.provide(Undersides.class, new Undersides(app.resource(FlightModels.class), types));
    app.extend(Aircraft.PREFAB)
        .with(Wheels.WHEELS, Mooring.MOORING, Tailhook.TAILHOOK, Logbook.LOGBOOK);
    app.system(CONTACTS, Phase.SIMULATE, Contacts::new)
        .after(Aircraft.FORCES)
        .before(Aircraft.MOVE)
        .parallel();
    app.system("fulmar:deck-gear", Phase.SIMULATE, DeckGear::new)
        .after(CONTACTS)
        .before(Aircraft.MOVE)
        .parallel();
    app.system("fulmar:carry-wrecks", Phase.SIMULATE, Wreckage::carry).after(Aircraft.MOVE);
    app.system(LOG, Phase.REACT, Logging::new).parallel();
    app.system("fulmar:log-wires", Phase.REACT, Logging::wires);
    app.system("fulmar:restart-wheels", Phase.REACT, GroundPlugin::restart);
    app.system("fulmar:wheel-joints", Phase.PRESENT, GroundPlugin::joints).parallel();
  }

  private static Body restart(Access access) {
    access.events(Aircraft.RESTART);
    var restarted = access.reads(Aircraft.RESTARTED);
    var wheeled = access.lookup(Wheels.SINK);
    var commands = access.commands();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        long aircraft = restarted.get(i);
        if (wheeled.has(aircraft)) {
          // Adding a component afresh gives it its first values.
          commands.remove(aircraft, Wheels.WHEELS);
          commands.add(aircraft, Wheels.WHEELS);
          commands.set(aircraft, Mooring.STATE, Mooring.FREE);
          commands.set(aircraft, Tailhook.STATE, Tailhook.FREE);
          commands.remove(aircraft, Logbook.LOGBOOK);
          commands.add(aircraft, Logbook.LOGBOOK);
        }
      }
    };
  }

  private static Body joints(Access access) {
    var models = access.resource(FlightModels.class);
    var type = access.reads(Aircraft.TYPE);
    var rolling = access.reads(Wheels.ROLLING);
    var compression = access.reads(Wheels.COMPRESSION);
    var steering = access.reads(Wheels.STEERING);
    var chocked = access.optional(Aircraft.CHOCKED);
    var channels = access.writes(Visible.CHANNELS);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        FlightModel model = models.get(type.get(i));
        for (int wheel = 0; wheel < Undercarriage.WHEELS; wheel++) {
          float sag = Airframe.SAG * model.airframe().wheels().get(wheel).travel();
          channels.set(
              i, Channels.COMPRESSION + wheel, chocked.has(i) ? sag : compression.get(i, wheel));
        }
        channels.set(i, Channels.STEERING, (float) Trig.atan2(steering.get(i), 1));
        float rolled = rolling.get(i) * rows.dt();
        float turn = rolled / model.airframe().wheels().get(1).radius();
        channels.set(
            i,
            Channels.WHEEL_ANGLE,
            (float) Trig.wrap(channels.get(i, Channels.WHEEL_ANGLE) + turn));
      }
    };
  }
}
