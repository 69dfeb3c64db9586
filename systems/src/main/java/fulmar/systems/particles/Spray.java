package fulmar.systems.particles;

import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Pontoon;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Particles;
import fulmar.systems.sea.Sea;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The system that throws spray from floats and hulls: out from the chines, and up behind. */
final class Spray implements Body {
  // Shares of the stall speed: spray begins, is highest at the hump, and has flattened on the step.
  private static final double BEGINS = 0.1;
  private static final double HUMP = 0.38;
  private static final double PLANING = 0.8;

  /** The spray's size for each root metre of beam. */
  private static final double SIZE = 0.5;

  /** It is left out beyond so many spans from the camera. */
  private static final double SPANS_SEEN = 150;

  /** Its nozzles come after those of wheels and engines. */
  private static final int FIRST_NOZZLE = 32;

  private final Particles particles;
  private final Craft craft;
  private final Sea sea;
  private final IntField.Reader onWater;
  private final int spray;
  private final Vector3f aim = new Vector3f();

  Spray(Access access) {
    particles = access.writesResource(Particles.class);
    craft = new Craft(access);
    sea = access.resource(Sea.class);
    onWater = access.reads(Instruments.ON_WATER);
    spray = particles.kind("spray");
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      if (onWater.get(i) != 0 && craft.isWithin(i, SPANS_SEEN)) {
        throwUp(rows, i, craft.load(i));
      }
    }
  }

  private void throwUp(Rows rows, int row, FlightModel model) {
    double pace = craft.velocity.length() / model.flapStallSpeed();
    double strength = Ramp.between(pace, BEGINS, HUMP);
    double planing = Ramp.between(pace, HUMP, PLANING);
    Hull hull = model.airframe().hull();
    List<Pontoon> floats = model.airframe().floats();
    // A ditched landplane ploughs with its belly.
    double beam = floats.isEmpty() ? hull.width() : floats.getFirst().beam();
    double keel = floats.isEmpty() ? 0 : Math.abs(floats.getFirst().step().x());
    double y = floats.isEmpty() ? hull.belly() : floats.getFirst().step().y();
    double fore = floats.isEmpty() ? -hull.nose() : floats.getFirst().fore();
    double size = SIZE * Math.sqrt(beam) * (0.5 + 0.5 * strength);
    for (int side = -1; side <= 1 && strength > 0; side += 2) {
      // The spray's root moves aft to the step as the bow comes out.
      Vector3d at = craft.point(side * (keel + beam / 2), y, -0.45 * fore * (1 - planing));
      aim.set(side, (float) (0.7 - 0.4 * planing), 0.3f);
      emit(rows, row, at, size, strength, side + 1);
      aim.set(0, 0.6f, 1);
      emit(rows, row, craft.point(side * keel, y, 0.8 * fore), size, 0.6 * planing, side + 2);
    }
  }

  private void emit(Rows rows, int row, Vector3d at, double size, double strength, int nozzle) {
    craft.attitude.transform(aim);
    particles
        .at(at.x, sea.height(at.x, at.z, rows.shownSeconds()), at.z)
        .moving(craft.velocity)
        .aimed(aim.x, aim.y, aim.z)
        .scaled((float) size)
        .strength((float) strength)
        .emit(spray, rows.entity(row), FIRST_NOZZLE + nozzle);
  }
}
