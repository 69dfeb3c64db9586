package fulmar.systems.ground;

import fulmar.assets.structures.Prop;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.vessels.SeaRoute;
import fulmar.assets.vessels.Vessel;
import fulmar.assets.vessels.VesselKind;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Commands;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.systems.body.Motion;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.BodyReader;
import fulmar.systems.flight.internal.RigidBody;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** The system that sweeps the player's aircraft against each vessel's own triangles. */
final class Rammings implements Body {
  private record Afloat(SeaRoute route, Vessel vessel, SolidGrid solids) {}

  private final Afloat[] vessels;
  private final Undersides undersides;
  private final Commands commands;
  private final BodyReader bodies;
  private final IntField.Reader type;
  private final IntField.Reader onWater;
  private final Vec3Field.Writer force;
  private final Strikes strikes = new Strikes(new Scrapes());
  private final RigidBody body = new RigidBody();
  private final RigidBody aboard = new RigidBody();
  private final Vector2d ahead = new Vector2d();

  Rammings(Access access, List<SeaRoute> routes) {
    access.with(Player.PLAYER);
    access.without(Aircraft.CRASHED);
    Terrain terrain = access.resource(Landscape.class).terrain();
    var shapes = new EnumMap<VesselKind, SolidGrid>(VesselKind.class);
    var all = new ArrayList<Afloat>();
    for (SeaRoute route : routes.stream().filter(r -> r.aground(terrain).isEmpty()).toList()) {
      for (Vessel vessel : route.vessels()) {
        all.add(new Afloat(route, vessel, shapes.computeIfAbsent(vessel.kind(), Rammings::shape)));
      }
    }
    vessels = all.toArray(Afloat[]::new);
    undersides = access.resource(Undersides.class);
    commands = access.commands();
    bodies = new BodyReader(access);
    type = access.reads(Aircraft.TYPE);
    onWater = access.reads(Instruments.ON_WATER);
    force = access.writes(Motion.FORCE);
  }

  private static SolidGrid shape(VesselKind kind) {
    return new SolidGrid(List.of(), List.of(new Prop(kind.model(), 0, 0, 0, 0, Prop.Kind.SHIP)));
  }

  @Override
  public void run(Rows rows) {
    double dt = rows.dt();
    for (int i = 0; i < rows.count(); i++) {
      bodies.load(i, body);
      Underside underside = undersides.get(type.get(i));
      double reach = underside.reach + body.velocity.length() * dt;
      for (Afloat afloat : vessels) {
        VesselKind kind = afloat.vessel.kind();
        if (body.position.y - reach > kind.height()
            || !board(afloat, rows.tick() * dt, reach + kind.length())) {
          continue;
        }
        Crash crash = strikes.sweep(underside, aboard, 0, afloat.solids, 0, dt);
        if (crash != Crash.NONE
            && onWater.get(i) != 0
            && aboard.velocity.length() < Impacts.BUMP_SPEED) {
          fendOff(i, underside.model.mass(), dt);
        } else if (crash != Crash.NONE) {
          Wreckage.make(commands, rows.entity(i), crash, body, strikes.share * dt);
          break;
        }
      }
    }
  }

  /** If the vessel is within reach, puts the body into its axes. */
  private boolean board(Afloat afloat, double seconds, double reach) {
    SeaRoute route = afloat.route;
    double along = afloat.vessel.start() + route.speed() * seconds;
    aboard.position.set(body.position).sub(route.x(along), 0, route.z(along));
    if (Vector2d.length(aboard.position.x, aboard.position.z) > reach) {
      return false;
    }
    route.direction(along, ahead);
    turn(aboard.position);
    turn(aboard.velocity.set(body.velocity)).add(0, 0, route.speed());
    turn(aboard.right.set(body.right));
    turn(aboard.up.set(body.up));
    turn(aboard.back.set(body.back));
    aboard.spin.set(body.spin);
    return true;
  }

  /** Turns a vector from the world's axes into those in which the bow is towards -z. */
  private Vector3d turn(Vector3d way) {
    return way.set(way.z * ahead.x - way.x * ahead.y, way.y, -way.x * ahead.x - way.z * ahead.y);
  }

  private void fendOff(int row, double mass, double dt) {
    Vector3d push = strikes.rebound(aboard, aboard.force).mul(mass / (2 * dt));
    push.set(-push.x * ahead.y - push.z * ahead.x, 0, push.x * ahead.x - push.z * ahead.y);
    BodyReader.add(force, row, push);
  }
}
