package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.ecs.Phase;
import fulmar.ecs.Schedule;
import fulmar.ecs.World;
import fulmar.game.loop.Stage;
import java.util.ArrayList;
import java.util.List;

/** {@code fulmar list systems}: the schedule, and why each system waits. */
final class SystemsListing {
  private SystemsListing() {}

  static Report of(Content content) {
    try (World world = Stage.bare(content).app(1).start()) {
      List<Schedule.Entry> systems = world.schedule().systems();
      return Report.of(systems.stream().map(SystemsListing::row).toList()).withText(text(systems));
    }
  }

  private static Fields row(Schedule.Entry system) {
    return new Fields()
        .put("id", bare(system.id()))
        .put("phase", system.phase())
        .put("parallel", system.isParallel())
        .put("reads", system.reads())
        .put("writes", system.writes())
        .put(
            "waits",
            system.waits().stream()
                .map(
                    wait ->
                        new Fields()
                            .put("system", bare(wait.system()))
                            .put("reason", wait.reason()))
                .toList());
  }

  private static String text(List<Schedule.Entry> systems) {
    List<String> lines = new ArrayList<>();
    Phase phase = null;
    for (Schedule.Entry system : systems) {
      if (system.phase() != phase) {
        phase = system.phase();
        lines.add(phase.name());
      }
      lines.add("  " + bare(system.id()) + (system.isParallel() ? " (parallel)" : ""));
      system
          .waits()
          .forEach(
              wait ->
                  lines.add("      waits for " + bare(wait.system()) + ": " + bare(wait.reason())));
    }
    return String.join("\n", lines);
  }

  private static String bare(String text) {
    return text.replace(Id.BASE_MOD + ":", "");
  }
}
