package fulmar.assets.sound.internal;

/** A sine from a table: quick, and alike on every machine. */
public final class Sine {
  private static final int SIZE = 4096;
  private static final float[] TABLE = table();

  private Sine() {}

  /** Returns the sine of an angle given in whole turns. */
  public static double of(double turns) {
    double place = (turns - Math.floor(turns)) * SIZE;
    int index = (int) place;
    return TABLE[index] + (TABLE[index + 1] - TABLE[index]) * (place - index);
  }

  private static float[] table() {
    var table = new float[SIZE + 2];
    for (int i = 0; i < table.length; i++) {
      table[i] = (float) StrictMath.sin(Math.TAU * i / SIZE);
    }
    return table;
  }
}
