package fulmar.render.internal.pass.town;

import java.util.stream.IntStream;

/**
 * The ways to join a block's vertices, which {@code block.vert.glsl} makes from their numbers. A
 * block is four bands of quads, from its walls up to its roof.
 */
enum BlockMesh {
  /** Square walls and a roof, with what lies between: soffits and fascias, or a parapet. */
  TRIMMED(4, 0b1111),
  /** Square walls and a roof. */
  PLAIN(4, 0b1001),
  ROUND(16, 0b1111),
  /** For what is too few pixels wide to show its corners. */
  OCTAGONAL(8, 0b1111);

  private static final int BANDS = 4;

  private final int sides;
  private final int drawnBands;

  BlockMesh(int sides, int drawnBands) {
    this.sides = sides;
    this.drawnBands = drawnBands;
  }

  @SuppressWarnings("EnumOrdinal") // It indexes arrays that a frame fills.
  int index() {
    return ordinal();
  }

  int sides() {
    return sides;
  }

  int indicesInBlock() {
    return Integer.bitCount(drawnBands) * sides * 6;
  }

  /** Returns the indices of a batch. */
  int[] indices() {
    return IntStream.range(0, BlockChunks.BATCH * BANDS * sides)
        .filter(quad -> ((drawnBands >> (quad / sides % BANDS)) & 1) != 0)
        .flatMap(quad -> IntStream.of(0, 1, 2, 0, 2, 3).map(corner -> 4 * quad + corner))
        .toArray();
  }
}
