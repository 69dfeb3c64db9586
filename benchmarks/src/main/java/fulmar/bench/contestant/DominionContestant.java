package fulmar.bench.contestant;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.engine.EntityRepository;
import dev.dominion.ecs.engine.system.Config;
import dev.dominion.ecs.engine.system.Logging;
import fulmar.bench.contestant.Parts.Datum;
import fulmar.bench.contestant.Parts.Matrix;
import fulmar.bench.contestant.Parts.Position;
import fulmar.bench.contestant.Parts.Rotation;
import fulmar.bench.contestant.Parts.Transform;
import fulmar.bench.contestant.Parts.Velocity;
import fulmar.bench.workload.Contestant;
import fulmar.bench.workload.Inputs;
import fulmar.bench.workload.Inversion;
import fulmar.bench.workload.Trial;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Dominion used directly, on its quickest paths: prepared compositions to make and change entities,
 * and {@code findCompositionsWith}, which skips the entity, to iterate.
 */
final class DominionContestant implements Contestant {
  /** A Dominion of entities with a position and a velocity. */
  private static final class Movers {
    final Dominion dominion = create();
    final Composition.Of2<Position, Velocity> mover =
        dominion.composition().of(Position.class, Velocity.class);
    final Entity[] handles;

    Movers(int entities) {
      handles = IntStream.range(0, entities).mapToObj(this::make).toArray(Entity[]::new);
    }

    Entity make(int i) {
      return dominion.createPreparedEntity(mover.withValue(Parts.position(i), new Velocity()));
    }

    void delete(int[] which) {
      for (int i : which) {
        dominion.deleteEntity(handles[i]);
      }
    }

    void remake(int[] which) {
      for (int i : which) {
        handles[i] = make(i);
      }
    }

    Trial moving() {
      var results = dominion.findCompositionsWith(Position.class, Velocity.class);
      return Trial.of(
          () -> {
            for (var result : results) {
              Parts.move(result.comp1(), result.comp2());
            }
          },
          this::digest,
          dominion::close);
    }

    /** By handle, since a query stops short at a chunk that deletion has emptied. */
    long digest() {
      return Stream.of(handles)
          .filter(entity -> !entity.isDeleted())
          .mapToLong(entity -> Parts.digest(entity.get(Position.class)))
          .sum();
    }
  }

  @Override
  public Trial insert(int entities) {
    Dominion dominion = create();
    return Trial.of(
        () -> {
          var body =
              dominion
                  .composition()
                  .of(Position.class, Velocity.class, Rotation.class, Transform.class);
          for (int i = 0; i < entities; i++) {
            dominion.createPreparedEntity(
                body.withValue(Parts.position(i), new Velocity(), new Rotation(), new Transform()));
          }
        },
        () -> dominion.findCompositionsWith(Position.class).stream().mapToLong(Parts::digest).sum(),
        dominion::close);
  }

  @Override
  public Trial iterate(int entities) {
    return new Movers(entities).moving();
  }

  @Override
  public Trial churned(int entities) {
    Movers movers = new Movers(entities);
    movers.delete(Inputs.half(entities));
    movers.remake(Inputs.half(entities));
    return movers.moving();
  }

  @Override
  public Trial fragmented(int entities) {
    Dominion dominion = create();
    for (int i = 0; i < entities; i++) {
      dominion.createEntity(Parts.datum(i), Parts.letter(i));
    }
    var data = dominion.findCompositionsWith(Datum.class);
    return Trial.of(
        () -> {
          for (Datum datum : data) {
            datum.value += 1;
          }
        },
        () -> data.stream().mapToLong(datum -> Inputs.digest(datum.value)).sum(),
        dominion::close);
  }

  @Override
  public Trial toggle(int entities) {
    Movers movers = new Movers(entities);
    Dominion dominion = movers.dominion;
    var adding = dominion.composition().byAdding1AndRemoving(Datum.class);
    var removing = dominion.composition().byRemoving(Datum.class);
    return Trial.of(
        () -> {
          for (Entity entity : movers.handles) {
            dominion.modifyEntity(adding.withValue(entity, new Datum()));
          }
        },
        () -> {
          for (Entity entity : movers.handles) {
            dominion.modifyEntity(removing.withValue(entity));
          }
        },
        () ->
            Stream.of(movers.handles)
                .filter(entity -> entity.has(Datum.class))
                .mapToLong(entity -> Inputs.digest(entity.get(Datum.class).value))
                .sum(),
        dominion::close);
  }

  @Override
  public Trial recycle(int entities) {
    Movers movers = new Movers(entities);
    int[] half = Inputs.half(entities);
    return Trial.of(
        () -> movers.delete(half),
        () -> movers.remake(half),
        movers::digest,
        movers.dominion::close);
  }

  @Override
  public Trial lookup(int entities) {
    Movers movers = new Movers(entities);
    Entity[] shuffled =
        IntStream.of(Inputs.shuffled(entities))
            .mapToObj(i -> movers.handles[i])
            .toArray(Entity[]::new);
    float[] total = {0};
    return Trial.of(
        () -> {
          float sum = 0;
          for (Entity entity : shuffled) {
            Position position = entity.get(Position.class);
            sum += position.x + position.y + position.z;
          }
          total[0] = sum;
        },
        () -> Inputs.digest(total),
        movers.dominion::close);
  }

  @Override
  public Trial heavy(int entities) {
    Dominion dominion = create();
    for (int i = 0; i < entities; i++) {
      dominion.createEntity(Parts.matrix(i));
    }
    var matrices = dominion.findCompositionsWith(Matrix.class);
    return Trial.of(
        () -> {
          for (Matrix matrix : matrices) {
            Inversion.ofOne(matrix.cells);
          }
        },
        () -> matrices.stream().mapToLong(matrix -> Inputs.digest(matrix.cells)).sum(),
        dominion::close);
  }

  /**
   * What {@code Dominion.create()} makes. That call works only 1,023 times, and {@code insert}
   * needs more.
   */
  static Dominion create() {
    Config.DominionSize size = Config.DominionSize.MEDIUM;
    return new EntityRepository(
        "bench",
        size.classIndexBit(),
        size.chunkBit(),
        Config.DEFAULT_SYSTEM_TIMEOUT_SECONDS,
        new Logging.Context("bench", 0));
  }
}
