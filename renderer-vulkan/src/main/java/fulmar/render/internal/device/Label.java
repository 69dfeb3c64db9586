package fulmar.render.internal.device;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkDebugUtilsLabelEXT;

/** The name of a stretch of commands, encoded once so that a frame can use it for nothing. */
public final class Label {
  /** The struct only points at the text, so this keeps it from being collected. */
  private final ByteBuffer text;

  final VkDebugUtilsLabelEXT info = VkDebugUtilsLabelEXT.create().sType$Default();

  /** Encodes a name. */
  public Label(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    text = BufferUtils.createByteBuffer(bytes.length + 1).put(0, bytes);
    info.pLabelName(text);
  }

  @Override
  public String toString() {
    return MemoryUtil.memUTF8(text, text.capacity() - 1);
  }
}
