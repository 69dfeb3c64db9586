package fulmar.game.ui;

import fulmar.render.frame.UiQuads;
import java.util.Arrays;

/** The atlas's outlines while it is being baked, as the numbers that {@link UiQuads#path} reads. */
final class Paths {
  /** More bands leave fewer curves for each pixel to try, and store more of them twice. */
  static final int FAST = 10;

  static final int COMPACT = 1;

  private static final int COORDINATE_BITS = 12;
  private static final int LARGEST = (1 << COORDINATE_BITS) - 1;

  private int[] numbers = new int[1 << 21];
  private int size;

  // The outline at hand: three packed points for each piece that only rises or only falls.
  private int[] pieces = new int[3 * 256];
  private int pieceCount;
  private float left;
  private float top;
  private float scale;

  int size() {
    return size;
  }

  int get(int index) {
    return numbers[index];
  }

  Shape add(Outline outline, int bands) {
    if (outline.size() == 0) {
      return Shape.NONE;
    }
    float width = outline.right - outline.left;
    float height = outline.bottom - outline.top;
    left = outline.left;
    top = outline.top;
    scale = LARGEST / Math.max(width, height);
    pieceCount = 0;
    for (int at = 0; at < outline.size(); at += Outline.STRIDE) {
      split(outline, at);
    }

    int start = size;
    int most = start + 3 + bands * (1 + pieceCount);
    if (most > numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * most);
    }
    int bandHeight = Math.round(height * scale) / bands + 1;
    numbers[start] = bands;
    numbers[start + 1] = bandHeight;
    size += 3 + bands;
    for (int band = 0; band < bands; band++) {
      numbers[start + 2 + band] = size - start;
      list(band * bandHeight, (band + 1) * bandHeight);
    }
    numbers[start + 2 + bands] = size - start;
    return new Shape(start, left, top, width, height, scale);
  }

  private void list(int above, int below) {
    for (int at = 0; at < pieceCount; at += 3) {
      int from = pieces[at] & LARGEST;
      int to = pieces[at + 2] & LARGEST;
      if (Math.max(from, to) > above && Math.min(from, to) < below) {
        numbers[size++] = pieces[at];
        numbers[size++] = pieces[at + 1];
        numbers[size++] = pieces[at + 2];
      }
    }
  }

  /** Cuts a curve in two where it turns back in y. */
  private void split(Outline outline, int at) {
    float x0 = outline.get(at);
    float y0 = outline.get(at + 1);
    float x1 = outline.get(at + 2);
    float y1 = outline.get(at + 3);
    float x2 = outline.get(at + 4);
    float y2 = outline.get(at + 5);
    if ((y1 - y0) * (y2 - y1) >= 0) {
      piece(pack(x0, y0), pack(x1, y1), pack(x2, y2));
      return;
    }
    float t = (y0 - y1) / (y0 - 2 * y1 + y2);
    float before = x0 + t * (x1 - x0);
    float after = x1 + t * (x2 - x1);
    float y = y0 + t * (y1 - y0);
    int turn = pack(before + t * (after - before), y);
    piece(pack(x0, y0), pack(before, y), turn);
    piece(turn, pack(after, y), pack(x2, y2));
  }

  /** A level piece bounds no area. */
  private void piece(int from, int control, int to) {
    if ((from & LARGEST) != (to & LARGEST)) {
      if (pieceCount == pieces.length) {
        pieces = Arrays.copyOf(pieces, 2 * pieceCount);
      }
      pieces[pieceCount++] = from;
      pieces[pieceCount++] = control;
      pieces[pieceCount++] = to;
    }
  }

  private int pack(float x, float y) {
    return (int) ((x - left) * scale + 0.5f) << COORDINATE_BITS | (int) ((y - top) * scale + 0.5f);
  }
}
