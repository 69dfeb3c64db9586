package fulmar.systems.sound;

import fulmar.assets.sound.Sound;
import fulmar.assets.weather.Element;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Entity;
import fulmar.ecs.Rows;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Sounds;
import fulmar.systems.sound.internal.Ear;
import fulmar.systems.weather.Lightning;
import fulmar.systems.weather.Weather;
import org.joml.Vector3d;

/** The system that sounds the weather: the breeze, rain, and thunder as late as it is far. */
final class Elements implements Body {
  /** Metres within which thunder cracks. Beyond, it only rolls. */
  private static final double CRACKING = 2200;

  /** Metres a second of wind in which the breeze is at its clip's own level. */
  private static final double FRESH = 9;

  /** Metres a second at which a listener's own rush has taken the breeze's place. */
  private static final double RUSHING = 30;

  /** The breeze of a calm, so that no place is dead silent. */
  private static final double AIR = 0.15;

  private final Sounds sounds;
  private final Ear ear;
  private final Weather weather;
  private final Wind wind;
  private final Lightning lightning;
  private final Vector3d stroke = new Vector3d();
  private int strokes;

  Elements(Access access) {
    sounds = access.writesResource(Sounds.class);
    ear = access.resource(Ear.class);
    weather = access.resource(Weather.class);
    wind = access.resource(Wind.class);
    lightning = access.resource(Lightning.class);
  }

  @Override
  public void run(Rows rows) {
    double blowing = wind.velocity().length() / FRESH;
    double standing = Ramp.between(ear.velocity().length(), RUSHING, 0);
    double breeze = standing * Math.min(AIR + blowing, 2);
    Wide.loop(sounds, Sound.BREEZE, breeze, Ramp.clamp(0.8 + 0.2 * blowing, 0.8, 1.3), 0);

    double base = weather.get(Element.CLOUD_BASE);
    double top = Math.max(weather.get(Element.CLOUD_TOP), base + 1);
    double rain =
        Math.sqrt(weather.get(Element.RAIN)) * Ramp.between(ear.position().y(), top, base);
    Wide.loop(sounds, Sound.RAIN, rain, 1, 0);
    sounds.cue(Sound.RAIN_CANOPY).gain(rain * ear.enclosed()).loop(Entity.NONE, 0);

    if (lightning.count() != strokes) {
      strokes = lightning.count();
      double distance = ear.distance(stroke.set(lightning.x(), base / 2, lightning.z()));
      sounds
          .cue(distance < CRACKING ? Sound.THUNDER_NEAR : Sound.THUNDER_FAR)
          .at(stroke)
          .after(distance / Ear.SPEED_OF_SOUND)
          .play();
    }
  }
}
