package fulmar.systems.rescue;

import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import fulmar.assets.pilot.Figure;
import fulmar.assets.vessels.VesselKind;
import fulmar.ecs.App;
import fulmar.systems.present.Models;
import fulmar.systems.present.Particles;

/** The indices of what rescues are seen by. */
record Kit(int boat, int car, int stretcher, int sailor, int islander, int doctor, int flareSmoke) {

  static Kit of(App app) {
    Models models = Models.of(app);
    return new Kit(
        models.register(Id.base("vessel-launch"), VesselKind.LAUNCH::model),
        models.register(Id.base("islanders-car"), Props::car),
        models.register(Id.base("stretcher"), Props::stretcher),
        person(models, "sailor", 0xf2c218, 0xf2c218),
        person(models, "islander", 0xe8641c, 0x26324a),
        person(models, "doctor", 0xe6e6e0, 0xb82a22),
        Particles.of(app).kind("distress-flare"));
  }

  private static int person(Models models, String name, int coat, int cap) {
    return models.register(
        Id.base("rescue-" + name), () -> Figure.dressed(Color.srgb(coat), Color.srgb(cap)));
  }
}
