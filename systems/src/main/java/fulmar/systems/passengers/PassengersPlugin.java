package fulmar.systems.passengers;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.mission.Missions;

/** Defines the steps {@code passengers}, {@code sight} and {@code drink}. Add it before the HUD. */
public final class PassengersPlugin implements Plugin {
  /** Creates the plugin. */
  public PassengersPlugin() {}

  @Override
  public void build(App app) {
    Missions.of(app)
        .define("passengers", Party::new)
        .define("sight", Sightseeing::new)
        .define("drink", Drink::new);
    app.system("fulmar:passengers-card", Phase.PRESENT, PartyCard::new);
    app.system("fulmar:drink-card", Phase.PRESENT, DrinkCard::new);
  }
}
