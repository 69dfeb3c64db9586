package fulmar.systems.pilot;

import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Action;
import fulmar.systems.present.Input;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A practised hand on a gamepad. */
final class Stick implements Grip {
  private static final double LOOK_SECONDS = 1.0 / 30;

  // How quickly, per second, a trainer's bank, path and throttle are closed on.
  private static final double BANK_GAIN = 3.5;
  private static final double PATH_GAIN = 2.2;
  private static final double THROTTLE_GAIN = 8;

  /** The share of a stick's response that is cubic. */
  private static final double EXPO = 0.45;

  private final Input input;
  private final Sight sight;
  private final List<Action> touched = new ArrayList<>();
  private float[] values = new float[8];

  Stick(Input input, Sight sight) {
    this.input = input;
    this.sight = sight;
  }

  @Override
  public double period() {
    return LOOK_SECONDS;
  }

  @Override
  public double lag() {
    return LOOK_SECONDS / 2;
  }

  @Override
  public void letGo() {
    Arrays.fill(values, 0);
  }

  @Override
  public void hold(Action action, double value) {
    if (!touched.contains(action)) {
      touched.add(action);
      values = Arrays.copyOf(values, Math.max(values.length, touched.size()));
    }
    values[touched.indexOf(action)] = (float) Ramp.limit(value, 1);
  }

  @Override
  public void bank(double wanted) {
    double bank = sight.body.bank();
    double rate = BANK_GAIN * sight.agility * (wanted - bank) + sight.levelling(bank);
    ease(FlyingActions.ROLL, rate / sight.rollRate());
  }

  @Override
  public void climb(double wanted) {
    double rate = PATH_GAIN * sight.agility * (wanted - sight.path);
    ease(FlyingActions.PITCH, rate / sight.pathRate(rate > 0));
  }

  @Override
  public void throttle(double wanted) {
    double error = wanted - sight.get(Controls.THROTTLE);
    hold(FlyingActions.THROTTLE, wanted <= 0 ? -1 : wanted >= 1 ? 1 : THROTTLE_GAIN * error);
  }

  /** Undoes the stick's curve, by Newton's method. */
  @Override
  public void ease(Action action, double share) {
    double wanted = Ramp.limit(share, 1);
    double stick = wanted;
    for (int i = 0; i < 3; i++) {
      double cubic = EXPO * stick * stick;
      stick -= (stick * (1 - EXPO + cubic) - wanted) / (1 - EXPO + 3 * cubic);
    }
    hold(action, stick);
  }

  @Override
  public void tick() {
    for (int i = 0; i < touched.size(); i++) {
      input.setAnalog(touched.get(i), values[i]);
    }
  }

  @Override
  public void leave() {
    letGo();
    tick();
  }
}
