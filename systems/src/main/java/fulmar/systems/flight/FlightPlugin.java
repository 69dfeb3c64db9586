package fulmar.systems.flight;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.loft.Loft;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.plants.TreeGrid;
import fulmar.assets.structures.Box;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.flight.internal.AirMass;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.BodyReader;
import fulmar.systems.flight.internal.ConfigurationReader;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Hulls;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.present.Input;
import fulmar.systems.present.Models;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Flies aircraft. It provides {@link Fleet} and {@link Wind}, and the content and the landscape as
 * resources. Add it after the body, present and control plugins.
 */
public final class FlightPlugin implements Plugin {
  private final Content content;
  private final Landscape landscape;

  /** Flies the content's aircraft over a landscape. */
  public FlightPlugin(Content content, Landscape landscape) {
    this.content = content;
    this.landscape = landscape;
  }

  @Override
  public void build(App app) {
    app.resource(Content.class, () -> content);
    app.resource(Landscape.class, () -> landscape);
    Catalog<AircraftSpec> types = content.aircraft();
    int[] looks =
        types.ids().stream()
            .mapToInt(
                id ->
                    Models.of(app)
                        .register(
                            new Id(id.mod(), "aircraft-" + id.name()),
                            () -> Loft.model(types.get(id))))
            .toArray();
    var models = new FlightModels(types, configuration());
    app.resource(AirMass.class, AirMass::new);
    app.provide(FlightModels.class, models);
    List<Box> masses = landscape.buildings().stream().flatMap(b -> b.masses().stream()).toList();
    var solids = new SolidGrid(masses, landscape.props());
    app.provide(SolidGrid.class, solids);
    app.provide(TreeGrid.class, new TreeGrid(landscape.forest()));
    app.provide(Hulls.class, new Hulls());
    app.provide(Skyline.class, new Skyline(landscape.terrain(), solids));
    var floors = new Floors(landscape);
    app.provide(Floors.class, floors);
    app.provide(Airports.class, new Airports(landscape.airports(), floors));
    app.provide(
        Fleet.class, new Fleet(types, models, looks, floors, app.resource(Wind.class, Wind::new)));

    app.system("fulmar:restart-key", Phase.CONTROL, FlightPlugin::restartKey);
    app.system("fulmar:aircraft-surroundings", Phase.SIMULATE, Surroundings::new).parallel();
    app.system(Aircraft.MACHINERY, Phase.SIMULATE, Machinery::new).parallel();
    app.system(Aircraft.FORCES, Phase.SIMULATE, Forces::new).after(Aircraft.MACHINERY).parallel();
    app.system(Aircraft.MOVE, Phase.SIMULATE, FlightPlugin::move).after(Aircraft.FORCES).parallel();
    app.system(Airports.SAIL, Phase.REACT, Airports::sail);
    app.system("fulmar:restart-aircraft", Phase.REACT, FlightPlugin::restart);
    app.system("fulmar:aircraft-joints", Phase.PRESENT, Joints::new).parallel();
    app.system("fulmar:engine-joints", Phase.PRESENT, EngineJoints::new).parallel();
  }

  private static ConfigurationReader.Fields configuration() {
    return new ConfigurationReader.Fields(
        Instruments.WIND,
        Instruments.HEIGHT,
        Aircraft.MASS,
        Aircraft.FLAP_POSITION,
        Aircraft.GEAR_POSITION,
        Aircraft.SPOILER_POSITION,
        Aircraft.DOOR_POSITION,
        Aircraft.ICE,
        Aircraft.POWER,
        Aircraft.RUNNING,
        Aircraft.REVERSER_POSITION,
        Aircraft.FAILED_ENGINES);
  }

  private static Body move(Access access) {
    access.without(Aircraft.CRASHED);
    access.without(Aircraft.CHOCKED);
    var models = access.resource(FlightModels.class);
    var type = access.reads(Aircraft.TYPE);
    var position = access.writes(Pose.POSITION);
    var orientation = access.writes(Pose.ORIENTATION);
    var velocity = access.writes(Motion.VELOCITY);
    var spin = access.writes(Motion.SPIN);
    var force = access.writes(Motion.FORCE);
    var torque = access.writes(Motion.TORQUE);
    var mass = access.reads(Aircraft.MASS);
    var loadFactor = access.writes(Instruments.LOAD_FACTOR);
    var inertia = new Vector3d();
    var bodies = new BodyReader(position, orientation, velocity, spin);
    var body = new RigidBody();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        FlightModel model = models.get(type.get(i));
        bodies.load(i, body);
        body.force.set(force.x(i), force.y(i), force.z(i));
        body.torque.set(torque.x(i), torque.y(i), torque.z(i));
        loadFactor.set(i, (float) (body.force.dot(body.up) / (mass.get(i) * Atmosphere.GRAVITY)));
        body.step(mass.get(i), model.inertia().mul(mass.get(i) / model.mass(), inertia), rows.dt());
        Quaterniond turned = body.orientation;
        position.set(i, body.position);
        orientation.set(i, (float) turned.x, (float) turned.y, (float) turned.z, (float) turned.w);
        velocity.set(i, (float) body.velocity.x, (float) body.velocity.y, (float) body.velocity.z);
        spin.set(i, (float) body.spin.x, (float) body.spin.y, (float) body.spin.z);
        force.set(i, 0, 0, 0);
        torque.set(i, 0, 0, 0);
      }
    };
  }

  private static Body restartKey(Access access) {
    access.with(Player.PLAYER);
    access.with(Aircraft.AIRCRAFT);
    var input = access.resource(Input.class);
    var commands = access.commands();
    access.runIf(() -> input.pressed(FlyingActions.RESTART));
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        commands.set(commands.send(Aircraft.RESTART), Aircraft.RESTARTED, rows.entity(i));
      }
    };
  }

  private static Body restart(Access access) {
    access.events(Aircraft.RESTART);
    var restarted = access.reads(Aircraft.RESTARTED);
    var fleet = access.resource(Fleet.class);
    var type = access.lookup(Aircraft.TYPE);
    var position = access.lookup(Aircraft.ORIGIN_POSITION);
    var heading = access.lookup(Aircraft.ORIGIN_HEADING);
    var aloft = access.lookup(Aircraft.ORIGIN_ALOFT);
    var commands = access.commands();
    var at = new Vector3d();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        long aircraft = restarted.get(i);
        if (type.has(aircraft)) {
          position.get(aircraft, at);
          commands.remove(aircraft, Aircraft.CRASHED);
          var start = new Start(at.x, at.y, at.z, heading.get(aircraft), aloft.get(aircraft) != 0);
          fleet.place(commands, aircraft, type.get(aircraft), start);
        }
      }
    };
  }
}
