package fulmar.systems.assist;

import fulmar.assets.terrain.Surface;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.systems.assist.internal.Assistance;
import fulmar.systems.assist.internal.Cockpit;
import fulmar.systems.assist.internal.Craft;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Stability;
import fulmar.systems.ground.Tailhook;
import fulmar.systems.present.Input;
import org.joml.Vector3dc;

/** The system that picks the law for the player's aircraft, by its level and its situation. */
final class Copilot implements Body {
  /** The share of the stick that the trim keys stand for, where the assists do the trimming. */
  private static final double NUDGE = 0.12;

  // Trim follows the elevator: in so many seconds, and by at most so much in each.
  private static final double TRIM_SECONDS = 0.8;
  private static final double TRIM_RATE = 0.4;

  /** Seconds for which the stick must be kept back, for all that the aircraft has. */
  private static final double EFFORT_SECONDS = 0.8;

  // Seconds of level flight that end a recovery: once it is in trim, and in any case.
  private static final double SETTLED_SECONDS = 0.5;
  private static final double LONGEST_SETTLING = 4;

  /** Radians of dive from which a recovery at speed uses spoilers and trim. */
  private static final double PLUNGE = 0.35;

  /** The elevator that is small enough to let go of. */
  private static final double IN_TRIM = 0.02;

  // The throttle under which a descent to a runway is a landing, and the slope of that descent.
  private static final double DESCENT_THROTTLE = 0.7;
  private static final double DESCENDING = 0.015;

  private final Input input;
  private final Assists assists;
  private final Floors floors;
  private final Cockpit cockpit;
  private final Craft craft;
  private final Situation now = new Situation();
  private final Finals finals;
  private final Arcade arcade;
  private final Sport sport;
  private final Recovery recovery;
  private final Rolling rolling;
  private final Crew crew;
  private final IntField.Reader onWater;
  private final IntField.Reader tailhook;
  private final IntField.Reader relieved;
  private final IntField.Writer mode;
  private final IntField.Writer runway;
  private final IntField.Writer deck;
  private final IntField.Writer landing;
  private final FloatField.Writer stallSpeed;
  private final FloatField.Writer effort;
  private final FloatField.Writer aloft;
  private final FloatField.Writer steady;
  private final FloatField.Writer lever;
  private final FloatField.Writer given;
  private final FloatField.Writer trim;

