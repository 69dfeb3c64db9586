package fulmar.render.internal.device;

import fulmar.render.host.Gpu;
import fulmar.render.host.MissingRequirementException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Picks the device to draw with. */
public final class GpuChoice {
  private GpuChoice() {}

  /**
   * Returns the best usable device: by kind, then by memory.
   *
   * @param wish an index, or a part of a name in any letter case; null or blank for no wish
   * @throws MissingRequirementException if no usable device fits
   */
  public static Gpu choose(List<Gpu> gpus, @Nullable String wish) {
    if (gpus.isEmpty()) {
      throw new MissingRequirementException("No Vulkan device was found.", Remedies.driver());
    }
    List<Gpu> wanted = wish == null || wish.isBlank() ? gpus : matching(gpus, wish.strip());
    return wanted.stream()
        .filter(Gpu::usable)
        .min(Comparator.comparing(Gpu::kind).thenComparingLong(gpu -> -gpu.memoryBytes()))
        .orElseThrow(
            () -> new MissingRequirementException(shortcomings(wanted), Remedies.driver()));
  }

  private static List<Gpu> matching(List<Gpu> gpus, String wish) {
    // One digit is an index even when out of range: nearly every name has a digit in it.
    boolean index = wish.matches("[0-9]");
    String part = wish.toLowerCase(Locale.ROOT);
    List<Gpu> found =
        gpus.stream()
            .filter(
                gpu ->
                    index
                        ? gpu.index() == Integer.parseInt(wish)
                        : gpu.name().toLowerCase(Locale.ROOT).contains(part))
            .toList();
    if (found.isEmpty()) {
      String choices =
          gpus.stream()
              .map(gpu -> gpu.index() + " (" + gpu.name() + ")")
              .collect(Collectors.joining(", "));
      throw new MissingRequirementException(
          "No graphics device matches \"" + wish + "\".",
          "Leave out --gpu and FULMAR_GPU, or give one of: " + choices + ".");
    }
    return found;
  }

  private static String shortcomings(List<Gpu> gpus) {
    return gpus.stream()
        .map(gpu -> gpu.name() + " lacks " + String.join(" and ", gpu.lacks()) + ".")
        .collect(Collectors.joining(" "));
  }
}
