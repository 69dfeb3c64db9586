package fulmar.systems.campaign;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.mission.Spot;
import fulmar.assets.world.Landscape;
import fulmar.ecs.World;
import fulmar.systems.autopilot.FieldFit;
import fulmar.systems.economy.Shop;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.freeflight.internal.Choice;
import fulmar.systems.mission.Run;
import fulmar.systems.progress.Career;
import fulmar.systems.progress.Profile;
import fulmar.systems.sortie.FreeFlight;
import fulmar.systems.sortie.Sorties;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Takes back a mission's aircraft, and hands the player one of their own. */
final class Discharge {
  /** Metres within which a player who was on the ground is put on a field's runway. */
  private static final double NEAR_FIELD = 3000;

  // Metres ahead that a flight in the air finds clear, and by how much.
  private static final double CLEAR_AHEAD = 2500;
  private static final double CLEARANCE = 180;

  private Discharge() {}

  static void flyFree(World world) {
    Run run = world.resource(Run.class);
    if (run.status() == Run.Status.NONE) {
      return;
    }
    boolean there = world.isAlive(run.aircraft());
    Spot start = run.plan().start();
    Vector3d at =
        there ? new Vector3d(run.position()) : new Vector3d(start.x(), start.y(), start.z());
    double heading = there ? run.get(Instruments.HEADING) : start.heading();
    boolean down = there && run.onGround();
    Id type = ownType(world, run.plan().spec().aircraft());
    // First, since the wind that comes back chooses the runway.
    Sorties.clear(world);
    Optional<Airport> field = down ? fieldNear(world, type, at) : Optional.empty();
    if (field.isPresent()) {
      Sorties.lineUp(world, type, field.get().id(), FreeFlight.Outset.RUNWAY);
    } else {
      Sorties.beginAt(world, type, aloft(world.resource(Skyline.class), at, heading));
    }
  }

  /** The type that was lent, or else the last that was chosen, if the player owns it. */
  private static Id ownType(World world, Id lent) {
    Catalog<AircraftSpec> types = world.resource(Content.class).aircraft();
    var shop = new Shop(types, world.resource(Profile.class));
    Choice choice = world.resource(Choice.class);
    choice.recall();
    return Stream.of(lent, types.ids().get(choice.aircraft))
        .filter(type -> shop.owns(types.indexOf(type)))
        .findFirst()
        .orElse(Career.FIRST_AIRCRAFT);
  }

  private static Optional<Airport> fieldNear(World world, Id type, Vector3d at) {
    Catalog<Airport> fields = world.resource(Landscape.class).airports();
    int index = world.resource(Content.class).aircraft().indexOf(type);
    FlightModel model = world.resource(FlightModels.class).get(index);
    Wind wind = world.resource(Wind.class);
    ToDoubleFunction<Airport> range =
        field -> {
          Runway main = world.resource(Airports.class).runways(field.id()).getFirst();
          double half = main.length() / 2;
          return Vector2d.distance(main.xAt(half, 0), main.zAt(half, 0), at.x, at.z);
        };
    return fields.values().stream()
        .filter(field -> range.applyAsDouble(field) < NEAR_FIELD)
        .filter(field -> FieldFit.of(model, model.mass(), fields, field, wind).verdict().canLeave())
        .min(Comparator.comparingDouble(range));
  }

  private static Start aloft(Skyline skyline, Vector3d at, double heading) {
    double height = at.y;
    for (double ahead = 0; ahead <= CLEAR_AHEAD; ahead += Skyline.MARGIN) {
      double x = at.x + ahead * StrictMath.sin(heading);
      double z = at.z - ahead * StrictMath.cos(heading);
      height = Math.max(height, skyline.ceiling(x, z) + CLEARANCE);
    }
    return Start.aloft(at.x, height, at.z, heading);
  }
}
