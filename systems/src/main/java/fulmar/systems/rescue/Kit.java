package fulmar.systems.rescue;

import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import fulmar.assets.pilot.Figure;
import fulmar.assets.sound.Clip;
import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Wave;
import fulmar.assets.vessels.VesselKind;
import fulmar.ecs.App;
import fulmar.systems.present.Models;
import fulmar.systems.present.Particles;
import fulmar.systems.present.SoundChannel;
import fulmar.systems.present.SoundKind;
import fulmar.systems.present.Sounds;
import java.util.List;

/** The indices of what rescues are seen and heard by. */
record Kit(
    int boat,
    int car,
    int stretcher,
    int sailor,
    int islander,
    int doctor,
    int flareSmoke,
    int beep,
    int rocket) {

  static Kit of(App app) {
    Models models = Models.of(app);
    Sounds sounds = Sounds.of(app);
    return new Kit(
        models.register(Id.base("vessel-launch"), VesselKind.LAUNCH::model),
        models.register(Id.base("islanders-car"), Props::car),
        models.register(Id.base("stretcher"), Props::stretcher),
        person(models, "sailor", 0xf2c218, 0xf2c218),
        person(models, "islander", 0xe8641c, 0x26324a),
        person(models, "doctor", 0xe6e6e0, 0xb82a22),
        Particles.of(app).kind("distress-flare"),
        sounds.register(
            new SoundKind(
                Id.base("beep"), SoundChannel.EFFECTS, 0.2f, 10, "", List.of(Kit::makeBeep))),
        sounds.register(
            new SoundKind(
                Id.base("flare"),
                SoundChannel.EFFECTS,
                0.9f,
                500,
                "subtitle.flare",
                List.of(Kit::makeRocket))));
  }

  private static int person(Models models, String name, int coat, int cap) {
    return models.register(
        Id.base("rescue-" + name), () -> Figure.dressed(Color.srgb(coat), Color.srgb(cap)));
  }

  private static Clip makeBeep() {
    return clip(Wave.shot(0.14).tone(_ -> 880, Curve.gate(0, 0.006, 0.09, 0.03), 1, 0.12));
  }

  /** The crack of the cartridge, and the rocket's hiss as it climbs away. */
  private static Clip makeRocket() {
    var dice = new Dice(1);
    Wave wave = Wave.shot(2.6).rush(dice, 900, 6000, Curve.hit(0.02, 0.08, 0.6));
    return clip(wave.burst(dice, 0.002, 0.03, 4).ring(0.002, 110, 0.06, 2).room(1, 1.2, 0.3));
  }

  private static Clip clip(Wave wave) {
    return new Clip(wave.peak(0.8).quantised(), wave.rate(), false);
  }
}
