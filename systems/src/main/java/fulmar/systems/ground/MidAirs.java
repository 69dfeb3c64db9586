package fulmar.systems.ground;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Commands;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.internal.BodyReader;
import fulmar.systems.flight.internal.RigidBody;
import org.joml.Vector3d;

/** The system that sweeps the player's aircraft against every other, aloft or on the ground. */
final class MidAirs implements Body {
  /** Metres within which two touch. */
  private static final double TOUCH = 0.02;

  /** Metres of overlap that no approach gives: they were put there, and are left to part. */
  private static final double ENTANGLED = 0.15;

  /** Metres a second below which a touch only stops it. */
  private static final double BUMP_SPEED = 1.5;

  /** Metres a second at which no two aircraft close. */
  private static final double FASTEST_CLOSING = 2000;

  private final Undersides undersides;
  private final Commands commands;
  private final BodyReader bodies;
  private final IntField.Reader type;
  private final FloatField.Reader mass;
  private final Vec3Field.Writer force;
  private final Query others;
  private final BodyReader otherBodies;
  private final Vec3dField.Reader otherPosition;
  private final IntField.Reader otherType;
  private final Body scan = this::scan;
  private final RigidBody body = new RigidBody();
  private final RigidBody other = new RigidBody();
  private final Skeleton mine = new Skeleton();
  private final Skeleton theirs = new Skeleton();
  private final Vector3d closing = new Vector3d();
  private final Vector3d shift = new Vector3d();
  private final Vector3d scratch = new Vector3d();

  // The player's aircraft, while the others are scanned.
  private long player;
  private int playerType;
  private double playerMass;
  private double dt;
  private boolean wrecked;

  MidAirs(Access access) {
    access.with(Player.PLAYER);
    access.without(Aircraft.CRASHED);
    undersides = access.resource(Undersides.class);
    commands = access.commands();
    bodies = new BodyReader(access);
    type = access.reads(Aircraft.TYPE);
    mass = access.reads(Aircraft.MASS);
    force = access.writes(Motion.FORCE);
    others = access.query();
    others.without(Player.PLAYER);
    others.without(Aircraft.CRASHED);
    otherBodies = new BodyReader(others);
    otherPosition = others.reads(Pose.POSITION);
    otherType = others.reads(Aircraft.TYPE);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      bodies.load(i, body);
      player = rows.entity(i);
      playerType = type.get(i);
      playerMass = mass.get(i);
      dt = rows.dt();
      wrecked = false;
      others.forEach(scan);
      BodyReader.add(force, i, body.force);
    }
  }

  private void scan(Rows rows) {
    Underside own = undersides.get(playerType);
    for (int i = 0; i < rows.count() && !wrecked; i++) {
      Underside underside = undersides.get(otherType.get(i));
      double reach = own.reach + underside.reach + FASTEST_CLOSING * dt;
      if (otherPosition.get(i, scratch).distanceSquared(body.position) < reach * reach) {
        otherBodies.load(i, other);
        mine.pose(own, body);
        theirs.pose(underside, other);
        meet(rows.entity(i));
      }
    }
  }

  /** Advances by the gap each time, which can never step over a contact. */
  private void meet(long aircraft) {
    double speed = body.velocity.sub(other.velocity, closing).length();
    double gap = mine.gap(theirs, shift.zero());
    if (gap < -ENTANGLED || speed == 0) {
      return;
    }
    double seconds = 0;
    while (gap > TOUCH) {
      seconds += gap / speed;
      if (seconds > dt) {
        return;
      }
      gap = mine.gap(theirs, closing.mul(seconds, shift));
    }
    if (mine.gap(theirs, shift.fma(TOUCH / speed, closing)) >= gap) {
      return;
    }
    if (speed < BUMP_SPEED) {
      body.force.fma(-playerMass / dt, closing);
      return;
    }
    wrecked = true;
    Wreckage.make(commands, player, Crash.AIRCRAFT, body, seconds);
    Wreckage.make(commands, aircraft, Crash.AIRCRAFT, other, seconds);
  }
}
