package fulmar.systems.particles;

import fulmar.assets.aircraft.Airframe;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.EntityField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.ground.GroundEvents;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The system that puffs smoke from the tyres, or whatever they land in, at each touchdown. */
final class Touchdowns implements Body {
  // Metres a second over the ground at which spinning a tyre up begins to burn it, and fully does.
  private static final double BURNING_FROM = 10;
  private static final double BURNING_FULL = 24;

  /** Metres a second of sink that make the thickest puff. The gentlest touch makes half of it. */
  private static final double FIRM_SINK = 2;

  private final Particles particles;
  private final FlightModels models;
  private final Loose loose;
  private final EntityField.Reader aircraft;
  private final FloatField.Reader sink;
  private final IntField.Lookup type;
  private final Vec3dField.Lookup position;
  private final QuatField.Lookup orientation;
  private final Vec3Field.Lookup motion;
  private final int tyreSmoke;
  private final Vector3d centre = new Vector3d();
  private final Vector3d at = new Vector3d();
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3f velocity = new Vector3f();

  Touchdowns(Access access) {
    access.events(GroundEvents.TOUCHDOWN);
    particles = access.writesResource(Particles.class);
    models = access.resource(FlightModels.class);
    loose = new Loose(access, particles);
    aircraft = access.reads(GroundEvents.TOUCHDOWN_AIRCRAFT);
    sink = access.reads(GroundEvents.TOUCHDOWN_SINK);
    type = access.lookup(Aircraft.TYPE);
    position = access.lookup(Visible.POSITION);
    orientation = access.lookup(Visible.ORIENTATION);
    motion = access.lookup(Motion.VELOCITY);
    tyreSmoke = particles.kind("tyre-smoke");
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      if (type.has(aircraft.get(i))) {
        puff(rows, aircraft.get(i), sink.get(i));
      }
    }
  }

  private void puff(Rows rows, long landed, float sinking) {
    FlightModel model = models.get(type.get(landed));
    position.get(landed, centre);
    orientation.get(landed, attitude);
    double strength =
        Ramp.between(motion.get(landed, velocity).length(), BURNING_FROM, BURNING_FULL)
            * Ramp.between(sinking, -FIRM_SINK, FIRM_SINK);
    velocity.y = 0;
    List<Airframe.Wheel> wheels = model.airframe().wheels();
    for (int main = 1; main < wheels.size(); main++) {
      loose.find(attitude.transform(at.set(wheels.get(main).contact())).add(centre), rows);
      particles
          .at(at.x, loose.height, at.z)
          .moving(velocity)
          .scaled(Craft.scale(model))
          .strength((float) (loose.bare ? strength : strength * loose.amount))
          .burst(loose.bare ? tyreSmoke : loose.kind, landed);
    }
  }
}
