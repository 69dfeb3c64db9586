package fulmar.assets.aircraft;

import fulmar.assets.aircraft.Airframe.Wheel;
import java.util.List;
import org.joml.Vector3f;

/** Sizes a seaplane's floats or planing bottom for the water that its mass must displace. */
final class FloatLayout {
  /** Kilograms in a cubic metre. */
  private static final double SEA_WATER = 1025;

  /** The share of its bounding box that a float fills. */
  private static final double BLOCK = 0.42;

  /** What two floats displace when sunk to their decks, in weights. */
  private static final double RESERVE = 1.9;

  /** The share of a float's depth that is then under water at rest. */
  private static final float FLOAT_DRAUGHT = 0.6f;

  // Shares of the fuselage's length. The step is behind the centre of mass, like main wheels.
  private static final float FLOAT_LENGTH = 0.76f;
  private static final float STEP = 0.045f;
  private static final float AFTERBODY = 0.3f;

  // A wing-tip float: its share of the half span, the weights that it displaces, and the tangent of
  // the heel at which it touches.
  private static final float TIP_STATION = 0.78f;
  private static final double TIP_DISPLACEMENT = 0.06;
  private static final float TIP_HEEL = 0.025f;

  private FloatLayout() {}

  static List<Pontoon> floats(AircraftSpec spec, Hull hull, Planform wing, List<Wheel> wheels) {
    return switch (spec.gear()) {
      case FLOATS -> twin(spec, hull, wheels.get(2));
      case HULL -> boat(spec, hull, wing);
      case TRICYCLE, TAILDRAGGER -> List.of();
    };
  }

  /** The keels are where the main wheels would stand, and an amphibian's tyres show below them. */
  private static List<Pontoon> twin(AircraftSpec spec, Hull hull, Wheel main) {
    float length = FLOAT_LENGTH * hull.length();
    float beam = (float) Math.sqrt(RESERVE / 2 * spec.mass() / SEA_WATER / BLOCK / length);
    float keel = main.contact().y() + (spec.retractable() ? 1.2f : Airframe.SAG) * main.travel();
    var step = new Vector3f(Math.max(main.contact().x(), beam), keel, STEP * hull.length());
    var right = new Pontoon(step, length / 2, length / 2, beam, beam, FLOAT_DRAUGHT * beam);
    return List.of(mirrored(right), right);
  }

  private static List<Pontoon> boat(AircraftSpec spec, Hull hull, Planform wing) {
    var step = new Vector3f(0, hull.belly(), STEP * hull.length());
    float fore = step.z - hull.nose();
    float aft = AFTERBODY * hull.length();
    double sunk = spec.mass() / SEA_WATER / BLOCK / (fore + aft) / hull.width();
    float draught = (float) Math.clamp(sunk, 0.12 * hull.height(), 0.36 * hull.height());
    var bottom = new Pontoon(step, fore, aft, hull.width(), 0.5f * hull.height(), draught);

    float out = TIP_STATION * wing.reach();
    float beam = (float) StrictMath.cbrt(TIP_DISPLACEMENT * spec.mass() / SEA_WATER / BLOCK / 5);
    float z = wing.quarterChordAt(out) + 0.15f * wing.chordAt(out);
    float waterline = step.y + draught + Pontoon.REST_TRIM * (z - step.z);
    float keel = Math.min(waterline + TIP_HEEL * out, wing.heightAt(out) - beam);
    var tip = new Pontoon(new Vector3f(out, keel, z), 2.6f * beam, 2.4f * beam, beam, beam, 0);
    return List.of(bottom, mirrored(tip), tip);
  }

  private static Pontoon mirrored(Pontoon right) {
    return new Pontoon(
        new Vector3f(right.step()).mul(-1, 1, 1),
        right.fore(),
        right.aft(),
        right.beam(),
        right.depth(),
        right.draught());
  }
}
