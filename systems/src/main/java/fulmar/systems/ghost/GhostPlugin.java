package fulmar.systems.ghost;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.present.Models;
import fulmar.systems.present.PresentPlugin;
import java.util.HashMap;
import java.util.Map;

/** Shows the {@link Ghost}. Add it after the flight plugin. */
public final class GhostPlugin implements Plugin {
  private static final Material MIST = Material.glow(Color.srgb(0x9fe4ff), 0.6f).withOpacity(0.3f);

  /** Creates the plugin. */
  public GhostPlugin() {}

  @Override
  public void build(App app) {
    Ghost.of(app);
    Map<Id, Integer> looks = new HashMap<>();
    for (Id type : app.resource(Content.class).aircraft().ids()) {
      var solid = new Id(type.mod(), "aircraft-" + type.name());
      var ghostly = new Id(type.mod(), "ghost-" + type.name());
      looks.put(type, Models.of(app).registerVariant(ghostly, solid, GhostPlugin::ghostOf));
    }
    app.onStart(world -> world.spawn(Haunting.PREFAB));
    app.system("fulmar:restart-ghost", Phase.PRESENT, GhostPlugin::restart)
        .before(PresentPlugin.INTERPOLATE);
    app.system("fulmar:ghost", Phase.PRESENT, access -> new Haunting(access, looks))
        .after("fulmar:restart-ghost")
        .before(PresentPlugin.INTERPOLATE);
  }

  /** What could be seen through before, such as a propeller's disc, keeps its own look. */
  private static Model ghostOf(Model solid) {
    return new Model(
        solid.name(),
        solid.parts().stream().map(part -> part.translucent() ? part : misty(part)).toList());
  }

  /** What an aircraft hides, such as its stowed gear, its ghost hides too. */
  private static Part misty(Part part) {
    var misty = new Part(part.name(), part.mesh(), MIST, part.parent(), part.joint());
    return part.dial() instanceof Dial.Hidden ? misty.withDial(part.dial()) : misty;
  }

  private static Body restart(Access access) {
    access.events(Aircraft.RESTART);
    var restarted = access.reads(Aircraft.RESTARTED);
    var players = access.lookup(Player.PLAYER);
    Ghost ghost = access.writesResource(Ghost.class);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        if (players.has(restarted.get(i))) {
          ghost.await();
        }
      }
    };
  }
}
