package fulmar.systems.jobs;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Id;
import fulmar.assets.mission.MissionSpec;
import fulmar.ecs.World;
import fulmar.systems.economy.internal.Ledger;
import fulmar.systems.mission.Missions;
import fulmar.systems.progress.Profile;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The resource that says what the boards offer. {@link Missions} knows each job by its id. */
public final class Jobs {
  private final Content content;
  private @Nullable Broker broker;

  /** The job in play is asked for again and again, and planning it takes a frame or more. */
  private volatile Optional<MissionSpec> latest = Optional.empty();

  Jobs(Content content) {
    this.content = content;
  }

  /** Returns the ids on a field's board, for the aircraft that a profile owns. It plans each. */
  public List<Id> offered(Profile profile, Airport field) {
    Board board = board(profile, field);
    return IntStream.range(0, Ledger.PINS)
        .mapToObj(board::job)
        .flatMap(Optional::stream)
        .map(Job::id)
        .toList();
  }

  void attach(World world) {
    broker = new Broker(world);
  }

  Board board(Profile profile, Airport field) {
    return new Board(broker(), content, profile, field);
  }

  Optional<MissionSpec> find(Id id) {
    if (!id.mod().equals(Broker.MOD)) {
      return Optional.empty();
    }
    Optional<MissionSpec> found = latest.filter(spec -> spec.id().equals(id));
    if (found.isEmpty()) {
      found =
          broker()
              .find(id)
              .map(job -> MissionSpec.read(id, job, content.aircraft(), content.world()));
      latest = found;
    }
    return found;
  }

  private Broker broker() {
    return Objects.requireNonNull(broker, "Jobs are made up only once the world has started.");
  }
}
