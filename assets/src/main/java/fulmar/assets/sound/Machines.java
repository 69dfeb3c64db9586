package fulmar.assets.sound;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Shaft;
import fulmar.assets.sound.internal.Wave;

/** Motors, latches and switches, and a carrier's gear. */
final class Machines {
  private Machines() {}

  /** Returns a motor under load, whose pump or gear strikes so many times a turn. */
  static Wave motor(Dice dice, double turnsPerSecond, int teeth) {
    Wave motor = Wave.loop(2.5);
    var shaft = new Shaft(motor, motor.churn(dice, 2, 0.012).times(turnsPerSecond));
    motor.add(shaft.tone(1, Shaft.ragged(24, 0.8, dice)), 0.3);
    motor.add(shaft.chop(shaft.tone(teeth, Shaft.ragged(7, 1.2, dice)), 1, 0.3), 0.7);
    motor.add(shaft.chop(motor.noise(dice, 600, 4500), 2, 0.6), 0.25);
    return motor.resonate(900, 3, 1.8).times(motor.wander(dice, 6, 0.12));
  }

  /** Returns three legs, each thudding into its lock. */
  static Wave gearLock(Dice dice) {
    Wave gear = Wave.shot(0.9);
    for (double t : new double[] {0, 0.13, 0.34}) {
      Grains.knock(gear, dice, t, dice.between(70, 100), 0.06, 1 - t);
      Grains.knock(gear, dice, t + 0.015, dice.between(600, 900), 0.018, 0.3);
    }
    return gear;
  }

  static Wave doorOpen(Dice dice) {
    Wave door = Wave.shot(0.9);
    Grains.knock(door, dice, 0, 1100, 0.01, 0.5);
    Grains.knock(door, dice, 0.1, 480, 0.025, 1);
    Grains.knock(door, dice, 0.125, 130, 0.05, 0.55);
    door.rush(dice, 300, 3000, Curve.hit(0.13, 0.05, 0.1).times(0.05));
    Curve hinge = Curve.glide(0.8, 40, 60, 130, 170, 110).times(door.wander(dice, 40, 0.12));
    Wave creak = door.blank();
    new Shaft(door, hinge).each(1, (_, t) -> creak.ring(t, 1350, 0.003, 1).ring(t, 2240, 0.002, 1));
    return door.add(creak.times(Curve.gate(0.25, 0.15, 0.75, 0.25)), 0.05);
  }

  static Wave doorClose(Dice dice) {
    Wave door = Wave.shot(0.7);
    door.rush(dice, 100, 900, Curve.gate(0, 0.08, 0.1, 0.02).times(0.04));
    Grains.knock(door, dice, 0.08, 78, 0.07, 1);
    Grains.knock(door, dice, 0.088, 700, 0.02, 0.45);
    Grains.knock(door, dice, 0.24, 950, 0.012, 0.35);
    return door;
  }

  /** Returns a small mechanism that is cocked, and snaps home so many seconds later. */
  static Wave snap(Dice dice, double hertz, double gap, double decay) {
    Wave snap = Wave.shot(gap + 0.06 + 6 * decay);
    Grains.knock(snap, dice, 0.001, 1.3 * hertz, 0.6 * decay, 0.4);
    Grains.knock(snap, dice, gap, hertz, decay, 1);
    return snap.ring(gap, 0.2 * hertz, 0.008, 0.25);
  }

  /** Returns the hold-back breaking, the shuttle's run, its stop in the water brake, and steam. */
  static Wave catapult(Dice dice) {
    double stroke = 2.1;
    Wave deck = Wave.shot(4);
    Grains.knock(deck, dice, 0, 110, 0.12, 3);
    Curve running = Curve.gate(0, 0.2, stroke + 0.05, 0.05).times(t -> 0.4 + 0.3 * t);
    deck.rush(dice, 40, 350, running.times(0.6));
    deck.add(deck.white(dice).band(t -> 500 + 1100 * t, 1.6).level(0.5).times(running), 1);
    Wave track = deck.blank();
    new Shaft(deck, t -> 4 + 24 * t)
        .each(1, (_, t) -> track.ring(t, dice.about(310, 0.1), 0.008, 1));
    deck.add(track.times(running), 0.8);
    Grains.knock(deck, dice, stroke, 58, 0.18, 3);
    Grains.knock(deck, dice, stroke, 330, 0.12, 1.5);
    deck.rush(dice, 1800, 9000, Curve.hit(stroke, 0.1, 0.45).times(0.35));
    return deck.room(1.2, 1, 0.25).peak(1.2).limit();
  }

  /** Returns the hook's clang, the cable's twang, and the sheaves howling as they slow. */
  static Wave wire(Dice dice) {
    Wave deck = Wave.shot(3);
    Grains.knock(deck, dice, 0, 75, 0.12, 1.5);
    Grains.knock(deck, dice, 0.004, 520, 0.16, 1.2);
    // A stiff cable carries high notes faster than low, so each echo along it is a falling sweep.
    for (int echo = 0; echo < 3; echo++) {
      deck.chirp(0.03 + 0.13 * echo, 2600, -0.12, 0.025, 0.6 / (1 + echo));
    }
    Curve speed = Curve.glide(2.6, 0.7, 1, 0.85, 0.62, 0.36, 0.08);
    Curve paying = Curve.gate(0.05, 0.15, 2.7, 1).times(speed);
    Curve sheaves = speed.times(560).times(deck.wander(dice, 30, 0.015));
    deck.tone(sheaves, paying.times(0.25), Shaft.ragged(10, 0.9, dice));
    deck.rush(dice, 60, 3500, paying.times(deck.churn(dice, 20, 0.4)).times(0.3));
    return deck.room(1.2, 0.9, 0.25);
  }
}
