package fulmar.render.internal.pass.particle;

import fulmar.assets.mesh.Color;
import fulmar.assets.particles.ParticleKind;
import fulmar.assets.particles.ParticleLayer;
import java.nio.ByteBuffer;
import java.util.List;

/** The layers that a frame uses, laid out as {@code Layer} in {@code particle.glsl}. */
final class LayerTable {
  static final int CAPACITY = 256;
  static final int LAYER_BYTES = 96;
  static final int FULL = -1;

  /** An opacity of 1 would be an infinite optical depth. */
  private static final double MOST_OPAQUE = 0.995;

  private final ParticleKind[] kinds = new ParticleKind[CAPACITY];
  private final int[] firstLayers = new int[CAPACITY];
  private int kindCount;
  private int layerCount;

  void clear() {
    kindCount = 0;
    layerCount = 0;
  }

  /** Returns the index of a kind's first layer, which the others follow, or {@link #FULL}. */
  @SuppressWarnings("ReferenceEquality")
  int indexOf(ParticleKind kind) {
    for (int i = 0; i < kindCount; i++) {
      if (kinds[i] == kind) {
        return firstLayers[i];
      }
    }
    if (layerCount + kind.layers().size() > CAPACITY) {
      return FULL;
    }
    kinds[kindCount] = kind;
    firstLayers[kindCount] = layerCount;
    layerCount += kind.layers().size();
    return firstLayers[kindCount++];
  }

  void write(ByteBuffer out) {
    for (int i = 0; i < kindCount; i++) {
      List<ParticleLayer> layers = kinds[i].layers();
      for (int k = 0; k < layers.size(); k++) {
        write(layers.get(k), kinds[i].onGround(), out);
      }
    }
  }

  private static void write(ParticleLayer layer, boolean onGround, ByteBuffer out) {
    put(layer.colour(), out).putFloat((float) -Math.log(1 - MOST_OPAQUE * layer.opacity()));
    put(layer.glowColour(), out).putFloat(layer.glow());
    out.putFloat(layer.life()).putFloat(layer.fadeIn()).putFloat(layer.cooling());
    out.putFloat(layer.settle()).putFloat(layer.size() / 2).putFloat(layer.finalSize() / 2);
    out.putFloat(layer.spread()).putFloat(layer.speed()).putFloat(layer.cone());
    out.putFloat(layer.inherit()).putFloat(layer.rise()).putFloat(layer.wander());
    out.putInt(code(layer.shape())).putFloat(onGround ? 1 : 0).putLong(0);
  }

  private static ByteBuffer put(Color colour, ByteBuffer out) {
    return out.putFloat(colour.red()).putFloat(colour.green()).putFloat(colour.blue());
  }

  private static int code(ParticleLayer.Shape shape) {
    return switch (shape) {
      case BILLOW -> 0;
      case WISP -> 1;
      case SPRAY -> 2;
      case FLAME -> 3;
      case SPECK -> 4;
      case RIBBON -> 5;
    };
  }
}
