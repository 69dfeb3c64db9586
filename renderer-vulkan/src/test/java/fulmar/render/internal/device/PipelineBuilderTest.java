package fulmar.render.internal.device;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import fulmar.render.host.DeviceRequirements;
import java.util.List;
import org.junit.jupiter.api.Test;

class PipelineBuilderTest {
  @Test
  void aFourthUniformBufferIsRefusedBeforeTheDriverSeesIt() {
    try (var instance = new Instance(List.of(), false);
        var device = new Device(instance, null, null, DeviceRequirements.NONE, null);
        var resources = device.resources()) {
      Buffer buffer = resources.buffer(VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, 16);
      Bindings two = resources.bindings().uniform(buffer).uniform(buffer).build();
      var pipeline = resources.compute(getClass(), "any.comp.glsl").shared(two).bindings(two);

      var refusal = assertThrows(IllegalStateException.class, pipeline::build);

      assertTrue(refusal.getMessage().contains("4 uniform buffers"), refusal.getMessage());
    }
  }

  @Test
  void moreSamplersThanMetalHasAreRefusedOnEveryDevice() {
    try (var instance = new Instance(List.of(), false);
        var device = new Device(instance, null, null, DeviceRequirements.NONE, null);
        var resources = device.resources()) {
      Texture texture = resources.texture(TextureSpec.of(VK_FORMAT_R8G8B8A8_UNORM, 1, 1));
      Sampler sampler = resources.sampler(Sampler.Kind.NEAREST);
      Bindings.Builder set = resources.bindings();
      while (set.next() < 17) {
        set.sampled(texture, sampler);
      }
      var pipeline = resources.compute(getClass(), "any.comp.glsl").bindings(set.build());

      var refusal = assertThrows(IllegalStateException.class, pipeline::build);

      assertTrue(refusal.getMessage().contains("17 sampled textures"), refusal.getMessage());
    }
  }
}
