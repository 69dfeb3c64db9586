package fulmar.render.internal.device;

import static org.lwjgl.vulkan.VK13.*;

import java.nio.ByteBuffer;
import java.util.Deque;
import java.util.Locale;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes things on the GPU and owns them: closing it waits for the GPU and destroys them all. Usage
 * is given as {@code VK_BUFFER_USAGE} bits, to which copying is always added. Several threads may
 * make things at once.
 */
public final class Resources implements AutoCloseable {
  private final Device device;
  private final Deque<Runnable> destructors = new ConcurrentLinkedDeque<>();

  Resources(Device device) {
    this.device = device;
  }

  /** Returns the device. */
  public Device device() {
    return device;
  }

  /** Returns a buffer that only the GPU sees, with undefined contents. */
  public Buffer buffer(int usage, long bytes) {
    return owned(new Buffer(device, bytes, usage, Buffer.Memory.DEVICE, 1));
  }

  /** Returns a buffer that only the GPU sees, with contents that {@code fill} writes. */
  public Buffer buffer(int usage, int bytes, Consumer<ByteBuffer> fill) {
    Buffer buffer = buffer(usage, bytes);
    Transfers.upload(device, buffer, bytes, fill);
    return buffer;
  }

  /** Returns a buffer that holds these floats. */
  public Buffer buffer(int usage, float[] data) {
    return buffer(usage, data.length * Float.BYTES, bytes -> bytes.asFloatBuffer().put(data));
  }

  /** Returns a buffer that holds these ints. */
  public Buffer buffer(int usage, int[] data) {
    return buffer(usage, data.length * Integer.BYTES, bytes -> bytes.asIntBuffer().put(data));
  }

  /** Returns a buffer that the CPU refills for each frame. It needs no barrier. Never read it. */
  public Buffer perFrameBuffer(int usage, int bytes) {
    return owned(new Buffer(device, bytes, usage, Buffer.Memory.UPLOAD, Device.FRAMES_IN_FLIGHT));
  }

  /** Returns a buffer to copy results to in a frame, and to read once that frame has finished. */
  public Buffer readbackBuffer(int bytes) {
    return owned(new Buffer(device, bytes, 0, Buffer.Memory.READBACK, Device.FRAMES_IN_FLIGHT));
  }

  /** Returns a texture with undefined contents. */
  public Texture texture(TextureSpec spec) {
    Texture texture = Texture.allocate(device, spec);
    own(texture::destroy);
    device.names().give(texture, device.names().forCaller("texture"));
    device.census().madeTexture();
    return texture;
  }

  /** Returns a texture that is ready to sample. See {@link Texture#upload}. */
  public Texture texture(TextureSpec spec, ByteBuffer texels) {
    Texture texture = texture(spec);
    texture.upload(texels);
    return texture;
  }

  /** Returns a texture that is ready to sample. This is the quick way to make a large one. */
  public Texture texture(TextureSpec spec, int bytesPerTexel, Texture.Rows rows) {
    Texture texture = texture(spec);
    texture.upload(bytesPerTexel, rows);
    return texture;
  }

  /** Returns a sampler. */
  public Sampler sampler(Sampler.Kind kind) {
    return sampler(kind, 1);
  }

  /** Returns a sampler with as much of this anisotropy as the device has. */
  public Sampler sampler(Sampler.Kind kind, float anisotropy) {
    var sampler = new Sampler(device, kind, anisotropy);
    own(() -> vkDestroySampler(device.handle(), sampler.handle, null));
    String name = device.names().forCaller(kind.name().toLowerCase(Locale.ROOT) + " sampler");
    device.names().give(VK_OBJECT_TYPE_SAMPLER, sampler.handle, name);
    return sampler;
  }

  /** Starts a descriptor set. */
  public Bindings.Builder bindings() {
    return new Bindings.Builder(this);
  }

  /**
   * Starts a graphics pipeline from shaders beside a class. Depth alone needs no fragment shader.
   */
  public PipelineBuilder graphics(Class<?> owner, String vertex, @Nullable String fragment) {
    var builder = new PipelineBuilder(this, owner).stage(VK_SHADER_STAGE_VERTEX_BIT, vertex);
    return fragment == null ? builder : builder.stage(VK_SHADER_STAGE_FRAGMENT_BIT, fragment);
  }

  /** Starts a compute pipeline from a shader beside a class. */
  public PipelineBuilder compute(Class<?> owner, String shader) {
    return new PipelineBuilder(this, owner).stage(VK_SHADER_STAGE_COMPUTE_BIT, shader);
  }

  /** Adds a step to {@link #close}, which takes them last first. */
  void own(Runnable destructor) {
    destructors.push(destructor);
  }

  private Buffer owned(Buffer buffer) {
    own(buffer::destroy);
    return buffer;
  }

  /** Destroys everything made so far. More can be made afterwards. */
  @Override
  public void close() {
    device.awaitIdle();
    while (!destructors.isEmpty()) {
      destructors.pop().run();
    }
  }
}
