package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;
import static fulmar.assets.landmarks.internal.Points.cos;
import static fulmar.assets.landmarks.internal.Points.sin;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.internal.Curves;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.structures.Prop;
import java.util.List;
import org.joml.Vector3f;

/** A wind turbine with its hub at 80 m and three blades of 44 m, which face the site's heading. */
final class Turbine {
  private static final double HUB = 80;
  private static final double BLADE = 44;
  private static final double RED_TIP = 0.88;

  /**
   * Seconds for a turn. Neighbours differ a little, so that their blades drift in and out of step.
   */
  private static final List<Double> PERIODS = List.of(4.8, 5.0, 3600.0 / 735);

  private Turbine() {}

  static Prop build(Ground ground, int index) {
    Kit kit = new Kit().in(Finish.WHITE);
    kit.in(Finish.CONCRETE).drum(4.6, ground.footing(0, 0, 4.6), 0.5);
    kit.lathe(20, 2.3, 0, 2.1, 30, 1.35, HUB - 1.5);
    kit.in(Finish.STEEL).box(-0.5, 0.5, -2.4, 0.5, 2.8, -2);
    kit.at(6, ground.height(6, -3), -3).in(Finish.GREEN.times(0.6)).block(1, 1.5, -2, 2.2);
    Kit head = kit.at(0, HUB, 0).pitched(4);
    head.pitched(90).lathe(12, 1.7, -3.4, 2.1, -1.5, 2.1, 4, 1.7, 7, 0.9, 7.8, 0, 7.9);
    head.at(0, 2.3, 4.5).in(Finish.BEACON).dome(0.3, -90).light(Lamps.warning());
    Kit rotor = head.at(0, 0, -4.8).spinning(v(0, 0, 1), PERIODS.get(index % PERIODS.size()));
    rotor.pitched(-90).lathe(12, 1.7, -1.4, 1.8, 0, 1.5, 1.4, 0.8, 2.4, 0, 2.8);
    for (int i = 0; i < 3; i++) {
      Kit blade = rotor.rolled(120 * i + 47 * index);
      Rounds.sleeve(blade.mesh(), 8, 12, (around, along) -> blade(around, RED_TIP * along), null);
      Rounds.sleeve(
          blade.in(Finish.RED).mesh(),
          8,
          4,
          (around, along) -> blade(around, mix(RED_TIP, 1, along)),
          null);
    }
    return ground.prop(kit, Prop.Kind.STRUCTURE);
  }

  /** A round root that widens to an airfoil, which then narrows and untwists to the tip. */
  private static Vector3f blade(double around, double out) {
    double foil = ramp(0.04, 0.2, out);
    double tip = Math.sqrt(Curves.unit((1 - out) / 0.04));
    double chord = mix(2, mix(4.4, 1.1, out), foil) * tip;
    double thick = mix(2, chord * mix(0.32, 0.14, out), foil);
    double x = chord * (0.5 * cos(360 * around) + 0.22 * foil);
    double z = 0.5 * thick * sin(360 * around);
    double twist = 20 * (1 - out) * (1 - out) + 3;
    return v(
        x * cos(twist) - z * sin(twist), 1 + (BLADE - 1) * out, x * sin(twist) + z * cos(twist));
  }
}
