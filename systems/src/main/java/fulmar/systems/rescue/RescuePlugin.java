package fulmar.systems.rescue;

import fulmar.assets.content.Table;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Step;
import fulmar.systems.present.Overlay;
import java.util.List;

/**
 * Defines the steps {@code search}, {@code swell}, {@code headlights}, {@code embark} and {@code
 * patient}. Add it before the HUD's plugin.
 */
public final class RescuePlugin implements Plugin {
  /** Creates the plugin. */
  public RescuePlugin() {}

  @Override
  public void build(App app) {
    Kit kit = Kit.of(app);
    Overlay.of(app);
    app.declare(Boat.BOAT, Flares.FLARE, People.PERSON, Headlights.CAR);
    Missions.of(app)
        .define("search", (table, script) -> new Search(table, script, kit))
        .define("swell", Swell::new)
        .define("headlights", (table, script) -> new Headlights(table, script, kit))
        .define("embark", (table, script) -> embark(table, script, kit))
        .define("patient", Patient::new);
    Run run = app.resource(Run.class);
    app.afterTick("fulmar:drift", _ -> drift(run));
    app.system("fulmar:boat-adrift", Phase.PRESENT, Boat::show);
    app.system("fulmar:distress-flares", Phase.PRESENT, Flares::show);
    app.system("fulmar:headlights", Phase.PRESENT, Headlights::show);
    app.system("fulmar:rescued-people", Phase.PRESENT, People::new);
    app.system("fulmar:rescue-instruments", Phase.PRESENT, Monitors::new);
  }

  private static Step embark(Table table, Script script, Kit kit) {
    if (table.has("from")) {
      return new Bearers(table, script, kit);
    }
    Boat boat =
        script.shared(
            Boat.class,
            () -> {
              throw table.problem(
                  "from", "say where they wait, or put a search with boat = true before this step");
            });
    return new Alongside(table, script, boat);
  }

  /** A boat drifts and rocks whichever step is being flown, and behind the results too. */
  private static void drift(Run run) {
    if (run.status() == Run.Status.NONE) {
      return;
    }
    List<Step> steps = run.plan().steps();
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i) instanceof Search search && search.boat != null) {
        search.boat.tick(run);
      }
    }
  }
}
