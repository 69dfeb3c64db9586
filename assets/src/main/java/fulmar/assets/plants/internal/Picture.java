package fulmar.assets.plants.internal;

import fulmar.assets.mesh.Image;
import java.util.ArrayList;
import java.util.List;

/**
 * A square cut-out in floats. The last channel is coverage and the others are multiplied by it, so
 * that filtering never bleeds a background into an edge.
 */
final class Picture {
  private static final int SRGB_STEPS = 4095;
  private static final byte[] SRGB = new byte[SRGB_STEPS + 1];

  static {
    for (int i = 0; i <= SRGB_STEPS; i++) {
      double linear = (double) i / SRGB_STEPS;
      double encoded =
          linear <= 0.0031308 ? 12.92 * linear : 1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055;
      SRGB[i] = (byte) Math.round(255 * encoded);
    }
  }

  final int size;
  final int channels;
  final float[] texels;

  Picture(int size, int channels) {
    this.size = size;
    this.channels = channels;
    this.texels = new float[size * size * channels];
  }

  /**
   * Returns this picture and its halvings. Averaging alone would thin or thicken the leaves, so
   * each is adjusted until as much of it passes an alpha test at one half as is truly covered.
   */
  List<Picture> mips(int levels) {
    var mips = new ArrayList<>(List.of(this));
    Picture level = this;
    while (mips.size() < levels) {
      level = level.halved();
      mips.add(level.withCoverageKept());
    }
    return mips;
  }

  /**
   * Returns mip levels that are no longer multiplied by coverage, and whose clear texels take after
   * the leaves near them. Block compression has four colours to a block, and none to spare for
   * black.
   */
  static List<Picture> spread(List<Picture> mips) {
    var spread = new ArrayList<Picture>();
    Picture coarser = mips.getLast().mean();
    for (Picture level : mips.reversed()) {
      coarser = level.spreadOver(coarser);
      spread.addFirst(coarser);
    }
    return spread;
  }

  private Picture mean() {
    var mean = new Picture(1, channels);
    for (int at = 0; at < texels.length; at++) {
      mean.texels[at % channels] += texels[at];
    }
    mean.unmultiply(0);
    return mean;
  }

  private Picture spreadOver(Picture coarser) {
    var spread = new Picture(size, channels);
    for (int y = 0; y < size; y++) {
      for (int x = 0; x < size; x++) {
        int at = (y * size + x) * channels;
        float coverage = texels[at + channels - 1];
        addAround(x, y, coverage > 0 ? 0 : 1, spread.texels);
        if (!spread.unmultiply(at)) {
          int from = y * coarser.size / size * coarser.size + x * coarser.size / size;
          System.arraycopy(coarser.texels, from * channels, spread.texels, at, channels);
        }
        spread.texels[at + channels - 1] = coverage;
      }
    }
    return spread;
  }

  private void addAround(int x, int y, int reach, float[] sums) {
    int to = (y * size + x) * channels;
    for (int row = Math.max(0, y - reach); row <= Math.min(size - 1, y + reach); row++) {
      for (int column = Math.max(0, x - reach); column <= Math.min(size - 1, x + reach); column++) {
        int from = (row * size + column) * channels;
        if (texels[from + channels - 1] > 0) {
          for (int c = 0; c < channels; c++) {
            sums[to + c] += texels[from + c];
          }
        }
      }
    }
  }

  /** Returns false if the texel is clear. */
  private boolean unmultiply(int at) {
    float coverage = texels[at + channels - 1];
    for (int c = 0; coverage > 0 && c < channels; c++) {
      texels[at + c] /= coverage;
    }
    return coverage > 0;
  }

  /** Encodes the first three channels as sRGB, with the coverage as alpha. */
  Image colours() {
    var rgba = new byte[size * size * 4];
    for (int i = 0; i < size * size; i++) {
      for (int c = 0; c < 3; c++) {
        rgba[i * 4 + c] =
            SRGB[Math.clamp((int) (texels[i * channels + c] * SRGB_STEPS + 0.5f), 0, SRGB_STEPS)];
      }
      rgba[i * 4 + 3] = (byte) (int) (texels[(i + 1) * channels - 1] * 255 + 0.501f);
    }
    return new Image(size, size, rgba);
  }

  /** Encodes four channels that run from -1 to 1 as bytes from 0 to 255. */
  Image signed(int firstChannel) {
    var rgba = new byte[size * size * 4];
    for (int i = 0; i < size * size; i++) {
      for (int c = 0; c < 4; c++) {
        int value = (int) (128 + 127.5f * texels[i * channels + firstChannel + c]);
        rgba[i * 4 + c] = (byte) Math.clamp(value, 0, 255);
      }
    }
    return new Image(size, size, rgba);
  }

  /** The weights differ a little, so that half-covered texels do not all tie at the threshold. */
  private Picture halved() {
    var half = new Picture(size / 2, channels);
    int row = size * channels;
    for (int y = 0; y < half.size; y++) {
      for (int x = 0; x < half.size; x++) {
        int from = 2 * y * row + 2 * x * channels;
        int to = (y * half.size + x) * channels;
        for (int c = 0; c < channels; c++) {
          float upper = 0.225f * texels[from + c] + 0.27f * texels[from + channels + c];
          float lower = 0.26f * texels[from + row + c] + 0.245f * texels[from + row + channels + c];
          half.texels[to + c] = upper + lower;
        }
      }
    }
    return half;
  }

  private Picture withCoverageKept() {
    var histogram = new int[256];
    double covered = 0;
    for (int at = channels - 1; at < texels.length; at += channels) {
      histogram[(int) (Math.min(1, texels[at]) * 255)]++;
      covered += texels[at];
    }
    int threshold = 255;
    int passing = histogram[threshold];
    while (threshold > 1 && passing + histogram[threshold - 1] / 2.0 < covered) {
      passing += histogram[--threshold];
    }
    // The threshold moves to one half, while clear stays clear and solid stays solid.
    float pivot = Math.min(threshold, 254) / 255f;
    var kept = new Picture(size, channels);
    for (int at = 0; at < texels.length; at += channels) {
      float before = texels[at + channels - 1];
      if (before > 0) {
        float after = before < pivot ? before / pivot : 1 + (before - pivot) / (1 - pivot);
        float gain = after / (2 * before);
        for (int c = 0; c < channels; c++) {
          kept.texels[at + c] = texels[at + c] * gain;
        }
      }
    }
    return kept;
  }
}
