package fulmar.game.cli;

import fulmar.assets.content.Id;
import fulmar.assets.text.Translations;
import fulmar.ecs.World;
import fulmar.game.loop.Attempt;
import fulmar.game.loop.Stage;
import fulmar.systems.economy.Reward;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Skill;
import fulmar.systems.progress.Profile;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.traffic.AirTraffic;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code fulmar mission}: a mission played by one of the game's own pilots, with no window. */
@Command(name = "mission", description = "Has a bot play a mission, with no window.")
final class MissionCommand implements Job {
  @Parameters(paramLabel = "ID|FILE", description = "A mission's id, or the path of its file.")
  private String mission = "";

  @Option(
      names = "--pilot",
      paramLabel = "NAME",
      description = "bot; novice, with on/off keys and 250 ms late; or idle (default: bot).")
  private Skill pilot = Skill.BOT;

  @Option(names = "--save", description = "Credit the current profile with what is won.")
  private boolean save;

  @Option(
      names = "--trace",
      paramLabel = "F.csv",
      description = "Write the flight's path and controls, ten rows a second.")
  private @Nullable Path tracePath;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Override
  public Report run(Invocation invocation) {
    MissionChoice choice = MissionChoice.of(invocation.loadContent(), mission);
    choice.check();
    if (save && choice.fromFile()) {
      throw new CommandException(
          ExitStatus.USAGE, "A mission from a file pays nothing. Leave out --save, or give an id.");
    }
    Optional<OutputFile> traceFile = Optional.ofNullable(tracePath).map(OutputFile::at);
    Stage stage = Stage.load(choice.content(), invocation.folders(), threads.count());
    try (World world = stage.app(threads.count()).headless().onStart(AirTraffic::park).start()) {
      Id id = choice.resolve(world.resource(Missions.class));
      int before = world.entityCount();
      var attempt = new Attempt(world, id, pilot);
      Run run = attempt.run();
      var trace = new FlightTrace(world, run.aircraft());
      while (attempt.goesOn()) {
        traceFile.ifPresent(_ -> trace.sample());
        attempt.tick();
      }
      traceFile.ifPresent(
          file -> file.write(out -> out.write(trace.csv().getBytes(StandardCharsets.UTF_8))));
      boolean completed = run.status() == Run.Status.COMPLETED;
      Fields fields = describe(run, choice.content().translations());
      if (save) {
        Reward paid = completed ? credit(invocation, run) : new Reward(0, 0, false);
        fields.put("coins_paid", paid.coins()).put("stars_paid", paid.stars());
      }
      Sorties.clear(world);
      int left = world.entityCount() - before;
      return Report.of(fields.put("entities_left_behind", left)).passedIf(completed && left == 0);
    }
  }

  private Fields describe(Run run, Translations english) {
    var measures = new Fields();
    run.plan().measures().forEach(measure -> measures.put(measure.name(), measure.get()));
    String failure = run.underWay() ? "The pilot gave up" : english.text(run.failure());
    return new Fields()
        .put("mission", run.plan().spec().id())
        .put("pilot", pilot)
        .put("completed", run.status() == Run.Status.COMPLETED)
        .put("stars", run.stars())
        .put("seconds", run.seconds())
        .put("steps_done", run.step() + (run.status() == Run.Status.COMPLETED ? 1 : 0))
        .put("failure", failure.isEmpty() ? null : failure)
        .put("measures", measures);
  }

  private static Reward credit(Invocation invocation, Run run) {
    return CurrentProfile.open(
        invocation,
        file -> {
          var profile = new Profile();
          profile.load(file.career());
          Reward paid = Reward.pay(profile, run.plan().spec(), run.stars(), run.seconds());
          file.write(profile.career());
          return paid;
        });
  }
}
