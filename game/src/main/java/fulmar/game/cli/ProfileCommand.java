package fulmar.game.cli;

import fulmar.game.save.Save;
import fulmar.game.save.SaveException;
import fulmar.systems.progress.Career;
import java.nio.file.Files;
import java.util.TreeMap;
import picocli.CommandLine.Command;

/** {@code fulmar profile}. It opens the profile as the game does, and so makes or mends it. */
@Command(name = "profile", description = "Shows the current profile.")
final class ProfileCommand implements Job {
  @Override
  public Report run(Invocation invocation) {
    return CurrentProfile.open(
        invocation,
        save -> {
          try {
            save.mend();
          } catch (SaveException e) {
            if (!Files.exists(save.file()) && !save.restored()) {
              throw e;
            }
            invocation.err().println(e.getMessage());
          }
          return Report.of(describe(save));
        });
  }

  private static Fields describe(Save save) {
    Career career = save.career();
    var missions = new Fields();
    new TreeMap<>(career.missions())
        .forEach(
            (id, best) ->
                missions.put(
                    id.toString(),
                    new Fields().put("stars", best.stars()).put("seconds", best.seconds())));
    return new Fields()
        .put("file", save.file())
        .put("name", career.name().isEmpty() ? null : career.name())
        .put("coins", career.coins())
        .put("stars", career.stars())
        .put("aircraft", career.aircraft().stream().sorted().toList())
        .put("collected", career.collected().stream().sorted().toList())
        .put("missions", missions)
        .put("seconds_flown", career.totals().seconds())
        .put("landings", career.totals().landings())
        .put("restored_from_backup", save.restored());
  }
}
