package fulmar.render.internal.device;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import fulmar.render.host.DeviceRequirements;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class VolumeTest {
  private static final TextureSpec VOLUME =
      TextureSpec.of(VK_FORMAT_R8G8B8A8_UNORM, 150, 130).withDepth(70);

  @Test
  void aVolumeLargerThanOneUploadComesBackWhole() {
    byte[] texels = new byte[150 * 130 * 70 * 4];
    assertTrue(texels.length > Ferry.SLICE_BYTES);
    new Random(3).nextBytes(texels);
    try (var instance = new Instance(List.of(), true);
        var device = new Device(instance, null, null, DeviceRequirements.NONE, null);
        var resources = device.resources()) {
      assertArrayEquals(texels, resources.texture(VOLUME, ByteBuffer.wrap(texels)).download(4));
      assertEquals(0, instance.validationMessages());
    }
  }

  @Test
  void aVolumeWithLayersOrMipsIsRefused() {
    assertThrows(IllegalArgumentException.class, VOLUME::withMips);
    assertThrows(IllegalArgumentException.class, () -> VOLUME.withLayers(2));
  }
}