  Copilot(Access access) {
    access.with(Player.PLAYER);
    input = access.resource(Input.class);
    assists = access.resource(Assists.class);
    floors = access.resource(Floors.class);
    cockpit = new Cockpit(access);
    craft = cockpit.craft;
    finals = new Finals(access.resource(Landscape.class).airports().values(), floors, craft);
    arcade = new Arcade(craft, now, finals);
    sport = new Sport(craft, now);
    recovery = new Recovery(craft, now);
    rolling = new Rolling(craft, now, finals);
    crew = new Crew(access, craft, now, finals);
    onWater = access.reads(Instruments.ON_WATER);
    tailhook = access.reads(Tailhook.STATE);
    relieved = access.reads(Assistance.RELIEVED);
    mode = access.writes(Assistance.MODE);
    runway = access.writes(Assistance.RUNWAY);
    deck = access.writes(Assistance.DECK);
    landing = access.writes(Assistance.LANDING);
    stallSpeed = access.writes(Assistance.STALL_SPEED);
    effort = access.writes(Assistance.EFFORT);
    aloft = access.writes(Assistance.ALOFT);
    steady = access.writes(Assistance.STEADY);
    lever = access.writes(Assistance.THROTTLE_LEVER);
    given = access.writes(Assistance.THROTTLE_GIVEN);
    trim = access.writes(Controls.TRIM);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      FlightModel model = cockpit.enter(i);
      look(i, model, rows.dt());
      if (relieved.get(i) != 0) {
        mode.set(i, Assistance.NORMAL);
        crew.standBy(i);
      } else {
        crew.work(i, model, assists.level());
        fly(i, model, assists.level(), rows.dt());
      }
      cockpit.leave(i);
      lever.set(i, (float) now.lever);
      given.set(i, (float) craft.throttle);
    }
  }

  private void look(int i, FlightModel model, float dt) {
    Vector3dc at = craft.body.position;
    floors.velocity(at.x(), at.y(), at.z(), now.over).negate().add(craft.body.velocity);
    now.overWater = floors.height(at.x(), at.y(), at.z()) < 0;
    now.overDeck = floors.surface(at.x(), at.y(), at.z()) == Surface.DECK;
    now.afloat = onWater.get(i) != 0;
    now.tailhook = tailhook.get(i);
    now.lever = craft.throttle;
    now.stall = craft.air.stallSpeed(model);
    now.plunging =
        mode.get(i) == Assistance.RECOVERING
            && craft.hands.pathAngle() < -PLUNGE
            && craft.air.indicated > 2 * now.stall;
    now.aloft = craft.onGround ? 0 : aloft.get(i) + dt;
    runway.set(i, finals.find(model, runway.get(i), now.stall));
    now.landing = finals.found() && meansToLand(landing.get(i) != 0);
    stallSpeed.set(i, (float) now.stall);
    aloft.set(i, (float) now.aloft);
    deck.set(i, finals.isDeck() ? 1 : 0);
    landing.set(i, now.landing ? 1 : 0);
  }

  private boolean meansToLand(boolean did) {
    boolean closed = now.lever < Situation.CLOSED;
    if (did) {
      boolean pullingUp = craft.pitch > 0 && finals.slope() < -3 * DESCENDING && !closed;
      return now.lever < Situation.OPEN && !pullingUp;
    }
    boolean descending = now.lever < DESCENT_THROTTLE && finals.slope() > DESCENDING;
    return !craft.onGround && craft.pitch <= 0 && (closed || descending);
  }

  private void fly(int i, FlightModel model, AssistLevel level, float dt) {
    boolean assisted = level != AssistLevel.REALISTIC;
    if (craft.onGround) {
      mode.set(i, Assistance.NORMAL);
      rolling.apply(model, level);
      if (assisted) {
        trim.set(i, (float) Ramp.towards(trim.get(i), 0, TRIM_RATE * dt));
      }
      return;
    }
    effort.set(i, craft.pitch > 0.9 ? (float) Math.min(1, effort.get(i) + dt / EFFORT_SECONDS) : 0);
    mode.set(i, nextMode(i, model, level));
    if (assisted) {
      craft.pitch = Ramp.limit(craft.pitch + NUDGE * input.value(FlyingActions.TRIM), 1);
    }
    if (mode.get(i) == Assistance.RECOVERING || mode.get(i) == Assistance.UPSET) {
      boolean settled = recovery.apply(model, mode.get(i) == Assistance.RECOVERING);
      steady.set(i, settled ? steady.get(i) + dt : 0);
    } else if (mode.get(i) == Assistance.MANOEUVRE || level == AssistLevel.SPORT) {
      sport.apply(model, mode.get(i) == Assistance.MANOEUVRE);
    } else if (assisted) {
      arcade.apply(model, effort.get(i));
    } else {
      return;
    }
    // A pull or a turn is not trimmed for, or it would go on when the assists let go.
    // Only a recovery from a dive that the elevator alone is too heavy for has the trim's help.
    boolean straining = now.plunging && craft.pitch > 0.9;
    if (craft.air.separation == 0
        && (straining || Math.abs(craft.air.lift / craft.air.weight() - 1) < 0.15)) {
      double winding = Ramp.limit(craft.pitch / (Stability.TRIM_SHARE * TRIM_SECONDS), TRIM_RATE);
      trim.set(i, (float) Ramp.limit(trim.get(i) + winding * dt, 1));
    }
    if (steady.get(i)
        > (assisted || Math.abs(craft.pitch) < IN_TRIM ? SETTLED_SECONDS : LONGEST_SETTLING)) {
      mode.set(i, Assistance.NORMAL);
      steady.set(i, 0);
    }
  }

  private int nextMode(int i, FlightModel model, AssistLevel level) {
    if (input.pressed(FlyingActions.RECOVER)) {
      steady.set(i, 0);
      return Assistance.RECOVERING;
    }
    // Keys that are hammered in a panic do not end a recovery while it is still needed.
    if (mode.get(i) == Assistance.RECOVERING) {
      boolean grabbed = input.pressed(FlyingActions.PITCH) || input.pressed(FlyingActions.ROLL);
      return grabbed && recovery.isSafe() ? Assistance.NORMAL : Assistance.RECOVERING;
    }
    if (level != AssistLevel.ARCADE) {
      return Assistance.NORMAL;
    }
    boolean held = Math.abs(craft.pitch) > 0.3 || Math.abs(craft.roll) > 0.3;
    if (mode.get(i) == Assistance.MANOEUVRE) {
      return held && !recovery.isUrgent() ? Assistance.MANOEUVRE : Assistance.UPSET;
    }
    if (arcade.insists(model, effort.get(i)) && !recovery.isUrgent()) {
      return Assistance.MANOEUVRE;
    }
    if (mode.get(i) == Assistance.UPSET) {
      return held && recovery.isSafe() ? Assistance.NORMAL : Assistance.UPSET;
    }
    return arcade.isUpset(model) ? Assistance.UPSET : Assistance.NORMAL;
  }
}
