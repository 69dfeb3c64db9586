package fulmar.bench.workload;

/** A way to invert once the matrices in a range of rows, held as 16 columns. */
@FunctionalInterface
public interface ColumnKernel {
  /** Rows that are inverted over and over together: their 16 columns fit the first-level cache. */
  int BLOCK_ROWS = 256;

  /** Inverts rows {@code from} up to {@code to}. */
  void invert(float[][] columns, int from, int to);

  /** Inverts the first {@code rows} matrices {@link Inputs#INVERSIONS} times. */
  default void invertRepeatedly(float[][] columns, int rows) {
    for (int from = 0; from < rows; from += BLOCK_ROWS) {
      for (int pass = 0; pass < Inputs.INVERSIONS; pass++) {
        invert(columns, from, Math.min(from + BLOCK_ROWS, rows));
      }
    }
  }

  /** The Vector API's kernel if the JVM has the module, and otherwise its scalar twin. */
  static ColumnKernel fastest() {
    return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()
        ? VectorInversion::ofColumns
        : Inversion::ofColumns;
  }
}
