package fulmar.render.internal.device;

import static fulmar.render.internal.device.Results.check;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.render.host.DeviceLostException;
import fulmar.render.host.DeviceRequirements;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class DeviceTest {
  @Test
  void aMissingBarrierIsCountedByValidation() {
    try (var instance = new Instance(List.of(), true);
        var device = new Device(instance, null, null, DeviceRequirements.NONE, null);
        var resources = device.resources()) {
      Buffer buffer = resources.buffer(0, 64);
      device.run(
          commands -> {
            commands.fill(buffer, 1);
            commands.fill(buffer, 2);
          });
      assertEquals(0, instance.validationMessages());
      System.err.println("One WRITE_AFTER_WRITE hazard is expected here:");
      device.run(
          commands -> {
            commands.fill(buffer, 1);
            vkCmdFillBuffer(commands.handle(), buffer.handle, 0, 64, 2);
          });
      assertEquals(1, instance.validationMessages());
    }
  }

  @Test
  void aLayeredTextureWithMipsComesBackAsItWasUploaded() {
    byte[] texels = new byte[5 * 3 * 2 * 4];
    new java.util.Random(1).nextBytes(texels);
    try (var instance = new Instance(List.of(), true);
        var device = new Device(instance, null, null, DeviceRequirements.NONE, null);
        var resources = device.resources()) {
      TextureSpec spec = TextureSpec.of(VK_FORMAT_R8G8B8A8_UNORM, 5, 3).withLayers(2).withMips();
      assertEquals(3, spec.levels());
      assertArrayEquals(texels, resources.texture(spec, ByteBuffer.wrap(texels)).download(4));
      assertEquals(0, instance.validationMessages());
    }
  }

  @Test
  void aTextureOfManySlicesComesBackWholeWhetherCopiedOrWrittenByRows() {
    int rowBytes = 4 * 701;
    byte[] texels = new byte[rowBytes * 1203 * 3];
    assertTrue(texels.length > 2 * Ferry.SLICE_BYTES);
    new java.util.Random(2).nextBytes(texels);
    try (var instance = new Instance(List.of(), true);
        var device = new Device(instance, null, null, DeviceRequirements.NONE, null);
        var resources = device.resources()) {
      TextureSpec spec =
          TextureSpec.of(VK_FORMAT_R8G8B8A8_UNORM, 701, 1203).withLayers(3).withMips();
      assertArrayEquals(texels, resources.texture(spec, ByteBuffer.wrap(texels)).download(4));
      Texture.Rows rows = (row, out) -> out.put(texels, row * rowBytes, rowBytes);
      assertArrayEquals(texels, resources.texture(spec, 4, rows).download(4));
      assertEquals(0, instance.validationMessages());
    }
  }

  @Test
  void trimmingKeepsTheNewestOfOneKindAndAllOfAnother(@TempDir Path folder) {
    var cache = new DiskCache(folder, () -> {});
    List<String> names = List.of("shader", "tree-b", "tree-c", "tree-a");
    for (int i = 0; i < names.size(); i++) {
      cache.write(names.get(i), new byte[100]);
      assertTrue(folder.resolve(names.get(i)).toFile().setLastModified(1_000_000L * (i + 1)));
    }
    cache.trim("tree-", 250);
    assertEquals(
        List.of(100, 0, 100, 100), names.stream().map(name -> cache.read(name).length).toList());
  }

  @Test
  void aLostDeviceIsExplained() {
    var e =
        assertThrows(DeviceLostException.class, () -> check(VK_ERROR_DEVICE_LOST, "submit work"));
    assertTrue(e.getMessage().contains("trying to submit work"), e.getMessage());
  }

  @Test
  void aDamagedOrUnwritableCacheIsOnlyAMiss(@TempDir Path folder) throws IOException {
    var cache = new DiskCache(folder, () -> {});
    byte[] data = {1, 2, 3, 4};
    cache.write("a.spv", data);
    assertArrayEquals(data, cache.read("a.spv"));

    Path file = folder.resolve("a.spv");
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 10));
    assertEquals(0, cache.read("a.spv").length);

    var blocked = new DiskCache(file.resolve("below-a-file"), () -> {});
    blocked.write("a.spv", data);
    assertEquals(0, blocked.read("a.spv").length);
  }
}
