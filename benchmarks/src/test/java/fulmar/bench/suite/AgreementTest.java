package fulmar.bench.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.bench.contestant.Dispatcher;
import fulmar.bench.contestant.Engine;
import fulmar.bench.workload.ColumnKernel;
import fulmar.bench.workload.Inputs;
import fulmar.bench.workload.Inversion;
import fulmar.bench.workload.Trial;
import fulmar.bench.workload.VectorInversion;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A benchmark means nothing unless every contestant does the same work. */
class AgreementTest {
  /** Not a multiple of any vector's length, and more than one of Dominion's chunks. */
  private static final int ENTITIES = 5003;

  private static List<Long> digests(Workload workload, Trial trial) {
    try (trial) {
      return Stream.generate(trial::runAndDigest)
          .limit(workload == Workload.INSERT ? 1 : 3)
          .toList();
    }
  }

  private static List<Long> digests(Workload workload, Engine engine, int entities) {
    return digests(workload, workload.trial(engine.contestant(), entities));
  }

  @ParameterizedTest
  @EnumSource
  void everyEngineComputesTheSameResultToTheBit(Workload workload) {
    List<Long> expected = digests(workload, Engine.FLAT, ENTITIES);
    assertNotEquals(
        expected, digests(workload, Engine.FLAT, ENTITIES - 1), "the digest sees each entity");
    for (Engine engine : Engine.values()) {
      assertEquals(expected, digests(workload, engine, ENTITIES), engine.name());
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyVariantComputesItToo(Variant variant) {
    assertEquals(
        digests(variant.workload(), Engine.FLAT, ENTITIES),
        digests(variant.workload(), variant.trial(ENTITIES)));
  }

  @Test
  void bothColumnKernelsReallyInvert() {
    for (ColumnKernel kernel :
        List.<ColumnKernel>of(Inversion::repeatOnColumns, VectorInversion::repeatOnColumns)) {
      float[][] columns = new float[16][37];
      for (int i = 0; i < 37; i++) {
        for (int k = 0; k < 16; k++) {
          columns[k][i] = Inputs.matrix(i)[k];
        }
      }
      kernel.invertRepeatedly(columns, 37, 1);
      for (int i = 0; i < 37; i++) {
        float[] expected = new Matrix4f().set(Inputs.matrix(i)).invert().get(new float[16]);
        for (int k = 0; k < 16; k++) {
          assertEquals(expected[k], columns[k][i], 1e-5);
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void everySchedulerRunsEachSystemOnceATick(Dispatcher dispatcher) {
    assertEquals(List.of(20L, 40L, 60L), digests(Workload.ITERATE, dispatcher.trial(30)));
  }

  @Test
  void theRefereeRefusesAWrongResultAndAnEndlessRun() {
    var wrong =
        assertThrows(
            IllegalStateException.class,
            () ->
                Referee.admit(
                    Workload.ITERATE, 10, () -> Engine.FULMAR.contestant().iterate(9), 60));
    assertTrue(wrong.getMessage().contains("differs"));
    var never = new java.util.concurrent.Semaphore(0);
    assertThrows(
        TimeoutException.class,
        () ->
            Referee.admit(
                Workload.ITERATE,
                10,
                () -> Trial.of(never::acquireUninterruptibly, () -> 0, () -> {}),
                1));
    never.release();
  }
}
