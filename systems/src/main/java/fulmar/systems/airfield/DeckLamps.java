package fulmar.systems.airfield;

import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Ship;
import fulmar.assets.lamps.Luminaire;
import fulmar.assets.mesh.Color;
import fulmar.assets.night.Illumination;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Lights;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The system that shows each carrier's lamps, which cannot be among the landscape's fixed ones. */
final class DeckLamps implements Body {
  /** The glare of a street lamp, which is a glow of strength 1. */
  private static final float STREET_GLARE = 100;

  /** The lux that white paint has at strength 1. */
  private static final float FULL_LUX = 100;

  /** A light is half as strong at a sixth of its reach. */
  private static final float HALVING = 6;

  /** Candela below which a lamp's pool of light is not worth one of the frame's few. */
  private static final float LEAST_CAST = 200;

  private final List<Ship> ships;
  private final List<List<Luminaire>> lamps;
  private final Camera camera;
  private final Lights lights;
  private final Placement placement = new Placement();
  private final Vector3d eye = new Vector3d();
  private final Vector3d at = new Vector3d();
  private final Vector3d way = new Vector3d();
  private final Vector3f aim = new Vector3f();

  DeckLamps(Access access) {
    Landscape landscape = access.resource(Landscape.class);
    ships = landscape.ships();
    lamps = ships.stream().map(ship -> Illumination.aboard(ship, landscape.terrain())).toList();
    camera = access.resource(Camera.class);
    lights = access.writesResource(Lights.class);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < ships.size(); i++) {
      ships.get(i).place(rows.shownSeconds(), placement);
      placement.toChart(eye.set(camera.position()));
      for (int lamp = 0; lamp < lamps.get(i).size(); lamp++) {
        show(lamps.get(i).get(lamp));
      }
    }
  }

  private void show(Luminaire lamp) {
    placement.toWorld(at.set(lamp.x(), lamp.y(), lamp.z()));
    way.set(eye).sub(lamp.x(), lamp.y(), lamp.z()).normalize();
    Vector3fc axis = lamp.aim();
    boolean aimed = axis.lengthSquared() > 0;
    if (!aimed || way.dot(axis.x(), axis.y(), axis.z()) > Trig.cos(lamp.spread())) {
      boolean high = lamp.kind() == Luminaire.Kind.GLIDE_PATH && way.y > axis.y();
      lights.glow(
          at, high ? Color.WHITE : lamp.color(), lamp.glare() / STREET_GLARE, lamp.radius());
    }
    if (lamp.candela() < LEAST_CAST) {
      return;
    }
    float half = lamp.reach() / HALVING;
    float strength = lamp.candela() / (half * half * FULL_LUX);
    if (aimed) {
      aim.set(placement.turnToWorld(way.set(axis)));
      lights.spot(at, aim, lamp.spread(), lamp.color(), strength, lamp.reach());
    } else {
      lights.point(at, lamp.color(), strength, lamp.reach());
    }
  }
}
