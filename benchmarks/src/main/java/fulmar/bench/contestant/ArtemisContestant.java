package fulmar.bench.contestant;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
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
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Artemis-odb on its quickest paths: int entities, archetypes, component mappers and iterating
 * systems, in a world sized ahead. A change is complete once the world has processed it.
 */
public final class ArtemisContestant implements Contestant {
  /** Creates the contestant. */
  public ArtemisContestant() {}

  /** Walks its entities in a loop of its own, as Artemis's bytecode optimiser would have it. */
  private static final class Move extends BaseEntitySystem {
    Move() {
      super(Aspect.all(Position.class, Velocity.class));
    }

    @Override
    protected void processSystem() {
      var positions = world.getMapper(Position.class);
      var velocities = world.getMapper(Velocity.class);
      int[] ids = getEntityIds().getData();
      for (int i = 0, size = getEntityIds().size(); i < size; i++) {
        Parts.move(positions.get(ids[i]), velocities.get(ids[i]));
      }
    }
  }

  private static final class Count extends BaseEntitySystem {
    Count() {
      super(Aspect.all(Datum.class));
    }

    @Override
    protected void processSystem() {
      var data = world.getMapper(Datum.class);
      int[] ids = getEntityIds().getData();
      for (int i = 0, size = getEntityIds().size(); i < size; i++) {
        data.get(ids[i]).value += 1;
      }
    }
  }

  private static final class Invert extends IteratingSystem {
    Invert() {
      super(Aspect.all(Matrix.class));
    }

    @Override
    protected void process(int entity) {
      Inversion.ofOne(world.getMapper(Matrix.class).get(entity).cells);
    }
  }

  /** A world of entities with a position and a velocity. */
  private static final class Movers {
    final World world;
    final Archetype mover;
    final ComponentMapper<Position> positions;
    final int[] handles;

    Movers(int entities, BaseSystem... systems) {
      world = create(entities, systems);
      mover = new ArchetypeBuilder().add(Position.class).add(Velocity.class).build(world);
      positions = world.getMapper(Position.class);
      handles = new int[entities];
      remake(IntStream.range(0, entities).toArray());
    }

    void delete(int[] which) {
      for (int i : which) {
        world.delete(handles[i]);
      }
      world.process();
    }

    /** Leaves the processing to the caller, so that systems do not run early. */
    void remake(int[] which) {
      for (int i : which) {
        handles[i] = world.create(mover);
        positions.get(handles[i]).x = i;
      }
    }

    long digest() {
      return sum(world, Position.class, Parts::digest);
    }
  }

  @Override
  public Trial insert(int entities) {
    World world = create(entities);
    return Trial.of(
        () -> {
          Archetype body =
              new ArchetypeBuilder()
                  .add(Position.class)
                  .add(Velocity.class)
                  .add(Rotation.class)
                  .add(Transform.class)
                  .build(world);
          var positions = world.getMapper(Position.class);
          for (int i = 0; i < entities; i++) {
            positions.get(world.create(body)).x = i;
          }
          world.process();
        },
        () -> sum(world, Position.class, Parts::digest));
  }

  @Override
  public Trial iterate(int entities) {
    Movers movers = new Movers(entities, new Move());
    return Trial.of(movers.world::process, movers::digest);
  }

  @Override
  public Trial churned(int entities) {
    Move move = new Move();
    Movers movers = new Movers(entities, move);
    move.setEnabled(false);
    movers.world.process();
    movers.delete(Inputs.half(entities));
    movers.remake(Inputs.half(entities));
    move.setEnabled(true);
    return Trial.of(movers.world::process, movers::digest);
  }

  @Override
  public Trial fragmented(int entities) {
    World world = create(entities, new Count());
    List<Archetype> kinds =
        Parts.LETTERS.stream()
            .map(letter -> new ArchetypeBuilder().add(Datum.class).add(letter).build(world))
            .toList();
    var data = world.getMapper(Datum.class);
    for (int i = 0; i < entities; i++) {
      data.get(world.create(kinds.get(i % Inputs.ARCHETYPES))).value = i;
    }
    return Trial.of(
        world::process, () -> sum(world, Datum.class, datum -> Inputs.digest(datum.value)));
  }

