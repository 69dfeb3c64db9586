package fulmar.systems.rescue;

import fulmar.assets.content.Table;
import fulmar.assets.terrain.Waves;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;

/**
 * The step that shows how the swell lies, and measures how hard it strikes the floats. The waves
 * themselves are the sea's. It is never done.
 */
final class Swell implements Step {
  /** Seconds in which a seat passes on a blow. */
  private static final double SEAT_SECONDS = 0.1;

  /** Metres a second under which it is taxiing, and only rides the waves. */
  private static final double TAXIING = 10;

  /** The g of a blow that is remarked on. */
  private static final double HARD = 1.9;

  /** Radians off the crests within which it runs along them. */
  private static final double ALONG = Math.toRadians(25);

  /** Radians clockwise from north along which the crests lie. */
  private final double crests;

  /** Radians to the right of the nose at which they lie. */
  final Variable lie;

  private final Variable climb;
  private final Variable felt;
  private final Variable told;
  private final Measure slam;
  private final Signal slammed;

  Swell(Table table, Script script) {
    script.requireBeside(table);
    Waves waves = script.landscape().waves();
    double east = 0;
    double south = 0;
    for (int i = 0; i < Waves.COUNT; i++) {
      east += waves.amplitude(i) * waves.amplitude(i) * waves.directionX(i);
      south += waves.amplitude(i) * waves.amplitude(i) * waves.directionZ(i);
    }
    crests = Trig.atan2(east, -south) + Math.PI / 2;
    lie = script.variable();
    climb = script.variable();
    felt = script.variable();
    told = script.variable();
    slam = script.measure("slam", Measure.Unit.COUNT);
    slammed = script.signal("slammed");
  }

  @Override
  public void start(Run run) {
    climb.set(run.velocity().y());
  }

  @Override
  public boolean tick(Run run) {
    lie.set(Trig.wrap(2 * (crests - run.get(Instruments.HEADING))) / 2);
    double load = 1 + (run.velocity().y() - climb.get()) / run.dt() / Atmosphere.GRAVITY;
    climb.set(run.velocity().y());
    felt.add((load - felt.get()) * run.dt() / SEAT_SECONDS);
    if (run.get(Instruments.ON_WATER) != 0 && run.velocity().length() > TAXIING) {
      slam.set(Math.max(slam.get(), felt.get()));
      if (felt.get() > HARD && told.get() == 0) {
        told.set(1);
        slammed.raise();
        run.tell(along() ? "notice.slam" : "notice.slam-across", Radio.Tone.BAD);
      }
    }
    return false;
  }

  /** Whether the aircraft points along the crests. */
  boolean along() {
    return Math.abs(lie.get()) < ALONG;
  }
}
