package fulmar.systems.pilot;

import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.present.Action;
import fulmar.systems.present.Input;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A beginner at a keyboard. Each look leads to at most one press of each key, full or not at all,
 * and a quarter of a second later. Small errors go unnoticed.
 */
final class Keys implements Grip {
  private static final double LOOK_SECONDS = 1.0 / 3;
  private static final double DELAY_SECONDS = 0.25;

  /** Nobody taps more briefly. */
  private static final double SHORTEST_TAP = 0.08;

  // A key eases in: a tap of t seconds is worth TAP t² seconds of full stick.
  private static final double TAP = 1.9;

  /** Of the throttle's travel, in each second of a key. */
  private static final double THROTTLE_RATE = 0.7;

  /** The share of an error that one tap is meant to make good. */
  private static final double EAGERNESS = 0.7;

  // The errors that it does not notice: radians of bank and of climb, and throttle.
  private static final double BANK_TOLERANCE = 0.04;
  private static final double PATH_TOLERANCE = 0.008;
  private static final double THROTTLE_TOLERANCE = 0.04;

  /** One control: what it will be doing, in a ring of ticks, and its last two presses. */
  private static final class Finger {
    final Action action;
    final float[] coming;
    double seconds;
    double before;

    Finger(Action action, int ticks) {
      this.action = action;
      coming = new float[ticks];
    }
  }

  private final Input input;
  private final Sight sight;
  private final double tickSeconds;
  private final int delay;
  private final int longest;
  private final List<Finger> fingers = new ArrayList<>();
  private int now;

  Keys(Input input, Sight sight) {
    this.input = input;
    this.sight = sight;
    tickSeconds = sight.world.tickSeconds();
    delay = (int) Math.round(DELAY_SECONDS / tickSeconds);
    longest = (int) Math.round(LOOK_SECONDS / tickSeconds);
  }

  @Override
  public double period() {
    return LOOK_SECONDS;
  }

  @Override
  public double lag() {
    return DELAY_SECONDS + LOOK_SECONDS / 2;
  }

  @Override
  public void letGo() {
    for (int i = 0; i < fingers.size(); i++) {
      fingers.get(i).before = fingers.get(i).seconds;
      fingers.get(i).seconds = 0;
    }
  }

  @Override
  public void hold(Action action, double value) {
    press(action, Math.abs(value) < 0.5 ? 0 : Math.copySign(LOOK_SECONDS, value));
  }

  @Override
  public void bank(double wanted) {
    double bank = sight.body.bank();
    // It knows what its last tap has still to do.
    double coming = worth(finger(FlyingActions.ROLL).before) * sight.rollRate();
    double levelling = sight.levelling(bank) * LOOK_SECONDS;
    double error = wanted - (bank + coming - levelling);
    if (Math.abs(error) > BANK_TOLERANCE) {
      tap(FlyingActions.ROLL, (EAGERNESS * sight.agility * error + levelling) / sight.rollRate());
    }
  }

  @Override
  public void climb(double wanted) {
    double last = finger(FlyingActions.PITCH).before;
    double error = wanted - sight.path - worth(last) * sight.pathRate(last > 0);
    if (Math.abs(error) > PATH_TOLERANCE) {
      tap(FlyingActions.PITCH, EAGERNESS * sight.agility * error / sight.pathRate(error > 0));
    }
  }

  @Override
  public void throttle(double wanted) {
    double coming = finger(FlyingActions.THROTTLE).before * THROTTLE_RATE;
    double error = wanted - Math.clamp(sight.get(Controls.THROTTLE) + coming, 0, 1);
    if (wanted <= 0 || wanted >= 1) {
      hold(FlyingActions.THROTTLE, wanted <= 0 ? -1 : 1);
    } else if (Math.abs(error) > THROTTLE_TOLERANCE) {
      press(FlyingActions.THROTTLE, error / THROTTLE_RATE);
    }
  }

  @Override
  public void ease(Action action, double share) {
    if (Math.abs(share) * LOOK_SECONDS > worth(SHORTEST_TAP) / 2) {
      tap(action, share * LOOK_SECONDS);
    }
  }

  /** Returns the seconds of full stick that a press is worth. A held key has done easing in. */
  private static double worth(double seconds) {
    return Math.abs(seconds) >= LOOK_SECONDS ? seconds : TAP * seconds * Math.abs(seconds);
  }

  private void tap(Action action, double worth) {
    press(action, Math.copySign(Math.sqrt(Math.abs(worth) / TAP), worth));
  }

  private void press(Action action, double seconds) {
    Finger finger = finger(action);
    double length = seconds == 0 ? 0 : Math.clamp(Math.abs(seconds), SHORTEST_TAP, LOOK_SECONDS);
    finger.seconds = Math.copySign(length, seconds);
    long ticks = Math.round(length / tickSeconds);
    for (int tick = 0; tick < longest; tick++) {
      finger.coming[(now + delay + tick) % (delay + longest)] =
          tick < ticks ? (float) Math.signum(seconds) : 0;
    }
  }

  private Finger finger(Action action) {
    for (int i = 0; i < fingers.size(); i++) {
      if (fingers.get(i).action.equals(action)) {
        return fingers.get(i);
      }
    }
    fingers.add(new Finger(action, delay + longest));
    return fingers.getLast();
  }

  @Override
  public void tick() {
    for (int i = 0; i < fingers.size(); i++) {
      input.set(fingers.get(i).action, fingers.get(i).coming[now]);
      fingers.get(i).coming[now] = 0;
    }
    now = (now + 1) % (delay + longest);
  }

  @Override
  public void leave() {
    fingers.forEach(finger -> Arrays.fill(finger.coming, 0));
    tick();
  }
}
