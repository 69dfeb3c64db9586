package fulmar.bench.contestant;

import fulmar.bench.workload.ColumnKernel;
import fulmar.bench.workload.Contestant;
import fulmar.bench.workload.Inputs;
import fulmar.bench.workload.Trial;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.Field;
import fulmar.ecs.FloatField;
import fulmar.ecs.Phase;
import fulmar.ecs.Prefab;
import fulmar.ecs.Query;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.World;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Fulmar, through its public API alone. Systems run in whole ticks, on one thread unless said. */
public final class FulmarContestant implements Contestant {
  private static final int PREFETCHED = 512;

  private static final Vec3Field POSITION = Component.named("position").vec3Field("value");
  private static final Vec3Field VELOCITY = Component.named("velocity").vec3Field("value", 1, 2, 3);
  private static final Vec3Field ROTATION = Component.named("rotation").vec3Field("value");
  private static final FloatField DATUM = Component.named("datum").floatField("value", 1);
  private static final FloatField SPARSE_DATUM =
      Component.named("sparse-datum").sparse().floatField("value", 1);
  private static final List<FloatField> MATRIX = matrix(Component.named("transform"));
  private static final List<FloatField> HEAVY_MATRIX =
      matrix(Component.named("heavy").chunkRows(ColumnKernel.BLOCK_ROWS));
  private static final Prefab MOVER = Prefab.named("mover").with(of(POSITION), of(VELOCITY));
  private static final Prefab BODY = MOVER.with(of(ROTATION), of(MATRIX.getFirst()));

  /** Creates the contestant. */
  public FulmarContestant() {}

  @Override
  public Trial insert(int entities) {
    World world = new App().threads(1).start();
    return Trial.of(() -> spawn(world, BODY, entities), () -> positions(world), world::close);
  }

  /** {@link #insert} with a call for each entity, in place of a bulk spawn. */
  public Trial insertSingly(int entities) {
    World world = new App().threads(1).start();
    return Trial.of(
        () -> {
          for (int i = 0; i < entities; i++) {
            world.set(world.spawn(BODY), POSITION, i, 0, 0);
          }
        },
        () -> positions(world),
        world::close);
  }

  @Override
  public Trial iterate(int entities) {
    World world = start(FulmarContestant::move);
    spawn(world, MOVER, entities);
    return Trial.of(world::tick, () -> positions(world), world::close);
  }

  /**
   * {@link #iterate}, selecting by a sparse component that all have, and so on copies of the rows.
   */
  public Trial iterateBySparse(int entities) {
    World world =
        start(
            access -> {
              access.with(of(SPARSE_DATUM));
              return move(access);
            });
    spawn(world, MOVER.with(of(SPARSE_DATUM)), entities);
    return Trial.of(world::tick, () -> positions(world), world::close);
  }

  @Override
  public Trial churned(int entities) {
    World world = start(FulmarContestant::move);
    long[] handles = spawn(world, MOVER, entities);
    int[] half = Inputs.half(entities);
    despawn(world, handles, half);
    respawn(world, handles, half);
    return Trial.of(world::tick, () -> positions(world), world::close);
  }

  @Override
  public Trial fragmented(int entities) {
    World world =
        start(
            access -> {
              var datum = access.writes(DATUM);
              return rows -> {
                for (int i = 0; i < rows.count(); i++) {
                  datum.set(i, datum.get(i) + 1);
                }
              };
            });
    List<Prefab> kinds =
        IntStream.range(0, Inputs.ARCHETYPES)
            .mapToObj(k -> Prefab.named("kind").with(of(DATUM), Component.named("letter" + k)))
            .toList();
    for (int i = 0; i < entities; i++) {
      world.set(world.spawn(kinds.get(i % Inputs.ARCHETYPES)), DATUM, i);
    }
    return Trial.of(world::tick, () -> digest(world, List.of(DATUM)), world::close);
  }

  @Override
  public Trial toggle(int entities) {
    return toggle(entities, SPARSE_DATUM);
  }

  private static Trial toggle(int entities, FloatField datum) {
    World world = new App().threads(1).start();
    long[] handles = spawn(world, MOVER, entities);
    Component component = of(datum);
    return Trial.of(
        () -> {
          for (long handle : handles) {
            world.add(handle, component);
          }
        },
        () -> {
          for (long handle : handles) {
            world.remove(handle, component);
          }
        },
        () -> digest(world, List.of(datum)),
        world::close);
  }

  /** {@link #toggle} with table storage, in place of a sparse set. */
  public Trial toggleInTables(int entities) {
    return toggle(entities, DATUM);
  }

  /**
   * {@link #toggle} as a system does it: through commands, adding on one tick and removing on the
   * next.
   */
  public Trial toggleByCommands(int entities) {
    Component component = of(SPARSE_DATUM);
    World world =
        start(
            access -> {
              access.with(of(POSITION));
              var commands = access.commands();
              return rows -> {
                for (int i = 0; i < rows.count(); i++) {
                  if (rows.tick() % 2 == 0) {
                    commands.add(rows.entity(i), component);
                  } else {
                    commands.remove(rows.entity(i), component);
                  }
                }
              };
            });
    spawn(world, MOVER, entities);
    return Trial.of(
        world::tick, world::tick, () -> digest(world, List.of(SPARSE_DATUM)), world::close);
  }

