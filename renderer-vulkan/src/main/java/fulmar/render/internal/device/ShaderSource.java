package fulmar.render.internal.device;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a shader from the class path and expands its includes, so that one text decides both what
 * is compiled and its key in the cache. An include is looked for beside the file that names it,
 * then among the shared ones, and counts once however often it is named.
 */
final class ShaderSource {
  private static final String SHARED = "/fulmar/render/internal/pass/include/";
  private static final Pattern INCLUDE = Pattern.compile("\\s*#include\\s+\"([^\"]+)\".*");

  private final Class<?> owner;
  private final StringBuilder text = new StringBuilder();
  private final Deque<String> open = new ArrayDeque<>();

  private ShaderSource(Class<?> owner) {
    this.owner = owner;
  }

  /** Returns the whole text of a shader that lies beside a class. */
  static String expand(Class<?> owner, String name, Map<String, String> defines) {
    var source = new ShaderSource(owner);
    source.text.append("#version 460\n#extension GL_GOOGLE_cpp_style_line_directive : require\n");
    // Shadows are looked up in branches and after discards, where there are no derivatives.
    source.text.append("#extension GL_EXT_texture_shadow_lod : require\n");
    defines.forEach((key, value) -> source.text.append("#define " + key + " " + value + "\n"));
    source.include("/" + owner.getPackageName().replace('.', '/') + "/", name);
    return source.text.toString();
  }

  private void include(String folder, String name) {
    // A jar knows nothing of "..", and a file must have one guard by whatever way it is reached.
    String beside = URI.create(folder + name).normalize().getPath();
    String path = owner.getResource(beside) != null ? beside : SHARED + name;
    if (open.contains(path)) {
      return;
    }
    open.push(path);
    String guard = "INCLUDED" + path.replaceAll("[^A-Za-z0-9]+", "_");
    text.append("#ifndef " + guard + "\n#define " + guard + "\n#line 1 \"" + name + "\"\n");
    List<String> lines = read(path, beside).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      Matcher include = INCLUDE.matcher(line);
      if (include.matches()) {
        include(path.substring(0, path.lastIndexOf('/') + 1), include.group(1));
        text.append("#line " + (i + 2) + " \"" + name + "\"\n");
      } else {
        text.append(line.startsWith("#version") ? "" : line).append('\n');
      }
    }
    text.append("#endif\n");
    open.pop();
  }

  private String read(String path, String firstTried) {
    try (InputStream in = owner.getResourceAsStream(path)) {
      if (in == null) {
        throw new IllegalArgumentException("There is no shader at " + firstTried + " or " + path);
      }
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the shader " + path, e);
    }
  }
}
