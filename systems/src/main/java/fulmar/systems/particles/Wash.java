package fulmar.systems.particles;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Channels;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The system that throws up what lies behind wheels, under engines, and below a skimming wing. */
final class Wash implements Body {
  // Metres a second over which a wheel comes to throw up all that it can.
  private static final double ROLLING_FROM = 2;
  private static final double ROLLING_FULL = 20;

  /** The power from which an engine's draught lifts things. */
  private static final double DRAUGHT_POWER = 0.4;

  /** The height of the wheels, in spans, below which the air stirs the surface. */
  private static final double STIRRING_SPANS = 0.6;

  // Metres a second over which a wing's own wake comes to tear at water.
  private static final double SKIMMING_FROM = 15;
  private static final double SKIMMING_FULL = 35;

  /** It is left out beyond so many spans from the camera. */
  private static final double SPANS_SEEN = 150;

  private final Particles particles;
  private final Craft craft;
  private final Loose loose;
  private final FloatField.Reader power;
  private final FloatField.Reader height;
  private final IntField.Reader onGround;
  private final FloatArrayField.Reader channels;
  private final Vector3f aft = new Vector3f();

  Wash(Access access) {
    particles = access.writesResource(Particles.class);
    craft = new Craft(access);
    loose = new Loose(access, particles);
    power = access.reads(Aircraft.POWER);
    height = access.reads(Instruments.HEIGHT);
    onGround = access.reads(Instruments.ON_GROUND);
    channels = access.reads(Visible.CHANNELS);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      if (!craft.isWithin(i, SPANS_SEEN)) {
        continue;
      }
      FlightModel model = craft.load(i);
      double low = 1 - Ramp.between(height.get(i), 0, STIRRING_SPANS * model.spec().span());
      if (low > 0) {
        craft.attitude.transformPositiveZ(aft);
        draught(rows, i, model, low);
        if (onGround.get(i) != 0) {
          wheels(rows, i, model);
        }
      }
    }
  }

  private void wheels(Rows rows, int row, FlightModel model) {
    double rolling = Ramp.between(craft.velocity.length(), ROLLING_FROM, ROLLING_FULL);
    List<Airframe.Wheel> wheels = model.airframe().wheels();
    for (int number = 0; number < wheels.size() && rolling > 0; number++) {
      if (channels.get(row, Channels.COMPRESSION + number) > 0) {
        Vector3fc contact = wheels.get(number).contact();
        Vector3d at = craft.point(contact.x(), contact.y(), contact.z());
        loose.find(at, rows);
        particles
            .at(at.x, loose.height, at.z)
            .moving(craft.velocity)
            .aimed(aft.x, 0.7f, aft.z)
            .scaled(Craft.scale(model) * (number == 0 ? 0.55f : 0.8f))
            .strength((float) (rolling * loose.amount))
            .emit(loose.kind, rows.entity(row), number);
      }
    }
  }

  private void draught(Rows rows, int row, FlightModel model, double low) {
    double blowing = Ramp.between(power.get(row), DRAUGHT_POWER, 1);
    double skimming = Ramp.between(craft.velocity.length(), SKIMMING_FROM, SKIMMING_FULL);
    if (blowing + skimming == 0) {
      return;
    }
    List<Airframe.Engine> engines = model.airframe().engines();
    int first = model.airframe().wheels().size();
    // A glider has no draught, but its wake still skims.
    for (int i = 0; i < Math.max(engines.size(), 1); i++) {
      Vector3d at = craft.point(0, 0, 0);
      if (!engines.isEmpty()) {
        at = craft.point(engines.get(i).position().x(), 0, engines.get(i).position().z());
      }
      loose.find(at, rows);
      if (loose.water && onGround.get(row) != 0) {
        // Afloat, the hull's own spray takes over.
        continue;
      }
      double stirring = loose.water ? Math.max(blowing, skimming) : 0.6 * low * blowing;
      particles
          .at(at.x, loose.height, at.z)
          .moving(craft.velocity)
          .aimed(aft.x, loose.water ? 1.2f : 0.2f, aft.z)
          .scaled(Craft.scale(model) * (loose.water ? 1 : 1.5f))
          .strength((float) (low * stirring * loose.amount))
          .emit(loose.kind, rows.entity(row), first + i);
    }
  }
}
