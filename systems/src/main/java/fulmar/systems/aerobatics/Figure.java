package fulmar.systems.aerobatics;

import fulmar.assets.mission.Spot;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Variable;
import org.joml.Vector3dc;

/** Recognises one figure from the attitude and the path that are flown, whatever the controls. */
sealed interface Figure {
  /** Forgets any attempt. */
  void reset();

  /** Watches a tick. */
  void watch(RigidBody body, double height, double dt);

  /** How much of it has been flown, from 0 to 1. It falls back when an attempt is given up. */
  double progress();

  /** A whole turn of the path in one upright plane, over the top on the aircraft's back. */
  record Loop(Variable entry, Variable turned) implements Figure {
    // Radians of climb: from which it has begun, and short of level at which it is complete.
    private static final double BEGUN = 0.2;
    private static final double SHORT = 0.4;

    /** The share of the speed that may be out of the plane. */
    private static final double CROOKED = 0.65;

    @Override
    public void reset() {
      turned.set(0);
    }

    @Override
    public void watch(RigidBody body, double height, double dt) {
      Vector3dc velocity = body.velocity;
      if (turned.get() == 0) {
        entry.set(Trig.atan2(velocity.x(), -velocity.z()));
      }
      double east = Trig.sin(entry.get());
      double south = -Trig.cos(entry.get());
      double angle = Trig.atan2(velocity.y(), velocity.x() * east + velocity.z() * south);
      double now = turned.get() + Trig.wrap(angle - turned.get());
      double aside = Math.abs(velocity.z() * east - velocity.x() * south) / (velocity.length() + 1);
      // In a loop the canopy always faces the middle, which a wing-over or a half roll undoes.
      double inwards =
          body.up.y * Trig.cos(now) - (body.up.x * east + body.up.z * south) * Trig.sin(now);
      turned.set(now > BEGUN && aside < CROOKED && inwards > 0 ? now : 0);
    }

    @Override
    public double progress() {
      return Math.min(1, turned.get() / (Math.TAU - SHORT));
    }
  }

  /** A whole turn about the nose, either way, on a path that stays near level. */
  record Roll(Variable rolled) implements Figure {
    // Radians: of bank from which it has begun, and short of upright at which it is complete.
    private static final double BEGUN = 1.45;
    private static final double SHORT = 0.6;

    /** The sine of the steepest pitch. */
    private static final double STEEPEST = 0.8;

    @Override
    public void reset() {
      rolled.set(0);
    }

    @Override
    public void watch(RigidBody body, double height, double dt) {
      double step = Trig.wrap(body.bank() - rolled.get());
      // Through the vertical the bank jumps by half a turn, and nothing has rolled.
      boolean steep = Math.abs(body.back.y) > STEEPEST;
      boolean jumps = Math.abs(step) > Math.PI / 2;
      rolled.set(steep || jumps ? 0 : rolled.get() + step);
    }

    @Override
    public double progress() {
      return Ramp.between(Math.abs(rolled.get()), BEGUN, Math.TAU - SHORT);
    }
  }

  /** Most of a lane, flown in one pass either way, under a height and off the ground. */
  record LowPass(Spot centre, double east, double south, double below, Variable metres)
      implements Figure {
    // Metres from the centre to the lane's ends, and to its sides.
    static final double HALF_LENGTH = 350;
    static final double HALF_WIDTH = 60;

    /** The share of the lane that must be flown. */
    private static final double NEEDED = 0.7;

    @Override
    public void reset() {
      metres.set(0);
    }

    @Override
    public void watch(RigidBody body, double height, double dt) {
      double offX = body.position.x - centre.x();
      double offZ = body.position.z - centre.z();
      double across = Math.abs(offZ * east - offX * south);
      if (Math.abs(offX * east + offZ * south) > HALF_LENGTH || across > HALF_LENGTH) {
        reset();
      } else if (across < HALF_WIDTH && height > 0 && height < below) {
        metres.add(Math.abs(body.velocity.x * east + body.velocity.z * south) * dt);
      }
    }

    @Override
    public double progress() {
      return Math.min(1, metres.get() / (NEEDED * 2 * HALF_LENGTH));
    }
  }
}