  /** {@link #toggle} with an object component, which Dominion stores. */
  public Trial toggleAnObject(int entities) {
    World world = new App().threads(1).start();
    long[] handles = spawn(world, MOVER, entities);
    return Trial.of(
        () -> {
          for (long handle : handles) {
            world.put(handle, new Parts.Datum());
          }
        },
        () -> {
          for (long handle : handles) {
            world.remove(handle, Parts.Datum.class);
          }
        },
        () ->
            world.objects(Parts.Datum.class).values().stream()
                .mapToLong(datum -> Inputs.digest(datum.value))
                .sum(),
        world::close);
  }

  @Override
  public Trial recycle(int entities) {
    World world = new App().threads(1).start();
    long[] handles = spawn(world, MOVER, entities);
    int[] half = Inputs.half(entities);
    return Trial.of(
        () -> despawn(world, handles, half),
        () -> respawn(world, handles, half),
        () -> positions(world),
        world::close);
  }

  @Override
  public Trial lookup(int entities) {
    return lookup(entities, true);
  }

  /** {@link #lookup(int)}, with or without asking ahead for each few hundred. */
  public Trial lookup(int entities, boolean prefetches) {
    long[] shuffled = new long[entities];
    float[] total = {0};
    World world =
        start(
            access -> {
              var position = access.lookup(POSITION);

              return _ -> {
                float sum = 0;
                for (int from = 0; from < entities; from += PREFETCHED) {
                  int to = Math.min(entities, from + PREFETCHED);
                  if (prefetches) {
                    position.prefetch(shuffled, from, to);
                  }
                  sum = addUp(position, shuffled, from, to, sum);
                }
                total[0] = sum;
              };
            });
    long[] handles = spawn(world, MOVER, entities);
    int[] order = Inputs.shuffled(entities);
    Arrays.setAll(shuffled, i -> handles[order[i]]);
    return Trial.of(world::tick, () -> Inputs.digest(total), world::close);
  }

  @Override
  public Trial heavy(int entities) {
    return heavy(entities, 1, ColumnKernel.fastest());
  }

  /** {@link #heavy(int)} on so many threads, with this kernel. */
  public Trial heavy(int entities, int threads, ColumnKernel kernel) {
    App app = new App().threads(threads);
    app.system(
            "invert",
            Phase.SIMULATE,
            access -> {
              var cells =
                  HEAVY_MATRIX.stream().map(access::writes).toArray(FloatField.Writer[]::new);
              float[][] columns = new float[cells.length][];
              return rows -> {
                for (int k = 0; k < cells.length; k++) {
                  columns[k] = cells[k].array();
                }
                kernel.invertRepeatedly(columns, rows.count(), Inputs.INVERSIONS);
              };
            })
        .parallel();
    World world = app.start();
    long[] handles = world.spawn(Prefab.named("heavy").with(of(HEAVY_MATRIX.getFirst())), entities);
    for (int i = 0; i < entities; i++) {
      float[] matrix = Inputs.matrix(i);
      for (int k = 0; k < matrix.length; k++) {
        world.set(handles[i], HEAVY_MATRIX.get(k), matrix[k]);
      }
    }
    return Trial.of(world::tick, () -> digest(world, HEAVY_MATRIX), world::close);
  }

  private static float addUp(
      Vec3Field.Lookup position, long[] handles, int from, int to, float start) {
    var found = new Vector3f();
    float sum = start;
    for (int i = from; i < to; i++) {
      position.get(handles[i], found);
      sum += found.x + found.y + found.z;
    }
    return sum;
  }

  private static Body move(Access access) {
    var position = access.writes(POSITION);
    var velocity = access.reads(VELOCITY);
    return rows -> {
      float dt = rows.dt();
      for (int i = 0, end = 3 * rows.count(); i < end; i++) {
        position.setElement(i, position.element(i) + velocity.element(i) * dt);
      }
    };
  }

  private static World start(Function<Access, Body> system) {
    App app = new App().threads(1);
    app.system("workload", Phase.SIMULATE, system);
    return app.start();
  }

  private static long[] spawn(World world, Prefab prefab, int entities) {
    int[] next = {0};
    return world.spawn(
        prefab,
        entities,
        selection -> {
          var position = selection.writes(POSITION);
          return rows -> {
            int first = next[0];
            for (int i = 0; i < rows.count(); i++) {
              position.set(i, first + i, 0, 0);
            }
            next[0] += rows.count();
          };
        });
  }

  private static void despawn(World world, long[] handles, int[] which) {
    for (int i : which) {
      world.despawn(handles[i]);
    }
  }

  private static void respawn(World world, long[] handles, int[] which) {
    for (int i : which) {
      handles[i] = world.spawn(MOVER);
      world.set(handles[i], POSITION, i, 0, 0);
    }
  }

  private static long positions(World world) {
    Query query = world.query();
    var position = query.reads(POSITION);
    return sum(query, i -> Inputs.digest(position.x(i), position.y(i), position.z(i)));
  }

  private static long digest(World world, List<FloatField> fields) {
    Query query = world.query();
    var readers = fields.stream().map(query::reads).toList();
    return sum(
        query,
        i -> {
          float[] values = new float[readers.size()];
          for (int k = 0; k < values.length; k++) {
            values[k] = readers.get(k).get(i);
          }
          return Inputs.digest(values);
        });
  }

  private static long sum(Query query, IntToLongFunction ofRow) {
    long[] sum = {0};
    query.forEach(rows -> sum[0] += IntStream.range(0, rows.count()).mapToLong(ofRow).sum());
    return sum[0];
  }

  private static List<FloatField> matrix(Component component) {
    return IntStream.range(0, 16)
        .mapToObj(k -> component.floatField("m" + k, k % 5 == 0 ? 1 : 0))
        .toList();
  }

  private static Component of(Field field) {
    return (Component) field.schema();
  }
}
