package fulmar.bench.workload;

/** A way to invert matrices held as 16 columns. */
@FunctionalInterface
public interface ColumnKernel {
  /** Rows that are inverted over and over together: their 16 columns fit the first-level cache. */
  int BLOCK_ROWS = 256;

  /** Inverts the first {@code rows} matrices so many times. */
  void invertRepeatedly(float[][] columns, int rows, int passes);

  /** The Vector API's kernel if the JVM has the module, and otherwise its scalar twin. */
  static ColumnKernel fastest() {
    return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()
        ? VectorInversion::repeatOnColumns
        : Inversion::repeatOnColumns;
  }
}
