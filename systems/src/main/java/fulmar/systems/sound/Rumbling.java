package fulmar.systems.sound;

import fulmar.assets.sound.Sound;
import fulmar.assets.terrain.Surface;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Visible;
import fulmar.systems.sound.internal.Ear;
import fulmar.systems.weather.Weather;
import java.util.SplittableRandom;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * The system that sounds the player's aircraft on the ground and the water, by what is under it.
 */
final class Rumbling implements Body {
  /** The metres a second that the clips were made for. */
  private static final double MADE_FOR = 20;

  /** The metres a second at which they are loudest. */
  private static final double LOUDEST = 32;

  // Metres a second sideways over which tyres begin to squeal.
  private static final double SLIDING_FROM = 2.5;
  private static final double SLIDING_FULL = 7;

  /** The mean metres between two waves that slap a hull. */
  private static final double SLAP_METRES = 14;

  /** As with its engines, a cockpit keeps out less of what comes through the airframe. */
  private static final double THROUGH_AIRFRAME = 1.2;

  private final Sounds sounds;
  private final Ear ear;
  private final Floors floors;
  private final Weather weather;
  private final Own own;
  private final IntField.Lookup onGround;
  private final IntField.Lookup onWater;
  private final FloatField.Lookup gear;
  private final FloatField.Lookup brakes;
  private final QuatField.Lookup orientation;
  private final SplittableRandom chance = new SplittableRandom(1);
  private final Vector3d over = new Vector3d();
  private final Quaternionf attitude = new Quaternionf();
  private double untilSlap;

  Rumbling(Access access) {
    sounds = access.writesResource(Sounds.class);
    ear = access.resource(Ear.class);
    floors = access.resource(Floors.class);
    weather = access.resource(Weather.class);
    own = new Own(access);
    onGround = access.lookup(Instruments.ON_GROUND);
    onWater = access.lookup(Instruments.ON_WATER);
    gear = access.lookup(Aircraft.GEAR_POSITION);
    brakes = access.lookup(Controls.BRAKES);
    orientation = access.lookup(Visible.ORIENTATION);
  }

  @Override
  public void run(Rows rows) {
    if (!own.find() || onGround.get(own.entity) == 0) {
      return;
    }
    Vector3d at = own.position;
    double speed = floors.velocity(at.x, at.y, at.z, over).negate().add(own.velocity).length();
    double gain = Math.sqrt(Ramp.between(speed, 0.5, LOUDEST)) * Ramp.between(speed, 0.5, 4);
    double pitch = Ramp.clamp(Math.sqrt(speed / MADE_FOR), 0.55, 1.7);
    FlightModel model = own.model();
    boolean wheeled = model.spec().retractable() || model.airframe().floats().isEmpty();
    if (onWater.get(own.entity) != 0) {
      loop(Sound.WATER_HISS, gain, pitch);
      slap(speed * rows.dt(), gain);
    } else if (wheeled && gear.get(own.entity) > 0.5) {
      roll(floors.surface(at.x, at.y, at.z), speed, gain, pitch);
    } else {
      loop(Sound.SCRAPE, Ramp.between(speed, 0.5, 10), pitch);
    }
  }

  private void roll(Surface surface, double speed, double gain, double pitch) {
    Sound tyres =
        switch (surface) {
          // Over water, its wheels can only be on the very end of a deck.
          case ASPHALT, CONCRETE, DECK, WATER -> Sound.TYRES_PAVED;
          case GRASS, SNOW, SAND -> Sound.TYRES_GRASS;
          case DIRT, ROCK -> Sound.TYRES_GRAVEL;
        };
    loop(tyres, gain, pitch);
    loop(Sound.BRAKES, brakes.get(own.entity) * Ramp.between(speed, 0.5, 8), Math.sqrt(pitch));
    if (tyres == Sound.TYRES_PAVED) {
      double sideways = Math.abs(orientation.get(own.entity, attitude).transformInverse(over).x);
      double dry = 1 - weather.wetness();
      loop(Sound.SKID, dry * Ramp.between(sideways, SLIDING_FROM, SLIDING_FULL), 1);
      loop(Sound.WATER_HISS, 0.35 * gain * weather.wetness(), 1.2 * pitch);
    }
  }

  private void slap(double metres, double gain) {
    untilSlap -= metres;
    if (untilSlap < 0) {
      untilSlap = SLAP_METRES * (0.5 + chance.nextDouble());
      double strength = gain * (0.15 + 0.3 * chance.nextDouble());
      own.carries(sounds.cue(Sound.WATER_SLAP)).gain(strength).play(own.entity);
    }
  }

  private void loop(Sound sound, double gain, double pitch) {
    own.carries(sounds.cue(sound))
        .gain(gain * (1 + THROUGH_AIRFRAME * ear.enclosed()))
        .pitch(pitch)
        .loop(own.entity, 0);
  }
}
