package fulmar.systems.lights;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.structures.Prop;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Lights;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The system that shows a beam for each of the landscape's lighthouse lamps. */
final class Lighthouses implements Body {
  /** Radians from a beam's axis to its edge. */
  private static final float SPREAD = 0.05f;

  private static final float REACH_METRES = 2200;

  private final Lights lights;
  private final Luminaire[] lamps;
  private final Vector3d position = new Vector3d();
  private final Vector3f axis = new Vector3f();
  private final Vector3f aim = new Vector3f();

  Lighthouses(Access access) {
    lights = access.writesResource(Lights.class);
    lamps =
        access.resource(Landscape.class).props().stream()
            .flatMap(
                prop ->
                    prop.lamps().stream()
                        .filter(lamp -> lamp.kind() == Luminaire.Kind.LIGHTHOUSE)
                        .map(lamp -> lamp.placed(prop.x(), prop.y(), prop.z(), prop.heading())))
            .toArray(Luminaire[]::new);
  }

  @Override
  public void run(Rows rows) {
    double clock = Prop.channel(Prop.CLOCK, rows.shownSeconds());
    for (Luminaire lamp : lamps) {
      aim.set(lamp.aim());
      float rate = lamp.spin().length();
      if (rate > 0) {
        lamp.spin().div(rate, axis);
        aim.rotateAxis((float) Trig.wrap(rate * clock), axis.x, axis.y, axis.z);
      }
      lights.beam(
          position.set(lamp.x(), lamp.y(), lamp.z()), aim, SPREAD, lamp.color(), 1, REACH_METRES);
    }
  }
}
