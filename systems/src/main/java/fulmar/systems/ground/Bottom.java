package fulmar.systems.ground;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Planform;
import fulmar.assets.aircraft.Pontoon;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Rest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What floats, as stations that the water presses on: four along each of two rows, and one under
 * each wing of a hull. A landplane has one too, for ditching: its belly and its wings.
 *
 * <p>Every station is a spring and a damper, which can only give back the energy that they took.
 * Together they float the file's mass at the drawn waterline. Speed stiffens those that plane.
 *
 * @param length metres from bow to stern
 * @param humpSpeed where it climbs its own bow wave
 * @param humpDrag the drag there, for each newton that the water bears
 * @param yawArm the sum of each station's side grip, load and squared distance: its yaw damping
 */
record Bottom(
    List<Station> stations,
    double length,
    double draught,
    double humpSpeed,
    double humpDrag,
    double yawArm) {

  /**
   * One place on the bottom, in body axes. Forces are in weights.
   *
   * @param hang metres below that point at which the keel is
   * @param buoyancy for each metre that it is immersed
   * @param deepest the immersion at which its deck is awash
   * @param planing its share of the lift of speed
   * @param wave metres by which its own wave raises the water there, at the hump
   * @param spray the same on the step
   * @param grip a factor on the keel's resistance to moving sideways
   * @param drag a factor on its drag on the step
   */
  record Station(
      double x,
      double y,
      double z,
      double hang,
      double buoyancy,
      double deepest,
      double planing,
      double wave,
      double spray,
      double grip,
      double drag) {}

  /** The water acts at this share of the keel's depth below the centre of mass: the metacentre. */
  private static final double LEVER = 0.4;

  // For bow, forebody, step and stern: the share of the way to that end, the share of the volume,
  // the own wave in draughts, and the factors on grip and drag. More grip aft keeps it straight.
  private static final double[] PLACE = {-0.8, -0.45, 0, 0.7};
  private static final double[] VOLUME = {0.12, 0.3, 0.36, 0.22};
  private static final double[] WAVE = {0.45, 0.25, 0, -0.45};
  private static final double[] GRIP = {0.5, 0.5, 1.3, 2};
  private static final double[] DRAG = {1.6, 1, 1, 1.8};

  /** The shares of planing lift that the ends get when they are put into the water. */
  private static final double END_PLANING = 0.15;

  private static final double TIP_PLANING = 0.03;

  /** Radians of nose-up at which it runs on the step. */
  private static final double PLANING_TRIM = 0.06;

  /** The least share of the draught at which a station lies at rest. */
  private static final double SHALLOWEST = 0.4;

  /** A hull's two rows lie this share of its beam from the keel. */
  private static final double CHINE = 0.27;

  // The hump: its Froude number by displaced volume, and the most of the stall speed that it takes.
  private static final double HUMP_FROUDE = 2.7;
  private static final double LATEST_HUMP = 0.45;

  // The drag there. A hull is made no draggier than this share of what its engines can push.
  private static final double HUMP_DRAG = 0.19;
  private static final double LEAST_HUMP_DRAG = 0.07;
  private static final double THRUST_SHARE = 0.55;
  private static final double DITCHING_DRAG = 0.5;

  /** The weights that a wing's outer half displaces. */
  private static final double WING_BUOYANCY = 0.25;

  /** Kilograms in a cubic metre, and the share of its bounding box that a float fills. */
  private static final double SEA_WATER = 1025;

  private static final double BLOCK = 0.42;

  static Bottom of(FlightModel model) {
    Airframe airframe = model.airframe();
    List<Pontoon> floats = airframe.floats();
    Pontoon main = floats.isEmpty() ? belly(airframe.hull()) : floats.getFirst();
    var stations = new ArrayList<Station>();
    double half = Math.max(Math.abs(main.step().x()), CHINE * main.beam());
    addRow(main, -half, stations);
    addRow(main, half, stations);
    double yawArm =
        stations.stream()
            .mapToDouble(s -> s.grip * s.buoyancy * restingDepth(main, s.z) * s.z * s.z)
            .sum();
    if (floats.isEmpty()) {
      addWings(airframe.wing(), stations);
    }
    floats.stream().filter(tip -> tip.draught() == 0).forEach(tip -> stations.add(tip(model, tip)));

    double froude = Math.sqrt(Atmosphere.GRAVITY * StrictMath.cbrt(model.mass() / SEA_WATER));
    double hump = Math.min(HUMP_FROUDE * froude, LATEST_HUMP * model.flapStallSpeed());
    double push = model.powerplant().thrust(hump, Atmosphere.SEA_LEVEL_DENSITY) / model.weight();
    double drag =
        push == 0 ? HUMP_DRAG : Math.clamp(THRUST_SHARE * push, LEAST_HUMP_DRAG, HUMP_DRAG);
    return new Bottom(
        List.copyOf(stations),
        main.length(),
        main.draught(),
        hump,
        floats.isEmpty() ? DITCHING_DRAG : drag,
        yawArm);
  }

  private static Pontoon belly(Hull hull) {
    var step = new Vector3f(0, hull.belly(), 0.05f * hull.length());
    float fore = step.z - hull.nose();
    float aft = 0.8f * (hull.length() - fore);
    return new Pontoon(step, fore, aft, hull.width(), 0.8f * hull.height(), 0.4f * hull.height());
  }

  private static void addRow(Pontoon main, double x, List<Station> stations) {
    double sin = StrictMath.sin(Pontoon.REST_TRIM);
    double cos = StrictMath.cos(Pontoon.REST_TRIM);
    double y = LEVER * main.step().y();
    double[] zs = new double[PLACE.length];
    Arrays.setAll(zs, i -> main.step().z() + PLACE[i] * (i < 2 ? main.fore() : main.aft()));
    double[] shares = balance(Arrays.stream(zs).map(z -> z * cos + y * sin).toArray());
    // On the step, the forebody and the step share the weight by the lever rule.
    double forward = zs[2] / (zs[2] - zs[1]);
    double[] planing = {END_PLANING, forward, 1 - forward, END_PLANING};
    for (int i = 0; i < zs.length; i++) {
      double depth = restingDepth(main, zs[i]);
      double spray = keelDepth(main, zs[i]) - depth + PLANING_TRIM * Math.max(0, zs[2] - zs[i]);
      stations.add(
          new Station(
              x,
              y,
              zs[i],
              depth + Rest.floatingHeight(main) + y * cos - zs[i] * sin,
              shares[i] / 2 / depth,
              depth * Math.max(main.depth() / main.draught(), 1.9),
              planing[i] / 2,
              WAVE[i] * main.draught(),
              spray,
              GRIP[i],
              DRAG[i]));
    }
  }

  /** Tilts the shares of the volume until their centre is under the centre of mass. */
  private static double[] balance(double[] arms) {
    double mean = IntStream.range(0, arms.length).mapToDouble(i -> VOLUME[i] * arms[i]).sum();
    double spread =
        IntStream.range(0, arms.length)
            .mapToDouble(i -> VOLUME[i] * (arms[i] - mean) * (arms[i] - mean))
            .sum();
    return IntStream.range(0, arms.length)
        .mapToDouble(i -> VOLUME[i] * Math.max(0.1, 1 - mean * (arms[i] - mean) / spread))
        .toArray();
  }

  private static double keelDepth(Pontoon main, double z) {
    double rise = main.keelAt((float) z) - main.step().y();
    return main.draught() - rise + Pontoon.REST_TRIM * (z - main.step().z());
  }

  private static double restingDepth(Pontoon main, double z) {
    return Math.max(keelDepth(main, z), SHALLOWEST * main.draught());
  }

  private static Station tip(FlightModel model, Pontoon tip) {
    double buoyancy = SEA_WATER * BLOCK * tip.length() * tip.beam() / model.mass();
    Vector3fc at = tip.step();
    // Past its deck, the strut and the wing go on displacing water.
    return new Station(
        at.x(), at.y(), at.z(), 0, buoyancy, 3 * tip.depth(), TIP_PLANING, 0, 0, 0.5, 1);
  }

  private static void addWings(Planform wing, List<Station> stations) {
    float out = 0.6f * wing.reach();
    double thick = 0.3 * wing.rootChord();
    for (int side = -1; side <= 1; side += 2) {
      stations.add(
          new Station(
              side * out,
              wing.heightAt(out),
              0,
              0,
              WING_BUOYANCY / thick,
              thick,
              TIP_PLANING,
              0,
              0,
              0.5,
              1));
    }
  }
}
