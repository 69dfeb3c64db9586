package fulmar.bench.contestant;

import fulmar.bench.workload.ColumnKernel;
import fulmar.bench.workload.Contestant;
import fulmar.bench.workload.Inputs;
import fulmar.bench.workload.Trial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Plain arrays with no handles, checks or archetypes: the floor, and the reference for results. */
final class FlatContestant implements Contestant {

  /** Positions and velocities as x, y, z triples. A deleted entity's slot is only marked. */
  private static final class Movers {
    final float[] positions;
    final float[] velocities;
    final boolean[] deleted;

    Movers(int entities) {
      positions = new float[3 * entities];
      velocities = new float[3 * entities];
      deleted = new boolean[entities];
      for (int i = 0; i < entities; i++) {
        make(i);
      }
    }

    void make(int i) {
      deleted[i] = false;
      positions[3 * i] = i;
      positions[3 * i + 1] = 0;
      positions[3 * i + 2] = 0;
      velocities[3 * i] = 1;
      velocities[3 * i + 1] = 2;
      velocities[3 * i + 2] = 3;
    }

    void move() {
      float[] position = positions;
      float[] velocity = velocities;
      for (int i = 0; i < position.length; i++) {
        position[i] += velocity[i] * Inputs.DT;
      }
    }

    long digest() {
      return IntStream.range(0, deleted.length)
          .filter(i -> !deleted[i])
          .mapToLong(i -> Inputs.digest(Arrays.copyOfRange(positions, 3 * i, 3 * i + 3)))
          .sum();
    }
  }

  @Override
  public Trial insert(int entities) {
    List<Object> made = new ArrayList<>();
    return Trial.of(
        () -> {
          float[] matrices = new float[16 * entities];
          for (int i = 0; i < matrices.length; i += 16) {
            matrices[i] = 1;
            matrices[i + 5] = 1;
            matrices[i + 10] = 1;
            matrices[i + 15] = 1;
          }
          Collections.addAll(made, new Movers(entities), new float[3 * entities], matrices);
        },
        () -> ((Movers) made.getFirst()).digest());
  }

  @Override
  public Trial iterate(int entities) {
    Movers movers = new Movers(entities);
    return Trial.of(movers::move, movers::digest);
  }

  /** An entity made again takes its old slot, so churn leaves no trace. */
  @Override
  public Trial churned(int entities) {
    return iterate(entities);
  }

  @Override
  public Trial fragmented(int entities) {
    float[] data = new float[entities];
    for (int i = 0; i < entities; i++) {
      data[i] = i;
    }
    return Trial.of(
        () -> {
          for (int i = 0; i < data.length; i++) {
            data[i] += 1;
          }
        },
        () -> IntStream.range(0, entities).mapToLong(i -> Inputs.digest(data[i])).sum());
  }

  @Override
  public Trial toggle(int entities) {
    float[] data = new float[entities];
    boolean[] present = new boolean[entities];
    return Trial.of(
        () -> {
          Arrays.fill(present, true);
          Arrays.fill(data, 1);
        },
        () -> Arrays.fill(present, false),
        () ->
            IntStream.range(0, entities)
                .filter(i -> present[i])
                .mapToLong(i -> Inputs.digest(data[i]))
                .sum());
  }

  @Override
  public Trial recycle(int entities) {
    Movers movers = new Movers(entities);
    int[] half = Inputs.half(entities);
    return Trial.of(
        () -> {
          for (int i : half) {
            movers.deleted[i] = true;
          }
        },
        () -> {
          for (int i : half) {
            movers.make(i);
          }
        },
        movers::digest);
  }

  @Override
  public Trial lookup(int entities) {
    float[] positions = new Movers(entities).positions;
    int[] order = Inputs.shuffled(entities);
    float[] total = {0};
    return Trial.of(
        () -> {
          float sum = 0;
          for (int i : order) {
            sum += positions[3 * i] + positions[3 * i + 1] + positions[3 * i + 2];
          }
          total[0] = sum;
        },
        () -> Inputs.digest(total));
  }

  @Override
  public Trial heavy(int entities) {
    float[][] columns = new float[16][entities];
    for (int i = 0; i < entities; i++) {
      float[] matrix = Inputs.matrix(i);
      for (int k = 0; k < matrix.length; k++) {
        columns[k][i] = matrix[k];
      }
    }
    ColumnKernel kernel = ColumnKernel.fastest();
    return Trial.of(
        () -> kernel.invertRepeatedly(columns, entities, Inputs.INVERSIONS),
        () ->
            IntStream.range(0, entities)
                .mapToLong(
                    i -> {
                      float[] matrix = new float[columns.length];
                      for (int k = 0; k < matrix.length; k++) {
                        matrix[k] = columns[k][i];
                      }
                      return Inputs.digest(matrix);
                    })
                .sum());
  }
}
