package fulmar.systems.icing;

import fulmar.assets.aircraft.Planform;
import fulmar.assets.aircraft.loft.Loft;
import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.Entity;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.ecs.QuatField;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Visible;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The system that keeps a coat of ice on the player's aircraft, and scatters what breaks off. */
final class Glaze implements Body {
  static final Component GLAZE = Component.named("fulmar:wing-ice").presentation();
  static final Prefab PREFAB =
      Prefab.named("fulmar:wing-ice").presentation().with(Visible.LOOK, Visible.SHOWN, GLAZE);

  /** The least ice that shows. */
  private static final float TRACE = 0.02f;

  /** The share of a full load that must go in a second to be breaking off, and not melting. */
  private static final float BREAKING = 0.04f;

  /** Places along each wing from which pieces fly. */
  private static final int STATIONS = 4;

  private final int[] looks;
  private final FlightModels models;
  private final Particles particles;
  private final Sounds sounds;
  private final int shards;
  private final Query player;
  private final Body watch;
  private final IntField.Writer model;
  private final Vec3dField.Writer position;
  private final QuatField.Writer orientation;
  private final FloatArrayField.Writer channels;
  private final Vector3d place = new Vector3d();
  private final Vector3d edge = new Vector3d();
  private final Vector3f velocity = new Vector3f();
  private final Quaternionf attitude = new Quaternionf();
  private long aircraft = Entity.NONE;
  private int type;
  private float ice;
  private boolean breaking;

  Glaze(Access access, int[] looks) {
    this.looks = looks;
    models = access.resource(FlightModels.class);
    particles = access.writesResource(Particles.class);
    sounds = access.writesResource(Sounds.class);
    shards = particles.kind("ice-shards");
    access.presentationOnly();
    access.with(GLAZE);
    model = access.writes(Visible.MODEL);
    position = access.writes(Visible.POSITION);
    orientation = access.writes(Visible.ORIENTATION);
    channels = access.writes(Visible.CHANNELS);
    player = access.query();
    player.with(Player.PLAYER);
    player.without(Aircraft.CRASHED);
    var types = player.reads(Aircraft.TYPE);
    var ices = player.reads(Aircraft.ICE);
    var shown = player.reads(Visible.MODEL);
    var places = player.reads(Visible.POSITION);
    var attitudes = player.reads(Visible.ORIENTATION);
    var velocities = player.reads(Motion.VELOCITY);
    watch =
        rows -> {
          aircraft = rows.entity(0);
          type = types.get(0);
          ice = shown.get(0) < 0 ? 0 : ices.get(0);
          places.get(0, place);
          attitudes.get(0, attitude);
          velocities.get(0, velocity);
        };
  }

  @Override
  public void run(Rows rows) {
    long former = aircraft;
    float before = ice;
    ice = 0;
    player.forEach(watch);
    model.set(0, ice > TRACE ? looks[type] : -1);
    position.set(0, place);
    orientation.set(0, attitude);
    channels.set(0, Loft.FROST, (float) Ramp.between(ice, 0, 0.35));
    channels.set(0, Loft.BARE, 1 - ice);
    if (rows.dt() == 0) {
      return;
    }
    boolean losing = aircraft == former && ice > 0 && before - ice > BREAKING * rows.dt();
    if (losing && !breaking) {
      sounds.cue(Sound.ICE_CRACK).play(aircraft);
    }
    breaking = losing;
    if (losing) {
      scatter();
    }
  }

  private void scatter() {
    Planform wing = models.get(type).airframe().wing();
    for (int i = 0; i < 2 * STATIONS; i++) {
      int station = i / 2;
      float out = wing.reach() * (station + 1) / (STATIONS + 0.5f);
      edge.set(i % 2 == 0 ? out : -out, wing.heightAt(out) + 0.2, wing.quarterChordAt(out));
      particles.at(attitude.transform(edge).add(place)).moving(velocity).emit(shards, aircraft, i);
    }
  }
}
