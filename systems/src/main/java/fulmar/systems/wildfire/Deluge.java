package fulmar.systems.wildfire;

import fulmar.systems.airdrop.internal.Drag;
import fulmar.systems.airdrop.internal.Fall;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Variable;
import org.joml.Vector3dc;

/** The water between the doors and the ground, as slugs that each fall, spread and soak. */
final class Deluge {
  /** It leaves as a mass, and soon breaks into drops. */
  static final Drag DRAG = new Drag(60, 24, 0.2, 1.2);

  /** Seconds in which full tanks empty, and between slugs. */
  static final double EMPTYING = 6;

  private static final double INTERVAL = 0.1;

  /** Metres of a slug's radius as it lands, and more for each metre that it has fallen. */
  private static final double RADIUS = 46;

  private static final double WIDENING = 0.12;

  // Metres of fall between which the water turns to mist, and a whole slug's wetting.
  private static final double WHOLE = 80;
  private static final double MIST = 220;
  private static final double WETTING = 0.3;

  private static final int MOST = 128;

  private final Tanks tanks;
  private final Fall fall;

  // Each slug's landing place, the metres that it falls, and the seconds that it still needs.
  private final float[] x;
  private final float[] z;
  private final float[] drop;
  private final float[] seconds;

  private final Variable gathered;
  private final Variable falling;
  private final Score score;

  /** What all of a mission's fires share. */
  private record Score(Variable landed, Variable hits, Measure share, Signal tooHigh) {}

  Deluge(Script script, Tanks tanks) {
    this.tanks = tanks;
    fall = new Fall(script.landscape().terrain());
    x = script.floats(MOST);
    z = script.floats(MOST);
    drop = script.floats(MOST);
    seconds = script.floats(MOST);
    gathered = script.variable();
    falling = script.variable();
    score =
        script.shared(
            Score.class,
            () ->
                new Score(
                    script.variable(),
                    script.variable(),
                    script.measure("water-on-fire", Measure.Unit.SHARE),
                    script.signal("water-high")));
  }

  /** Whether water is on its way down. */
  boolean falls() {
    return falling.count() > 0;
  }

  /** Whether a fall of so many metres loses much of it. */
  static boolean isTooHigh(double metres) {
    return metres > (WHOLE + MIST) / 2;
  }

  /** Lets out a tick's water. */
  void pour(Run run) {
    tanks.change(run, -run.dt() / EMPTYING);
    gathered.add(run.dt());
    if (gathered.get() >= INTERVAL && falling.count() < MOST) {
      gathered.add(-INTERVAL);
      Vector3dc wind = run.world().resource(Wind.class).velocity();
      Vector3dc landing = fall.leave(run).forecast(DRAG, wind, 0);
      int slug = falling.count();
      x[slug] = (float) landing.x();
      z[slug] = (float) landing.z();
      drop[slug] = (float) (run.position().y() - landing.y());
      seconds[slug] = (float) fall.age;
      falling.add(1);
      if (isTooHigh(drop[slug])) {
        score.tooHigh.raise();
      }
    }
  }

  /** Lands what is due, and returns whether any of that met the fire. */
  boolean land(Blaze blaze, double dt) {
    boolean any = false;
    for (int slug = falling.count() - 1; slug >= 0; slug--) {
      seconds[slug] -= (float) dt;
      if (seconds[slug] > 0) {
        continue;
      }
      double left = Ramp.between(drop[slug], MIST, WHOLE);
      double radius = RADIUS + WIDENING * Math.min(drop[slug], MIST);
      boolean hit = left > 0 && blaze.soak(x[slug], z[slug], radius, WETTING * left);
      any |= hit;
      score.landed.add(1);
      score.hits.add(hit ? left : 0);
      score.share.set(score.hits.get() / score.landed.get());
      falling.add(-1);
      x[slug] = x[falling.count()];
      z[slug] = z[falling.count()];
      drop[slug] = drop[falling.count()];
      seconds[slug] = seconds[falling.count()];
    }
    return any;
  }
}
