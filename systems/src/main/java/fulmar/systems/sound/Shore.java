package fulmar.systems.sound;

import fulmar.assets.sound.Sound;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.weather.Element;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Entity;
import fulmar.ecs.Rows;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Session;
import fulmar.systems.present.Sounds;
import fulmar.systems.sound.internal.Ear;
import fulmar.systems.weather.Weather;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The system that sounds the sea. It looks along rays for the waterline, and puts surf at the
 * nearest that it finds in each quarter of the compass, so a beach is heard along its length.
 */
final class Shore implements Body {
  private static final int QUARTERS = 4;
  private static final int RAYS = 5;

  // A ray's first step in metres, the growth of each over the last, and its length.
  private static final double FIRST_STEP = 5;
  private static final double GROWTH = 1.45;
  private static final double FARTHEST = 900;
  private static final int HALVINGS = 4;

  /** Metres out from the waterline at which the swell is read. */
  private static final double OFFSHORE = 25;

  /** The surf of a sheltered shore, as a share of an open one's. */
  private static final double SHELTERED = 0.4;

  // How much further surf carries over water, and the metres of land that have put an end to that.
  private static final double OVER_WATER = 2.5;
  private static final double ASHORE = 6;

  /** Metres a second of wind that add the clip's own level to the surf. */
  private static final double GALE = 25;

  /** The seconds in which a quarter's sound moves to where the last look found the shore. */
  private static final double SETTLING = 0.4;

  /** The surf in one direction. */
  private static final class Quarter {
    final Vector3d found = new Vector3d();
    final Vector3d heard = new Vector3d();
    double foundGain;
    double heardGain;
  }

  private final Sounds sounds;
  private final Ear ear;
  private final Session session;
  private final Weather weather;
  private final Terrain terrain;
  private final Quarter[] quarters = {new Quarter(), new Quarter(), new Quarter(), new Quarter()};
  private final Vector3d before = new Vector3d(Double.MAX_VALUE);
  private int turn;

  Shore(Access access) {
    sounds = access.writesResource(Sounds.class);
    ear = access.resource(Ear.class);
    session = access.resource(Session.class);
    weather = access.resource(Weather.class);
    terrain = access.resource(Landscape.class).terrain();
  }

  @Override
  public void run(Rows rows) {
    Vector3dc at = ear.position();
    if (at.y() > FARTHEST) {
      return;
    }
    boolean cut = !(before.distance(at) < FARTHEST / 10);
    before.set(at);
    turn = (turn + 1) % QUARTERS;
    double share = cut ? 1 : 1 - Math.exp(-session.frameSeconds() / SETTLING);
    double seaState = 0.55 + weather.get(Element.WIND_SPEED) / GALE;
    double ground = terrain.height(at.x(), at.z());
    double carry = 1 + OVER_WATER * Ramp.between(ground, ASHORE, -ASHORE);
    double nearest = FARTHEST;
    for (int i = 0; i < QUARTERS; i++) {
      Quarter quarter = quarters[i];
      if (cut || i == turn) {
        look(i, quarter, at);
      }
      quarter.heard.lerp(quarter.found, quarter.heardGain < 0.01 ? 1 : share);
      quarter.heardGain += (quarter.foundGain - quarter.heardGain) * share;
      if (quarter.heardGain > 0.005) {
        double distance = ear.distance(quarter.heard);
        nearest = Math.min(nearest, distance);
        // A shore is not passed as a point is, so it has no Doppler shift.
        sounds
            .cue(Sound.SURF)
            .at(quarter.heard)
            .moving(ear.velocity())
            .gain(quarter.heardGain * seaState * Ramp.between(distance, FARTHEST, FARTHEST / 2))
            .reach(carry)
            .pitch(0.91 + 0.06 * i)
            .loop(Entity.NONE, i);
      }
    }
    double water = ground < 0 ? Math.abs(at.y()) : nearest;
    double lapping = Ear.falloff(water, 6);
    Wide.loop(sounds, Sound.LAPPING, water < FARTHEST / 5 ? lapping : 0, 1, 0);
  }

  private void look(int index, Quarter quarter, Vector3dc from) {
    boolean wet = terrain.height(from.x(), from.z()) < 0;
    double nearest = FARTHEST;
    int hits = 0;
    for (int ray = 0; ray < RAYS; ray++) {
      double angle = Math.TAU * (index * RAYS + ray) / (QUARTERS * RAYS);
      double east = Math.sin(angle);
      double south = Math.cos(angle);
      double metres = waterline(from, east, south, wet);
      hits += metres < FARTHEST ? 1 : 0;
      if (metres < nearest) {
        nearest = metres;
        quarter.found.set(from.x() + metres * east, 0, from.z() + metres * south);
        double out = wet ? -OFFSHORE : OFFSHORE;
        double swell =
            terrain.layer(Layer.SWELL, quarter.found.x + out * east, quarter.found.z + out * south);
        quarter.foundGain = SHELTERED + (1 - SHELTERED) * Ramp.between(swell, 0, 0.7);
      }
    }
    // The more of the quarter that is shore, the more there is to hear.
    quarter.foundGain =
        hits == 0 ? 0 : Math.min(quarter.foundGain, Math.sqrt(hits / (double) RAYS));
  }

  /** The metres along a ray to where land and water meet, or {@link #FARTHEST}. */
  private double waterline(Vector3dc from, double east, double south, boolean wet) {
    double near = 0;
    for (double far = FIRST_STEP; far < FARTHEST; far *= GROWTH) {
      if ((terrain.height(from.x() + far * east, from.z() + far * south) < 0) != wet) {
        for (int i = 0; i < HALVINGS; i++) {
          double middle = (near + far) / 2;
          if ((terrain.height(from.x() + middle * east, from.z() + middle * south) < 0) == wet) {
            near = middle;
          } else {
            far = middle;
          }
        }
        return far;
      }
      near = far;
    }
    return FARTHEST;
  }
}
