package fulmar.render.internal.device;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.shaderc.Shaderc.*;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.system.MemoryUtil;

/**
 * Compiles GLSL to SPIR-V, on any threads at once. With a warm cache, shaderc is not even loaded.
 */
final class ShaderCompiler implements AutoCloseable {
  private final DiskCache cache;
  private long compiler;
  private long options;

  ShaderCompiler(DiskCache cache) {
    this.cache = cache;
  }

  /** Returns the SPIR-V of a shader that lies beside a class, for one Vulkan shader stage. */
  byte[] compile(Class<?> owner, String name, int stage, Map<String, String> defines) {
    String source = ShaderSource.expand(owner, name, defines);
    String key = digest(org.lwjgl.Version.getVersion() + stage + source) + ".spv";
    byte[] code = cache.read(key);
    if (code.length == 0) {
      code = run(source, name, stage);
      cache.write(key, code);
    }
    return code;
  }

  private synchronized void start() {
    if (compiler == 0) {
      compiler = shaderc_compiler_initialize();
      options = shaderc_compile_options_initialize();
      // SPIR-V 1.6 would add nothing here but features to enable.
      shaderc_compile_options_set_target_env(
          options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
    }
  }

  private byte[] run(String source, String name, int stage) {
    start();
    int kind =
        switch (stage) {
          case VK_SHADER_STAGE_VERTEX_BIT -> shaderc_vertex_shader;
          case VK_SHADER_STAGE_FRAGMENT_BIT -> shaderc_fragment_shader;
          default -> shaderc_compute_shader;
        };
    ByteBuffer text = MemoryUtil.memUTF8(source, false);
    try (var stack = stackPush()) {
      long result =
          shaderc_compile_into_spv(
              compiler, text, kind, stack.UTF8(name), stack.UTF8("main"), options);
      try {
        if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
          throw new IllegalStateException(
              name + " does not compile:\n" + shaderc_result_get_error_message(result));
        }
        ByteBuffer bytes = Objects.requireNonNull(shaderc_result_get_bytes(result));
        byte[] code = new byte[bytes.remaining()];
        bytes.get(code);
        return code;
      } finally {
        shaderc_result_release(result);
      }
    } finally {
      MemoryUtil.memFree(text);
    }
  }

  private static String digest(String text) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)), 0, 16);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JDK has SHA-256", e);
    }
  }

  @Override
  public void close() {
    if (compiler != 0) {
      shaderc_compile_options_release(options);
      shaderc_compiler_release(compiler);
    }
  }
}
