package fulmar.systems.spraying;

import fulmar.assets.mesh.Color;
import fulmar.assets.mission.Spot;
import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.IntField;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Step;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Stains;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The system that colours the plots as they are treated, and shows the spray. */
final class FieldSights implements Body {
  private static final Color BLIGHT = new Color(0.36f, 0.055f, 0.025f);
  private static final Color HEALTH = new Color(0.025f, 0.19f, 0.06f);
  private static final Color LINE = Color.grey(0.8f);

  // The share of the ground that each hides: a plot that waits, the one in hand, and what is done.
  private static final double WAITING = 0.35;
  private static final double IN_HAND = 0.7;
  private static final double DONE = 0.7;

  /** The rows in a dash of the next pass's line. */
  private static final int DASH = 5;

  /** The nozzles to each side of the middle. The outermost are at the wing tips. */
  private static final int NOZZLES = 2;

  private final Run run;
  private final Stains stains;
  private final Particles particles;
  private final Sounds sounds;
  private final FlightModels fleet;
  private final IntField.Reader type;
  private final Vec3dField.Reader position;
  private final QuatField.Reader orientation;
  private final int mist;
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3f nozzle = new Vector3f();
  private final Vector3f aim = new Vector3f();

  FieldSights(Access access) {
    access.with(Player.PLAYER);
    run = access.resource(Run.class);
    stains = access.writesResource(Stains.class);
    particles = access.writesResource(Particles.class);
    sounds = access.writesResource(Sounds.class);
    fleet = access.resource(FlightModels.class);
    type = access.reads(Aircraft.TYPE);
    position = access.reads(Visible.POSITION);
    orientation = access.reads(Visible.ORIENTATION);
    mist = particles.kind("crop-spray");
  }

  @Override
  public void run(Rows rows) {
    if (run.status() == Run.Status.NONE) {
      return;
    }
    List<Step> steps = run.plan().steps();
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i) instanceof Spray spray) {
        paint(spray, run.isRunning(spray));
        if (spray.open.get() != 0) {
          emit();
        }
      }
    }
  }

  private void paint(Spray spray, boolean inHand) {
    Plot plot = spray.plot;
    Spot centre = plot.centre;
    stains.sheet(centre.x(), centre.z(), centre.heading(), plot.cell, plot.columns, plot.rows);
    for (int row = 0; row < plot.rows; row++) {
      for (int column = 0; column < plot.columns; column++) {
        if (!plot.isSown(column, row)) {
          continue;
        }
        double dose = plot.dose(column, row);
        double off = plot.across(column) - spray.line();
        if (dose >= Plot.ENOUGH) {
          stains.paint(column, row, HEALTH, DONE * dose);
        } else if (inHand && row / DASH % 2 == 0 && Math.abs(off) <= plot.cell / 2) {
          stains.paint(column, row, LINE, 1);
        } else {
          stains.paint(column, row, BLIGHT, (inHand ? IN_HAND : WAITING) * (1 - dose));
        }
      }
    }
  }

  /** The outer nozzles throw outwards, as the wing tips' vortices do. */
  private void emit() {
    float reach = (float) fleet.get(type.get(0)).spec().span() / 2;
    orientation.get(0, attitude);
    for (int i = -NOZZLES; i <= NOZZLES; i++) {
      attitude.transform(nozzle.set(0.85f * reach * i / NOZZLES, -0.17f * reach, 0.15f * reach));
      attitude.transform(aim.set(i, -1, 0));
      particles
          .at(position.x(0) + nozzle.x, position.y(0) + nozzle.y, position.z(0) + nozzle.z)
          .aimed(aim.x, aim.y, aim.z)
          .emit(mist, run.aircraft(), i + NOZZLES);
    }
    sounds.cue(Sound.WATER_HISS).pitch(1.9).gain(0.7).loop(run.aircraft(), 1);
  }
}
