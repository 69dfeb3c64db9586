package fulmar.systems.sound;

import fulmar.assets.sound.EngineVoice;
import fulmar.assets.sound.EngineVoice.Layer;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Entity;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Cue;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Visible;
import fulmar.systems.sound.internal.Ear;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The system that sounds the engines of the loudest few aircraft, and their starts and stops. */
final class Engines implements Body {
  private static final int HEARD = 6;
  private static final List<Layer> TURNING = List.of(Layer.IDLE, Layer.CRUISE, Layer.FULL);

  /** The share of an engine's sound that must arrive for it to be played. */
  private static final double FAINTEST = 0.002;

  /** A cockpit keeps out less of its own engines, which come through the airframe. */
  private static final double THROUGH_AIRFRAME = 0.8;

  // An idling engine is mostly too low for small speakers, so it is raised by this share, of which
  // none is left at this power.
  private static final double IDLE_LIFT = 0.45;
  private static final double LIFT_GONE = 0.25;

  // How far the engines are running when their loops come in at a start, and are gone at a stop.
  private static final double CATCHING = 0.55;
  private static final double DYING = 0.85;

  /** The power from which reheat burns. */
  private static final double REHEAT_POWER = 0.88;

  /** An aircraft that is heard, and how its engines were in the last frame. */
  private static final class Heard {
    long entity = Entity.NONE;
    double loudness;
    boolean lit;
    int failed;
  }

  private final List<Optional<EngineSound>> types;
  private final Sounds sounds;
  private final Ear ear;
  private final FlightModels models;
  private final Own own;
  private final Query running;
  private final Body consider;
  private final IntField.Lookup type;
  private final IntField.Lookup ignition;
  private final IntField.Lookup failed;
  private final FloatField.Lookup fuel;
  private final FloatField.Lookup turning;
  private final FloatField.Lookup power;
  private final FloatField.Lookup reversers;
  private final Vec3dField.Lookup shown;
  private final Vec3Field.Lookup motion;
  private final Vector3d position = new Vector3d();
  private final Vector3f velocity = new Vector3f();
  private Heard[] now = slots();
  private Heard[] before = slots();

  Engines(Access access, List<Optional<EngineSound>> types) {
    this.types = types;
    sounds = access.writesResource(Sounds.class);
    ear = access.resource(Ear.class);
    models = access.resource(FlightModels.class);
    own = new Own(access);
    type = access.lookup(Aircraft.TYPE);
    ignition = access.lookup(Controls.ENGINES);
    failed = access.lookup(Aircraft.FAILED_ENGINES);
    fuel = access.lookup(Aircraft.FUEL);
    turning = access.lookup(Aircraft.RUNNING);
    power = access.lookup(Aircraft.POWER);
    reversers = access.lookup(Aircraft.REVERSER_POSITION);
    shown = access.lookup(Visible.POSITION);
    motion = access.lookup(Motion.VELOCITY);
    running = access.query();
    running.without(Aircraft.CRASHED);
    var rowType = running.reads(Aircraft.TYPE);
    var rowRunning = running.reads(Aircraft.RUNNING);
    var rowPosition = running.reads(Visible.POSITION);
    consider =
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            Optional<EngineSound> sound = types.get(rowType.get(i));
            if (sound.isPresent() && rowRunning.get(i) > 0) {
              double distance = ear.distance(rowPosition.get(i, position));
              keep(rows.entity(i), Ear.falloff(distance, sound.get().reach()));
            }
          }
        };
  }

  private static Heard[] slots() {
    var slots = new Heard[HEARD];
    Arrays.setAll(slots, _ -> new Heard());
    return slots;
  }

  @Override
  public void run(Rows rows) {
    Heard[] spare = before;
    before = now;
    now = spare;
    for (Heard slot : now) {
      slot.entity = Entity.NONE;
      slot.loudness = FAINTEST;
    }
    own.find();
    running.forEach(consider);
    for (Heard slot : now) {
      if (slot.entity != Entity.NONE) {
        sound(slot, types.get(type.get(slot.entity)).orElseThrow());
      }
    }
  }

  private void keep(long aircraft, double loudness) {
    Heard least = now[0];
    for (Heard slot : now) {
      least = slot.loudness < least.loudness ? slot : least;
    }
    if (loudness > least.loudness) {
      least.entity = aircraft;
      least.loudness = loudness;
    }
  }

  private void sound(Heard slot, EngineSound sound) {
    long aircraft = slot.entity;
    shown.get(aircraft, position);
    motion.get(aircraft, velocity);
    slot.failed = failed.get(aircraft);
    double working = models.get(type.get(aircraft)).powerplant().sound(slot.failed);
    slot.lit = ignition.get(aircraft) != 0 && fuel.get(aircraft) > 0 && working > 0;
    double spun = turning.get(aircraft);
    if (aircraft != own.entity || !own.fresh) {
      announce(slot, sound, spun);
    }
    double level =
        slot.lit
            ? Ramp.between(spun, CATCHING, 1) * Math.sqrt(working)
            : Ramp.between(spun, DYING, 1);
    double output = power.get(aircraft);
    level *= 1 + IDLE_LIFT * Ramp.between(output, LIFT_GONE, 0);
    EngineVoice voice = sound.voice();
    String caption = voice.blades() > 0 ? "subtitle.propeller" : "subtitle.jet";
    for (int i = 0; i < TURNING.size(); i++) {
      Layer layer = TURNING.get(i);
      cue(aircraft, sound, layer)
          .gain(level * voice.gain(layer, output))
          .pitch(voice.pitch(layer, output) * (0.6 + 0.4 * spun))
          .subtitle(aircraft == own.entity ? "" : caption)
          .loop(aircraft, 0);
    }
    boolean reheats = voice.type() == EngineVoice.Type.FIGHTER && slot.failed == 0;
    double reheat = reheats ? Ramp.between(output, REHEAT_POWER, 1) : 0;
    double roar = Math.max(reheat, reversers.get(aircraft) * (0.2 + 0.8 * output));
    cue(aircraft, sound, Layer.ROAR).gain(level * roar).loop(aircraft, 0);
  }

  private void announce(Heard slot, EngineSound sound, double spun) {
    for (Heard earlier : before) {
      if (earlier.entity == slot.entity) {
        boolean stopped = earlier.lit && !slot.lit;
        if ((slot.failed & ~earlier.failed) != 0 || (stopped && ignition.get(slot.entity) != 0)) {
          cue(slot.entity, sound, Layer.FAILURE).play(slot.entity);
        } else if (stopped && spun > CATCHING) {
          cue(slot.entity, sound, Layer.STOP).play(slot.entity);
        } else if (slot.lit && !earlier.lit && spun < CATCHING) {
          cue(slot.entity, sound, Layer.START).play(slot.entity);
        }
        return;
      }
    }
    if (slot.lit && spun < CATCHING / 2) {
      cue(slot.entity, sound, Layer.START).play(slot.entity);
    }
  }

  private Cue cue(long aircraft, EngineSound sound, Layer layer) {
    double gain = aircraft == own.entity ? 1 + THROUGH_AIRFRAME * ear.enclosed() : 1;
    return sounds.cue(sound.kind(layer)).at(position).moving(velocity).gain(gain);
  }
}
