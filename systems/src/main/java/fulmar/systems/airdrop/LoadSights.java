package fulmar.systems.airdrop;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Visible;
import fulmar.systems.sea.Sea;
import org.joml.Vector3d;

/** The system that opens and spills the loads' canopies, and has each moment seen and heard. */
final class LoadSights implements Body {
  static final Component NOTICED = Component.named("fulmar:load-noticed").presentation();
  private static final IntField STAGE = NOTICED.intField("stage", 0);

  // The stages that have a sound.
  private static final int AWAY = 1;
  private static final int OPEN = 2;
  private static final int LANDED = 3;

  /** Seconds in which a canopy collapses. */
  private static final double SPILLING = 3;

  /** The share of its full size with which a canopy is drawn out. */
  private static final double DROGUE = 0.25;

  private final Particles particles;
  private final Sounds sounds;
  private final Sea sea;
  private final IntField.Reader cargo;
  private final FloatField.Reader age;
  private final FloatField.Reader down;
  private final Vec3dField.Reader position;
  private final IntField.Writer stage;
  private final FloatArrayField.Writer channels;
  private final int dust;
  private final int splash;
  private final Vector3d at = new Vector3d();

  LoadSights(Access access) {
    particles = access.writesResource(Particles.class);
    sounds = access.writesResource(Sounds.class);
    sea = access.resource(Sea.class);
    cargo = access.reads(Loads.CARGO);
    age = access.reads(Loads.AGE);
    down = access.reads(Loads.DOWN);
    position = access.reads(Visible.POSITION);
    stage = access.writes(STAGE);
    channels = access.writes(Visible.CHANNELS);
    dust = particles.kind("dust");
    splash = particles.kind("splash");
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      Cargo kind = Cargo.of(cargo.get(i));
      double opened = kind.drag.opened(age.get(i));
      double drawn = DROGUE * Ramp.between(age.get(i), 0, kind.drag.opensAt() / 3);
      double spilled = Ramp.between(down.get(i), 0, SPILLING);
      channels.set(i, LoadModels.PACKED, (float) ((1 - drawn) * (1 - opened)));
      channels.set(i, LoadModels.COLLAPSED, (float) spilled);
      channels.set(i, LoadModels.ALOFT, (float) Ramp.between(spilled, 1, 0.45));
      int now = down.get(i) >= 0 ? LANDED : opened > 0.5 && kind == Cargo.PALLET ? OPEN : AWAY;
      if (now != stage.get(i) && !sounds.leapt()) {
        mark(now, kind, rows.entity(i), position.get(i, at));
      }
      stage.set(i, now);
    }
  }

  private void mark(int moment, Cargo kind, long load, Vector3d where) {
    boolean heavy = kind == Cargo.PALLET;
    if (moment == AWAY) {
      sounds
          .cue(Sound.GEAR_LOCK)
          .pitch(heavy ? 0.7 : 1.5)
          .subtitle("subtitle.load-away")
          .play(load);
    } else if (moment == OPEN) {
      sounds.cue(Sound.TOUCHDOWN).at(where).pitch(0.55).reach(5).play(load);
    } else if (sea.covers(where.x, where.z) && where.y < sea.highest()) {
      particles.at(where).scaled(heavy ? 0.6f : 0.45f).burst(splash, load);
      sounds.cue(Sound.SPLASH).at(where).pitch(1.4).play(load);
    } else {
      particles.at(where).scaled(heavy ? 3 : 1.5f).burst(dust, load);
      sounds.cue(Sound.TOUCHDOWN).at(where).pitch(heavy ? 0.7 : 1.3).reach(3).play(load);
    }
  }
}
