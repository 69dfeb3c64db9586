package fulmar.render.internal.pass.cloud;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.DiskCache;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.pass.PassSetup;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;

/** The patterns that clouds are made of. They take seconds to grow, so they are kept on disk. */
final class CloudTextures {
  private final PassSetup setup;
  private final Sampler repeating;
  private final Texture cumulus;
  private final Texture billows;
  private final Texture deck;
  private final Texture cirrus;

  CloudTextures(PassSetup setup) {
    this.setup = setup;
    repeating = setup.resources().sampler(Sampler.Kind.REPEAT);
    cumulus =
        kept(
            Cumulus.class,
            square(VK_FORMAT_R16_SFLOAT, Cumulus.SIDE).withDepth(Cumulus.LEVELS),
            2,
            Cumulus::write);
    billows =
        kept(
            Billows.class,
            square(VK_FORMAT_R8G8B8A8_UNORM, Billows.SIDE).withDepth(Billows.SIDE),
            4,
            Billows::write);
    deck =
        kept(DeckMap.class, square(VK_FORMAT_R16G16B16A16_SFLOAT, DeckMap.SIDE), 8, DeckMap::write);
    cirrus =
        kept(
            CirrusMap.class,
            square(VK_FORMAT_R8G8B8A8_UNORM, CirrusMap.SIDE).withMips(),
            4,
            CirrusMap::write);
  }

  /** Adds the three textures of {@code field.glsl}. */
  Bindings.Builder bindField(Bindings.Builder set) {
    return set.sampled(cumulus, repeating).sampled(billows, repeating).sampled(deck, repeating);
  }

  Texture cirrus() {
    return cirrus;
  }

  private static TextureSpec square(int format, int side) {
    return TextureSpec.of(format, side, side);
  }

  private Texture kept(
      Class<?> maker, TextureSpec spec, int bytesPerTexel, Consumer<ByteBuffer> write) {
    DiskCache cache = setup.device().diskCache();
    String prefix = "clouds-" + maker.getSimpleName() + "-";
    String name = prefix + Long.toHexString(DiskCache.codeChecksum(maker, TilingNoise.class));
    int bytes = spec.width() * spec.height() * spec.depth() * bytesPerTexel;
    byte[] texels = cache.read(name);
    if (texels.length != bytes) {
      texels = new byte[bytes];
      write.accept(ByteBuffer.wrap(texels).order(ByteOrder.nativeOrder()));
      cache.write(name, texels);
      // Two versions of the game may share the folder.
      cache.trim(prefix, 3L * bytes);
    }
    return setup.resources().texture(spec, ByteBuffer.wrap(texels));
  }
}
