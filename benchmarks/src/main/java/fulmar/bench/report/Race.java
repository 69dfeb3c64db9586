package fulmar.bench.report;

import fulmar.bench.contestant.Dispatcher;
import fulmar.bench.contestant.Engine;
import fulmar.bench.suite.Scheduling;
import fulmar.bench.suite.Variant;
import fulmar.bench.suite.Variants;
import fulmar.bench.suite.Workload;
import fulmar.bench.suite.Workloads;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One workload at one size, and all who run it.
 *
 * @param size entities, or microseconds of work for the scheduler
 * @param flat flat arrays, where the workload has them
 * @param variants other ways of doing it
 */
record Race(
    String workload,
    int size,
    Cell fulmar,
    List<Cell> peers,
    Optional<Cell> flat,
    List<Cell> variants) {
  static final String SCHEDULER = "scheduler";

  /** With a pause before each tick, as in a game, so that workers must be woken. */
  static final String PACED = "scheduler-paced";

  static Race of(Workload workload, int entities) {
    Class<?> suite =
        Stream.of(Workloads.class.getClasses())
            .filter(type -> type.getSimpleName().equalsIgnoreCase(workload.name()))
            .findFirst()
            .orElseThrow();
    int operations = workload.entitiesPerRun(entities);
    Function<Engine, Cell> cell =
        engine ->
            new Cell(engine, suite, Map.of("engine", engine, "entities", entities), operations);
    return new Race(
        Cell.nameOf(workload),
        entities,
        cell.apply(Engine.FULMAR),
        Stream.of(Engine.values()).filter(Engine::isPeer).map(cell).toList(),
        Optional.of(cell.apply(Engine.FLAT)),
        Stream.of(Variant.values())
            .filter(variant -> variant.workload() == workload)
            .filter(variant -> variant.hasBothSizes() || entities == workload.sizes().getFirst())
            .map(
                variant ->
                    new Cell(
                        variant,
                        Variants.class,
                        Map.of("variant", variant, "entities", entities),
                        operations))
            .toList());
  }

  static Race ofSchedulers(int workMicroseconds, boolean paced) {
    Function<Dispatcher, Cell> cell =
        dispatcher ->
            new Cell(
                dispatcher,
                paced ? Scheduling.Paced.class : Scheduling.BackToBack.class,
                Map.of("dispatcher", dispatcher, "workMicroseconds", workMicroseconds),
                1);
    return new Race(
        paced ? PACED : SCHEDULER,
        workMicroseconds,
        cell.apply(Dispatcher.FULMAR),
        List.of(cell.apply(Dispatcher.DOMINION_SERIAL), cell.apply(Dispatcher.DOMINION_PARALLEL)),
        Optional.empty(),
        List.of());
  }

  boolean isOfSchedulers() {
    return workload.startsWith(SCHEDULER);
  }

  /** Fulmar, its peers and flat arrays. */
  List<Cell> engines() {
    return Stream.of(Stream.of(fulmar), peers.stream(), flat.stream())
        .flatMap(Function.identity())
        .toList();
  }

  /** In the order of measuring: those that Fulmar is closest to come next to it. */
  List<Cell> cells() {
    return Stream.of(flat.stream(), Stream.of(fulmar), variants.stream(), peers.stream())
        .flatMap(Function.identity())
        .toList();
  }

  /** How many times as fast as the fastest peer Fulmar is. */
  double overFastestPeer() {
    return fastestPeerNanos() / fulmar.nanos();
  }

  double fastestPeerNanos() {
    return Stream.concat(peers.stream(), variants.stream().filter(cell -> cell.isPeerVariant))
        .filter(Cell::isMeasured)
        .mapToDouble(Cell::nanos)
        .min()
        .orElse(Double.NaN);
  }

  /** Fulmar's time, as a multiple of flat arrays'. */
  double ofFlat() {
    return fulmar.nanos() / flat.map(Cell::nanos).orElse(Double.NaN);
  }
}
