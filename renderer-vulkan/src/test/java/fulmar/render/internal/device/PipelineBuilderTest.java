package fulmar.render.internal.device;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;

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
}
