package fulmar.systems.feathers;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.bulletin.Bulletins;
import fulmar.systems.feathers.internal.Hoard;
import fulmar.systems.present.Models;
import fulmar.systems.progress.Profile;

/**
 * Sets out the content's collectibles. Which are left depends on the profile, so no tick knows of
 * them. Add it after whatever moves the camera, and before the HUD and the map.
 */
public final class FeathersPlugin implements Plugin {
  /** Creates the plugin. */
  public FeathersPlugin() {}

  @Override
  public void build(App app) {
    var hoard =
        new Hoard(
            app.resource(Content.class).collectibles().values(), app.resource(Landscape.class));
    app.provide(Hoard.class, hoard);
    Profile.of(app);
    Bulletins.of(app);
    int feather = Models.of(app).register(Id.base("feather"), FeatherModels::feather);
    int glint = Models.of(app).register(Id.base("feather-glint"), FeatherModels::glint);
    app.onStart(world -> Shine.setOut(world, hoard));
    app.system("fulmar:find-feathers", Phase.PRESENT, Finder::new);
    app.system("fulmar:show-feathers", Phase.PRESENT, access -> new Shine(access, feather, glint));
    app.system("fulmar:feather-notice", Phase.PRESENT, Notice::new);
  }
}
