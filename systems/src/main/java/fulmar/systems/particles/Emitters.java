package fulmar.systems.particles;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Presence;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.present.Emitter;
import fulmar.systems.present.Nozzle;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Visible;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The system that emits for each entity with an {@link Emitter}. */
final class Emitters implements Body {
  /** Plugins count an entity's own emitters from 0. */
  private static final int NUMBER = -1;

  private final Particles particles;
  private final IntField.Reader kind;
  private final FloatField.Reader strength;
  private final FloatField.Reader scale;
  private final Vec3Field.Reader offset;
  private final IntField.Reader established;
  private final Vec3dField.Reader position;
  private final QuatField.Reader orientation;
  private final Presence rigid;
  private final Vec3Field.Reader velocity;
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3f turned = new Vector3f();

  Emitters(Access access) {
    particles = access.writesResource(Particles.class);
    kind = access.reads(Emitter.KIND);
    strength = access.reads(Emitter.STRENGTH);
    scale = access.reads(Emitter.SCALE);
    offset = access.reads(Emitter.OFFSET);
    established = access.reads(Emitter.ESTABLISHED);
    position = access.reads(Visible.POSITION);
    orientation = access.reads(Visible.ORIENTATION);
    rigid = access.optional(Motion.MOTION);
    velocity = access.reads(Motion.VELOCITY);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      if (kind.get(i) < 0 || !(scale.get(i) > 0)) {
        continue;
      }
      orientation.get(i, attitude).transform(offset.get(i, turned));
      Nozzle nozzle =
          particles.at(
              position.x(i) + turned.x, position.y(i) + turned.y, position.z(i) + turned.z);
      if (established.get(i) != 0) {
        nozzle.established();
      }
      if (rigid.has(i)) {
        nozzle.moving(velocity.get(i, turned));
      }
      attitude.transformPositiveY(turned);
      nozzle
          .aimed(turned.x, turned.y, turned.z)
          .scaled(scale.get(i))
          .strength(strength.get(i))
          .emit(kind.get(i), rows.entity(i), NUMBER);
    }
  }
}
