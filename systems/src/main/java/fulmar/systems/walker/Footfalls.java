package fulmar.systems.walker;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Visible;
import fulmar.systems.weather.Weather;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Sounds the pilot's steps and strokes in time with the {@link Gait}, by what is underfoot. */
final class Footfalls {
  /** Metres a second under which the feet only shuffle. */
  private static final double SHUFFLING = 0.3;

  /** Seconds in the air after which coming down is a landing. */
  private static final double LEAP_SECONDS = 0.25;

  /** Metres above the sea under which a deck is a wooden jetty. */
  private static final double JETTY = 6;

  private final Sounds sounds;
  private final Floors floors;
  private final Weather weather;
  private final Vec3dField.Reader position;
  private final Vec3Field.Reader motion;
  private final Vector3d feet = new Vector3d();
  private final Vector3f velocity = new Vector3f();
  private boolean leftForward;
  private int before = Stride.GROUND;
  private double airborne;

  Footfalls(Access access) {
    sounds = access.writesResource(Sounds.class);
    floors = access.resource(Floors.class);
    weather = access.resource(Weather.class);
    position = access.reads(Visible.POSITION);
    motion = access.reads(Motion.VELOCITY);
  }

  /** Follows the first row. A foot comes down when its hip has swung furthest forward. */
  void follow(int footing, double phase, double speed, double seconds) {
    position.get(0, feet);
    motion.get(0, velocity);
    boolean stepped = leftForward != Math.cos(phase) < 0 && speed > SHUFFLING;
    leftForward = Math.cos(phase) < 0;
    boolean fell = before == Stride.AIR && airborne > LEAP_SECONDS;
    if (footing == Stride.AIR) {
      play(Sound.JUMP, before == Stride.GROUND && velocity.y > Stride.WALK ? 1 : 0);
    } else if (footing == Stride.WATER) {
      play(fell ? Sound.WATER_SLAP : Sound.SWIM, fell ? 0.4 : stepped ? 1 : 0);
    } else if (fell || stepped) {
      play(Sound.LAND, fell ? 1 : 0);
      play(step(), 0.6 + 0.4 * Ramp.between(speed, Stride.WALK, Stride.RUN));
    }
    airborne = footing == Stride.AIR ? airborne + seconds : 0;
    before = footing;
  }

  private Sound step() {
    if (weather.snowCover() > 0.3) {
      return Sound.STEP_SNOW;
    }
    return switch (floors.surface(feet.x, feet.y, feet.z)) {
      case ASPHALT, CONCRETE -> Sound.STEP_PAVED;
      case DECK -> feet.y < JETTY ? Sound.STEP_WOOD : Sound.STEP_PAVED;
      case GRASS -> Sound.STEP_GRASS;
      case DIRT, ROCK -> Sound.STEP_GRAVEL;
      case SAND -> Sound.STEP_SAND;
      case SNOW -> Sound.STEP_SNOW;
      case WATER -> Sound.SWIM;
    };
  }

  private void play(Sound sound, double gain) {
    sounds.cue(sound).at(feet).moving(velocity).gain(gain).play();
  }
}
