package fulmar.render.internal.device;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.render.host.Gpu;
import fulmar.render.host.MissingRequirementException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class GpuChoiceTest {
  private static Gpu gpu(int index, String name, Gpu.Kind kind, long gigabytes, String... lacks) {
    return new Gpu(index, name, kind, "1.3.0", "driver", gigabytes << 30, List.of(lacks));
  }

  private static final Gpu SOFTWARE = gpu(0, "llvmpipe (LLVM 15)", Gpu.Kind.SOFTWARE, 64);
  private static final Gpu INTEGRATED = gpu(1, "INTEL Iris 650", Gpu.Kind.INTEGRATED, 32);
  private static final Gpu DISCRETE = gpu(2, "GeForce RTX 4070", Gpu.Kind.DISCRETE, 12);
  private static final Gpu OLD = gpu(3, "Radeon HD 7770", Gpu.Kind.DISCRETE, 16, "Vulkan 1.3");
  private static final List<Gpu> ALL = List.of(SOFTWARE, INTEGRATED, DISCRETE, OLD);

  private static List<List<Gpu>> orders(List<Gpu> gpus) {
    List<List<Gpu>> orders = new ArrayList<>();
    for (Gpu first : gpus) {
      for (List<Gpu> rest : orders(gpus.stream().filter(gpu -> !gpu.equals(first)).toList())) {
        rest.addFirst(first);
        orders.add(rest);
      }
    }
    return gpus.isEmpty() ? List.of(new ArrayList<>()) : orders;
  }

  @Test
  void discreteBeatsIntegratedBeatsSoftwareInEveryOrder() {
    assertEquals(24, orders(ALL).size());
    orders(ALL).forEach(order -> assertEquals(DISCRETE, GpuChoice.choose(order, null)));
    orders(List.of(SOFTWARE, INTEGRATED, OLD))
        .forEach(order -> assertEquals(INTEGRATED, GpuChoice.choose(order, "")));
    orders(List.of(SOFTWARE, OLD))
        .forEach(order -> assertEquals(SOFTWARE, GpuChoice.choose(order, null)));
  }

  @Test
  void anIndexOrAPartOfANameOverridesTheChoice() {
    assertEquals(SOFTWARE, GpuChoice.choose(ALL, "0"));
    assertEquals(INTEGRATED, GpuChoice.choose(ALL, " intel "));
    assertEquals(INTEGRATED, GpuChoice.choose(ALL, "650"));
  }

  @Test
  void everyRefusalSaysWhy() {
    assertRefused(List.of(), null, "No Vulkan device");
    assertRefused(List.of(OLD), null, "Radeon HD 7770 lacks Vulkan 1.3.");
    assertRefused(ALL, "radeon", "lacks Vulkan 1.3");
    assertRefused(ALL, "7", "2 (GeForce RTX 4070)");
  }

  private static void assertRefused(List<Gpu> gpus, String wish, String reason) {
    var e = assertThrows(MissingRequirementException.class, () -> GpuChoice.choose(gpus, wish));
    assertTrue(e.getMessage().contains(reason), e.getMessage());
  }

  @Test
  void msaaFallsToTheNearestCountThatTheDeviceHas() {
    var oneOrFour = new Limits(1 | 4, 4096, 1, 1, 64, 1);
    assertEquals(
        List.of(1, 1, 4, 4), List.of(1, 2, 4, 8).stream().map(oneOrFour::samples).toList());
    assertEquals(8, new Limits(63, 4096, 1, 1, 64, 1).samples(8));
  }
}
