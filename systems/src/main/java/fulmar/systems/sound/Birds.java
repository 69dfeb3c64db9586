package fulmar.systems.sound;

import fulmar.assets.sound.Sound;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.weather.Element;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.daytime.Sun;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Session;
import fulmar.systems.present.Sounds;
import fulmar.systems.sound.internal.Ear;
import fulmar.systems.weather.Weather;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;

/**
 * The system that has birds call round the listener. It tries places at random, and each calls as
 * likely as it is wooded or is a shore. A place always has the same bird.
 */
final class Birds implements Body {
  // The commoner are listed twice.
  private static final List<Sound> TROPICAL =
      List.of(Sound.KISKADEE, Sound.BULBUL, Sound.BULBUL, Sound.DOVE, Sound.PARROT);
  private static final List<Sound> TEMPERATE =
      List.of(
          Sound.BLACKBIRD,
          Sound.BLACKBIRD,
          Sound.CHAFFINCH,
          Sound.CHAFFINCH,
          Sound.GREAT_TIT,
          Sound.WILLOW_WARBLER,
          Sound.CUCKOO);
  private static final List<Sound> NORTHERN =
      List.of(
          Sound.WILLOW_WARBLER,
          Sound.WILLOW_WARBLER,
          Sound.REDWING,
          Sound.REDWING,
          Sound.CHAFFINCH,
          Sound.RAVEN,
          Sound.WOODPECKER);

  /** The mean seconds between two tries. */
  private static final double TRY_SECONDS = 0.45;

  // The shares of the tries that are answered in a full wood by day and by night, and at a shore.
  private static final double SINGING = 0.6;
  private static final double HOOTING = 0.3;
  private static final double CRYING = 0.14;

  /** The least seconds between two owls, which would otherwise talk over each other. */
  private static final double OWL_SECONDS = 5;

  // Metres: how far out a place is tried, a bird's territory, its perch, and the highest listener.
  private static final double NEAREST = 12;
  private static final double FARTHEST = 120;
  private static final double TERRITORY = 24;
  private static final double PERCH = 10;
  private static final double HIGHEST = 350;

  /** Metres of water over which gulls feed. */
  private static final double SHALLOWS = 8;

  /** Metres a second from which a listener hears none, and would only have bent their songs. */
  private static final double RUSHING = 45;

  private final Sounds sounds;
  private final Ear ear;
  private final Sun sun;
  private final Session session;
  private final Weather weather;
  private final Terrain terrain;
  private final SplittableRandom chance = new SplittableRandom(2);
  private final Vector3d perch = new Vector3d();
  private double untilTry;
  private double untilOwl;

  Birds(Access access) {
    sounds = access.writesResource(Sounds.class);
    ear = access.resource(Ear.class);
    sun = access.resource(Sun.class);
    session = access.resource(Session.class);
    weather = access.resource(Weather.class);
    terrain = access.resource(Landscape.class).terrain();
  }

  /** From 0 at sunset to 1 at the end of twilight. */
  static double night(Sun sun) {
    return Ramp.between(sun.direction().y(), -0.02, -0.12);
  }

  @Override
  public void run(Rows rows) {
    untilOwl -= session.frameSeconds();
    untilTry -= session.frameSeconds();
    if (untilTry < 0) {
      untilTry = TRY_SECONDS * (0.2 + 1.6 * chance.nextDouble());
      double fall = Math.max(weather.get(Element.RAIN), weather.get(Element.SNOW));
      if (ear.velocity().length() < RUSHING && chance.nextDouble() > 1.5 * fall) {
        tryAPlace();
      }
    }
  }

  private void tryAPlace() {
    double angle = Math.TAU * chance.nextDouble();
    double out = NEAREST + (FARTHEST - NEAREST) * chance.nextDouble();
    long column = Math.round((ear.position().x() + out * Math.sin(angle)) / TERRITORY);
    long row = Math.round((ear.position().z() + out * Math.cos(angle)) / TERRITORY);
    double ground = terrain.height(column * TERRITORY, row * TERRITORY);
    perch.set(column * TERRITORY, Math.max(0, ground) + PERCH, row * TERRITORY);
    if (ear.position().y() - perch.y > HIGHEST) {
      return;
    }
    double trees = ground > 0 ? Math.sqrt(terrain.layer(Layer.CANOPY, perch.x, perch.z)) : 0;
    double chill = terrain.layer(Layer.CHILL, perch.x, perch.z);
    double luck = chance.nextDouble();
    if (chance.nextDouble() < night(sun)) {
      if (luck < HOOTING * trees && untilOwl <= 0) {
        untilOwl = OWL_SECONDS;
        call(chill > 0.75 ? Sound.BOREAL_OWL : Sound.TAWNY_OWL);
      }
    } else if (luck < SINGING * trees * chorus()) {
      List<Sound> birds = chill < 0.25 ? TROPICAL : chill < 0.75 ? TEMPERATE : NORTHERN;
      long territory = ((column * 0x9E3779B97F4A7C15L + row) * 0xBF58476D1CE4E5B9L) >>> 40;
      call(birds.get((int) (territory % birds.size())));
    } else if (ground < 0 && ground > -SHALLOWS && chance.nextDouble() < CRYING) {
      call(Sound.GULL);
    }
  }

  /** They sing most while the sun is low in the east. */
  private double chorus() {
    return sun.direction().x() > 0 ? 1 + 0.7 * Ramp.between(sun.direction().y(), 0.5, 0.1) : 1;
  }

  private void call(Sound bird) {
    sounds.cue(bird).at(perch).play();
  }
}