  @Override
  public Trial toggle(int entities) {
    Movers movers = new Movers(entities);
    World world = movers.world;
    var data = world.getMapper(Datum.class);
    world.process();
    return Trial.of(
        () -> {
          for (int entity : movers.handles) {
            data.create(entity);
          }
          world.process();
        },
        () -> {
          for (int entity : movers.handles) {
            data.remove(entity);
          }
          world.process();
        },
        () ->
            IntStream.of(movers.handles)
                .filter(data::has)
                .mapToLong(entity -> Inputs.digest(data.get(entity).value))
                .sum());
  }

  @Override
  public Trial recycle(int entities) {
    Movers movers = new Movers(entities);
    int[] half = Inputs.half(entities);
    movers.world.process();
    return Trial.of(
        () -> movers.delete(half),
        () -> {
          movers.remake(half);
          movers.world.process();
        },
        movers::digest);
  }

  /** {@link #toggle} with a pooled component. */
  public Trial togglePooled(int entities) {
    Movers movers = new Movers(entities);
    World world = movers.world;
    var data = world.getMapper(Parts.PooledDatum.class);
    world.process();
    return Trial.of(
        () -> {
          for (int entity : movers.handles) {
            data.create(entity);
          }
          world.process();
        },
        () -> {
          for (int entity : movers.handles) {
            data.remove(entity);
          }
          world.process();
        },
        () ->
            IntStream.of(movers.handles)
                .filter(data::has)
                .mapToLong(entity -> Inputs.digest(data.get(entity).value))
                .sum());
  }

  /** {@link #recycle} with pooled components. */
  public Trial recyclePooled(int entities) {
    World world = create(entities);
    Archetype mover =
        new ArchetypeBuilder()
            .add(Parts.PooledPosition.class)
            .add(Parts.PooledVelocity.class)
            .build(world);
    var positions = world.getMapper(Parts.PooledPosition.class);
    int[] handles = new int[entities];
    Consumer<int[]> make =
        which -> {
          for (int i : which) {
            handles[i] = world.create(mover);
            positions.get(handles[i]).x = i;
          }
          world.process();
        };
    make.accept(IntStream.range(0, entities).toArray());
    int[] half = Inputs.half(entities);
    return Trial.of(
        () -> {
          for (int i : half) {
            world.delete(handles[i]);
          }
          world.process();
        },
        () -> make.accept(half),
        () -> sum(world, Parts.PooledPosition.class, at -> Inputs.digest(at.x, at.y, at.z)));
  }

  @Override
  public Trial lookup(int entities) {
    Movers movers = new Movers(entities);
    movers.world.process();
    var positions = movers.positions;
    int[] shuffled = IntStream.of(Inputs.shuffled(entities)).map(i -> movers.handles[i]).toArray();
    float[] total = {0};
    return Trial.of(
        () -> {
          float sum = 0;
          for (int entity : shuffled) {
            Position position = positions.get(entity);
            sum += position.x + position.y + position.z;
          }
          total[0] = sum;
        },
        () -> Inputs.digest(total));
  }

  @Override
  public Trial heavy(int entities) {
    World world = create(entities, new Invert());
    var matrices = world.getMapper(Matrix.class);
    for (int i = 0; i < entities; i++) {
      matrices.create(world.create()).cells = Inputs.matrix(i);
    }
    return Trial.of(
        world::process, () -> sum(world, Matrix.class, matrix -> Inputs.digest(matrix.cells)));
  }

  private static World create(int expectedEntities, BaseSystem... systems) {
    WorldConfiguration configuration =
        new WorldConfiguration().expectedEntityCount(expectedEntities);
    Stream.of(systems).forEach(configuration::setSystem);
    return new World(configuration);
  }

  /** Reads the subscription to all entities, which every world has, so that no upkeep is added. */
  private static <T extends Component> long sum(
      World world, Class<T> type, ToLongFunction<T> digest) {
    IntBag ids = world.getAspectSubscriptionManager().get(Aspect.all()).getEntities();
    var mapper = world.getMapper(type);
    return IntStream.range(0, ids.size())
        .mapToLong(i -> digest.applyAsLong(mapper.get(ids.get(i))))
        .sum();
  }
}
