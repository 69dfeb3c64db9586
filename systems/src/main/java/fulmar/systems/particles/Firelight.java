package fulmar.systems.particles;

import fulmar.assets.particles.ParticleKind;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Lights;
import fulmar.systems.present.Particles;
import fulmar.systems.present.internal.Emission;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import org.joml.Vector3d;

/** The system by which fires and blasts light their surroundings. */
final class Firelight implements Body {
  /** The light hangs above the fire's foot by this share of its reach. */
  private static final double HEIGHT = 0.07;

  // A flame's two flickers, in radians a second, and the share of its light that each moves.
  private static final double SLOW_FLICKER = 7.3;
  private static final double FAST_FLICKER = 17.9;
  private static final double FLICKER = 0.1;

  /** A wildfire must leave room for the other lights. */
  private static final int MOST = 64;

  /** Beyond so many reaches from the camera, a light is left out. */
  private static final double REACHES_SEEN = 40;

  private final Particles particles;
  private final Lights lights;
  private final Camera camera;
  private final Settings settings;
  private final Vector3d place = new Vector3d();

  Firelight(Access access) {
    particles = access.resource(Particles.class);
    lights = access.writesResource(Lights.class);
    settings = access.resource(Settings.class);
    camera = access.resource(Camera.class);
  }

  @Override
  public void run(Rows rows) {
    double seconds = rows.shownSeconds();
    boolean steady = settings.get(GameSettings.NO_FLASHING);
    int lit = 0;
    for (int i = 0; i < particles.count() && lit < MOST; i++) {
      Emission emission = particles.get(i);
      if ((emission.burst() ? !steady : emission.open())
          && shine(emission, seconds, steady ? 0 : FLICKER)) {
        lit++;
      }
    }
  }

  private boolean shine(Emission emission, double seconds, double unrest) {
    ParticleKind kind = particles.kinds().get(emission.kind());
    Emission.Moment now = emission.to();
    float reach = kind.lightReach() * now.scale();
    double left = 1 - (seconds - now.seconds()) / kind.layers().getFirst().cooling();
    if (kind.lightStrength() == 0
        || left <= 0
        || now.position().distance(camera.position()) > REACHES_SEEN * reach) {
      return false;
    }
    double phase = seconds + (emission.seed() & 0xff);
    double flicker =
        Trig.sin(Trig.wrap(SLOW_FLICKER * phase)) + Trig.sin(Trig.wrap(FAST_FLICKER * phase));
    double strength = kind.lightStrength() * now.strength() * left * (1 + unrest * flicker);
    place.set(now.position()).add(0, HEIGHT * reach, 0);
    lights.point(place, kind.lightColour(), (float) strength, reach);
    return true;
  }
}
