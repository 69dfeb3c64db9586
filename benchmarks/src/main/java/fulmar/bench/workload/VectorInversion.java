package fulmar.bench.workload;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link Inversion#repeatOnColumns(float[][], int, int)} with the Vector API. It needs {@code
 * jdk.incubator.vector}.
 */
public final class VectorInversion {
  private static final VectorSpecies<Float> LANES = FloatVector.SPECIES_PREFERRED;

  private static final int WIDTH = LANES.length();

  private VectorInversion() {}

  /**
   * A {@link ColumnKernel}. It works on copies in which each cell has a fixed place, which spares
   * 32 bounds checks a pass, and on two at once, so that one's division overlaps the other's
   * products.
   */
  public static void repeatOnColumns(float[][] columns, int rows, int passes) {
    float[] first = new float[columns.length * WIDTH];
    float[] second = new float[columns.length * WIDTH];
    int row = 0;
    for (; row + 2 * WIDTH <= rows; row += 2 * WIDTH) {
      for (int k = 0; k < columns.length; k++) {
        System.arraycopy(columns[k], row, first, k * WIDTH, WIDTH);
        System.arraycopy(columns[k], row + WIDTH, second, k * WIDTH, WIDTH);
      }
      for (int pass = 0; pass < passes; pass++) {
        ofLanes(first);
        ofLanes(second);
      }
      for (int k = 0; k < columns.length; k++) {
        System.arraycopy(first, k * WIDTH, columns[k], row, WIDTH);
        System.arraycopy(second, k * WIDTH, columns[k], row + WIDTH, WIDTH);
      }
    }
    Inversion.repeatOnColumns(columns, row, rows, passes);
  }

  private static void ofLanes(float[] m) {
    var a0 = FloatVector.fromArray(LANES, m, 0);
    var a1 = FloatVector.fromArray(LANES, m, WIDTH);
    var a2 = FloatVector.fromArray(LANES, m, 2 * WIDTH);
    var a3 = FloatVector.fromArray(LANES, m, 3 * WIDTH);
    var a4 = FloatVector.fromArray(LANES, m, 4 * WIDTH);
    var a5 = FloatVector.fromArray(LANES, m, 5 * WIDTH);
    var a6 = FloatVector.fromArray(LANES, m, 6 * WIDTH);
    var a7 = FloatVector.fromArray(LANES, m, 7 * WIDTH);
    var a8 = FloatVector.fromArray(LANES, m, 8 * WIDTH);
    var a9 = FloatVector.fromArray(LANES, m, 9 * WIDTH);
    var a10 = FloatVector.fromArray(LANES, m, 10 * WIDTH);
    var a11 = FloatVector.fromArray(LANES, m, 11 * WIDTH);
    var a12 = FloatVector.fromArray(LANES, m, 12 * WIDTH);
    var a13 = FloatVector.fromArray(LANES, m, 13 * WIDTH);
    var a14 = FloatVector.fromArray(LANES, m, 14 * WIDTH);
    var a15 = FloatVector.fromArray(LANES, m, 15 * WIDTH);
    var s0 = a0.mul(a5).sub(a4.mul(a1));
    var s1 = a0.mul(a6).sub(a4.mul(a2));
    var s2 = a0.mul(a7).sub(a4.mul(a3));
    var s3 = a1.mul(a6).sub(a5.mul(a2));
    var s4 = a1.mul(a7).sub(a5.mul(a3));
    var s5 = a2.mul(a7).sub(a6.mul(a3));
    var c5 = a10.mul(a15).sub(a14.mul(a11));
    var c4 = a9.mul(a15).sub(a13.mul(a11));
    var c3 = a9.mul(a14).sub(a13.mul(a10));
    var c2 = a8.mul(a15).sub(a12.mul(a11));
    var c1 = a8.mul(a14).sub(a12.mul(a10));
    var c0 = a8.mul(a13).sub(a12.mul(a9));
    var determinant =
        s0.mul(c5).sub(s1.mul(c4)).add(s2.mul(c3)).add(s3.mul(c2)).sub(s4.mul(c1)).add(s5.mul(c0));
    var plus = FloatVector.broadcast(LANES, 1f).div(determinant);
    var minus = plus.neg();
    a5.mul(c5).sub(a6.mul(c4)).add(a7.mul(c3)).mul(plus).intoArray(m, 0);
    a1.mul(c5).sub(a2.mul(c4)).add(a3.mul(c3)).mul(minus).intoArray(m, WIDTH);
    a13.mul(s5).sub(a14.mul(s4)).add(a15.mul(s3)).mul(plus).intoArray(m, 2 * WIDTH);
    a9.mul(s5).sub(a10.mul(s4)).add(a11.mul(s3)).mul(minus).intoArray(m, 3 * WIDTH);
    a4.mul(c5).sub(a6.mul(c2)).add(a7.mul(c1)).mul(minus).intoArray(m, 4 * WIDTH);
    a0.mul(c5).sub(a2.mul(c2)).add(a3.mul(c1)).mul(plus).intoArray(m, 5 * WIDTH);
    a12.mul(s5).sub(a14.mul(s2)).add(a15.mul(s1)).mul(minus).intoArray(m, 6 * WIDTH);
    a8.mul(s5).sub(a10.mul(s2)).add(a11.mul(s1)).mul(plus).intoArray(m, 7 * WIDTH);
    a4.mul(c4).sub(a5.mul(c2)).add(a7.mul(c0)).mul(plus).intoArray(m, 8 * WIDTH);
    a0.mul(c4).sub(a1.mul(c2)).add(a3.mul(c0)).mul(minus).intoArray(m, 9 * WIDTH);
    a12.mul(s4).sub(a13.mul(s2)).add(a15.mul(s0)).mul(plus).intoArray(m, 10 * WIDTH);
    a8.mul(s4).sub(a9.mul(s2)).add(a11.mul(s0)).mul(minus).intoArray(m, 11 * WIDTH);
    a4.mul(c3).sub(a5.mul(c1)).add(a6.mul(c0)).mul(minus).intoArray(m, 12 * WIDTH);
    a0.mul(c3).sub(a1.mul(c1)).add(a2.mul(c0)).mul(plus).intoArray(m, 13 * WIDTH);
    a12.mul(s3).sub(a13.mul(s1)).add(a14.mul(s0)).mul(minus).intoArray(m, 14 * WIDTH);
    a8.mul(s3).sub(a9.mul(s1)).add(a10.mul(s0)).mul(plus).intoArray(m, 15 * WIDTH);
  }
}
