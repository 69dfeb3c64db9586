package fulmar.bench.workload;

/**
 * The scalar kernels of {@code heavy}: a 4x4 inverse by Laplace expansion in 2x2 minors. Every
 * kernel does the same operations in the same order, so all agree to the bit.
 */
public final class Inversion {
  private Inversion() {}

  /** Inverts one matrix {@link Inputs#INVERSIONS} times, as an engine of objects holds it. */
  public static void ofOne(float[] m) {
    for (int pass = 0; pass < Inputs.INVERSIONS; pass++) {
      float a0 = m[0];
      float a1 = m[1];
      float a2 = m[2];
      float a3 = m[3];
      float a4 = m[4];
      float a5 = m[5];
      float a6 = m[6];
      float a7 = m[7];
      float a8 = m[8];
      float a9 = m[9];
      float a10 = m[10];
      float a11 = m[11];
      float a12 = m[12];
      float a13 = m[13];
      float a14 = m[14];
      float a15 = m[15];
      float s0 = a0 * a5 - a4 * a1;
      float s1 = a0 * a6 - a4 * a2;
      float s2 = a0 * a7 - a4 * a3;
      float s3 = a1 * a6 - a5 * a2;
      float s4 = a1 * a7 - a5 * a3;
      float s5 = a2 * a7 - a6 * a3;
      float c5 = a10 * a15 - a14 * a11;
      float c4 = a9 * a15 - a13 * a11;
      float c3 = a9 * a14 - a13 * a10;
      float c2 = a8 * a15 - a12 * a11;
      float c1 = a8 * a14 - a12 * a10;
      float c0 = a8 * a13 - a12 * a9;
      float plus = 1 / (s0 * c5 - s1 * c4 + s2 * c3 + s3 * c2 - s4 * c1 + s5 * c0);
      float minus = -plus;
      m[0] = (a5 * c5 - a6 * c4 + a7 * c3) * plus;
      m[1] = (a1 * c5 - a2 * c4 + a3 * c3) * minus;
      m[2] = (a13 * s5 - a14 * s4 + a15 * s3) * plus;
      m[3] = (a9 * s5 - a10 * s4 + a11 * s3) * minus;
      m[4] = (a4 * c5 - a6 * c2 + a7 * c1) * minus;
      m[5] = (a0 * c5 - a2 * c2 + a3 * c1) * plus;
      m[6] = (a12 * s5 - a14 * s2 + a15 * s1) * minus;
      m[7] = (a8 * s5 - a10 * s2 + a11 * s1) * plus;
      m[8] = (a4 * c4 - a5 * c2 + a7 * c0) * plus;
      m[9] = (a0 * c4 - a1 * c2 + a3 * c0) * minus;
      m[10] = (a12 * s4 - a13 * s2 + a15 * s0) * plus;
      m[11] = (a8 * s4 - a9 * s2 + a11 * s0) * minus;
      m[12] = (a4 * c3 - a5 * c1 + a6 * c0) * minus;
      m[13] = (a0 * c3 - a1 * c1 + a2 * c0) * plus;
      m[14] = (a12 * s3 - a13 * s1 + a14 * s0) * minus;
      m[15] = (a8 * s3 - a9 * s1 + a10 * s0) * plus;
    }
  }

  /** A {@link ColumnKernel}. */
  public static void repeatOnColumns(float[][] m, int rows, int passes) {
    repeatOnColumns(m, 0, rows, passes);
  }

  static void repeatOnColumns(float[][] m, int from, int to, int passes) {
    for (int start = from; start < to; start += ColumnKernel.BLOCK_ROWS) {
      for (int pass = 0; pass < passes; pass++) {
        ofColumns(m, start, Math.min(start + ColumnKernel.BLOCK_ROWS, to));
      }
    }
  }

  private static void ofColumns(float[][] m, int from, int to) {
    for (int i = from; i < to; i++) {
      float a0 = m[0][i];
      float a1 = m[1][i];
      float a2 = m[2][i];
      float a3 = m[3][i];
      float a4 = m[4][i];
      float a5 = m[5][i];
      float a6 = m[6][i];
      float a7 = m[7][i];
      float a8 = m[8][i];
      float a9 = m[9][i];
      float a10 = m[10][i];
      float a11 = m[11][i];
      float a12 = m[12][i];
      float a13 = m[13][i];
      float a14 = m[14][i];
      float a15 = m[15][i];
      float s0 = a0 * a5 - a4 * a1;
      float s1 = a0 * a6 - a4 * a2;
      float s2 = a0 * a7 - a4 * a3;
      float s3 = a1 * a6 - a5 * a2;
      float s4 = a1 * a7 - a5 * a3;
      float s5 = a2 * a7 - a6 * a3;
      float c5 = a10 * a15 - a14 * a11;
      float c4 = a9 * a15 - a13 * a11;
      float c3 = a9 * a14 - a13 * a10;
      float c2 = a8 * a15 - a12 * a11;
      float c1 = a8 * a14 - a12 * a10;
      float c0 = a8 * a13 - a12 * a9;
      float plus = 1 / (s0 * c5 - s1 * c4 + s2 * c3 + s3 * c2 - s4 * c1 + s5 * c0);
      float minus = -plus;
      m[0][i] = (a5 * c5 - a6 * c4 + a7 * c3) * plus;
      m[1][i] = (a1 * c5 - a2 * c4 + a3 * c3) * minus;
      m[2][i] = (a13 * s5 - a14 * s4 + a15 * s3) * plus;
      m[3][i] = (a9 * s5 - a10 * s4 + a11 * s3) * minus;
      m[4][i] = (a4 * c5 - a6 * c2 + a7 * c1) * minus;
      m[5][i] = (a0 * c5 - a2 * c2 + a3 * c1) * plus;
      m[6][i] = (a12 * s5 - a14 * s2 + a15 * s1) * minus;
      m[7][i] = (a8 * s5 - a10 * s2 + a11 * s1) * plus;
      m[8][i] = (a4 * c4 - a5 * c2 + a7 * c0) * plus;
      m[9][i] = (a0 * c4 - a1 * c2 + a3 * c0) * minus;
      m[10][i] = (a12 * s4 - a13 * s2 + a15 * s0) * plus;
      m[11][i] = (a8 * s4 - a9 * s2 + a11 * s0) * minus;
      m[12][i] = (a4 * c3 - a5 * c1 + a6 * c0) * minus;
      m[13][i] = (a0 * c3 - a1 * c1 + a2 * c0) * plus;
      m[14][i] = (a12 * s3 - a13 * s1 + a14 * s0) * minus;
      m[15][i] = (a8 * s3 - a9 * s1 + a10 * s0) * plus;
    }
  }
}
