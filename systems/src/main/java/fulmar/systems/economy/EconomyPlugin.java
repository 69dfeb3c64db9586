package fulmar.systems.economy;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.content.Catalog;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.present.Input;
import fulmar.systems.present.Session;
import fulmar.systems.progress.Profile;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.walker.internal.Keyring;
import java.util.function.IntPredicate;

/** Keeps the pilot on foot out of aircraft that are not owned. */
public final class EconomyPlugin implements Plugin {
  /** Creates the plugin. */
  public EconomyPlugin() {}

  @Override
  public void build(App app) {
    Catalog<AircraftSpec> aircraft = app.resource(Content.class).aircraft();
    // A newcomer's, and not the profile's: a world must start the same for everybody.
    Keyring.of(app).cut(new Shop(aircraft, new Profile())::owns);
    Profile.of(app);
    app.system("fulmar:hand-out-keys", Phase.PRESENT, EconomyPlugin::handOutKeys);
  }

  /**
   * A tick may not read the profile, so what it owns is copied into the simulation between ticks. A
   * recording begins there, and so has the copy in its first snapshot.
   */
  private static Body handOutKeys(Access access) {
    var shop = new Shop(access.resource(Content.class).aircraft(), access.resource(Profile.class));
    IntPredicate owned = shop::owns;
    Keyring keys = access.resource(Keyring.class);
    Input input = access.resource(Input.class);
    Session session = access.writesResource(Session.class);
    return _ -> {
      if (!keys.matches(owned) && !session.changing() && !input.isActive(ReplayActions.WATCHING)) {
        session.change(world -> world.resource(Keyring.class).cut(owned));
      }
    };
  }
}
