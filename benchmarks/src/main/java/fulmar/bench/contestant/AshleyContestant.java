package fulmar.bench.contestant;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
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
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Ashley as its guide has it: iterating systems over families, and component mappers. */
final class AshleyContestant implements Contestant {
  private static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
  private static final ComponentMapper<Velocity> VELOCITIES =
      ComponentMapper.getFor(Velocity.class);
  private static final ComponentMapper<Datum> DATA = ComponentMapper.getFor(Datum.class);
  private static final ComponentMapper<Matrix> MATRICES = ComponentMapper.getFor(Matrix.class);

  /** An engine of entities with a position and a velocity. */
  private static final class Movers {
    final Engine engine = new Engine();
    final Entity[] handles;

    Movers(int entities) {
      handles = new Entity[entities];
      remake(IntStream.range(0, entities).toArray());
    }

    void delete(int[] which) {
      for (int i : which) {
        engine.removeEntity(handles[i]);
      }
    }

    void remake(int[] which) {
      for (int i : which) {
        handles[i] = new Entity().add(Parts.position(i)).add(new Velocity());
        engine.addEntity(handles[i]);
      }
    }

    Trial moving() {
      engine.addSystem(
          new IteratingSystem(Family.all(Position.class, Velocity.class).get()) {
            @Override
            protected void processEntity(Entity entity, float dt) {
              Parts.move(POSITIONS.get(entity), VELOCITIES.get(entity));
            }
          });
      return Trial.of(() -> engine.update(Inputs.DT), this::digest);
    }

    long digest() {
      return sum(engine, POSITIONS, Parts::digest);
    }
  }

  @Override
  public Trial insert(int entities) {
    Engine engine = new Engine();
    return Trial.of(
        () -> {
          for (int i = 0; i < entities; i++) {
            engine.addEntity(
                new Entity()
                    .add(Parts.position(i))
                    .add(new Velocity())
                    .add(new Rotation())
                    .add(new Transform()));
          }
        },
        () -> sum(engine, POSITIONS, Parts::digest));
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
    Engine engine = new Engine();
    for (int i = 0; i < entities; i++) {
      engine.addEntity(new Entity().add(Parts.datum(i)).add(Parts.letter(i)));
    }
    engine.addSystem(
        new IteratingSystem(Family.all(Datum.class).get()) {
          @Override
          protected void processEntity(Entity entity, float dt) {
            DATA.get(entity).value += 1;
          }
        });
    return Trial.of(
        () -> engine.update(Inputs.DT),
        () -> sum(engine, DATA, datum -> Inputs.digest(datum.value)));
  }

  @Override
  public Trial toggle(int entities) {
    Movers movers = new Movers(entities);
    return Trial.of(
        () -> {
          for (Entity entity : movers.handles) {
            entity.add(new Datum());
          }
        },
        () -> {
          for (Entity entity : movers.handles) {
            entity.remove(Datum.class);
          }
        },
        () -> sum(movers.engine, DATA, datum -> Inputs.digest(datum.value)));
  }

  @Override
  public Trial recycle(int entities) {
    Movers movers = new Movers(entities);
    int[] half = Inputs.half(entities);
    return Trial.of(() -> movers.delete(half), () -> movers.remake(half), movers::digest);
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
            Position position = POSITIONS.get(entity);
            sum += position.x + position.y + position.z;
          }
          total[0] = sum;
        },
        () -> Inputs.digest(total));
  }

  @Override
  public Trial heavy(int entities) {
    Engine engine = new Engine();
    for (int i = 0; i < entities; i++) {
      engine.addEntity(new Entity().add(Parts.matrix(i)));
    }
    engine.addSystem(
        new IteratingSystem(Family.all(Matrix.class).get()) {
          @Override
          protected void processEntity(Entity entity, float dt) {
            Inversion.ofOne(MATRICES.get(entity).cells);
          }
        });
    return Trial.of(
        () -> engine.update(Inputs.DT),
        () -> sum(engine, MATRICES, matrix -> Inputs.digest(matrix.cells)));
  }

  private static <T extends Component> long sum(
      Engine engine, ComponentMapper<T> mapper, ToLongFunction<T> digest) {
    long sum = 0;
    for (Entity entity : engine.getEntities()) {
      sum += mapper.has(entity) ? digest.applyAsLong(mapper.get(entity)) : 0;
    }
    return sum;
  }
}
