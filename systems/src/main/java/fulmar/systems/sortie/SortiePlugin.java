package fulmar.systems.sortie;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;

/** What {@link Sorties} needs. Add it after the flight, traffic, walker and ghost plugins. */
public final class SortiePlugin implements Plugin {
  /** Creates the plugin. */
  public SortiePlugin() {}

  @Override
  public void build(App app) {
    Clearing.of(app);
    app.system("fulmar:fail-engine", Phase.REACT, Handicap::fail);
    app.system("fulmar:renew-handicap", Phase.REACT, Handicap::renew);
  }
}
