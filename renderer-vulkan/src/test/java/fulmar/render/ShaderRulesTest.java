package fulmar.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps out of the shaders what GLSL leaves undefined, and software Vulkan happens to forgive. */
class ShaderRulesTest {
  private static final String NUMBER = "\\s*(-?[0-9.]+(?:e-?[0-9]+)?)\\s*";
  private static final Pattern COMMENT = Pattern.compile("//.*");
  private static final Pattern EDGES =
      Pattern.compile("\\b(?:smoothstep|falloff)\\(" + NUMBER + "," + NUMBER + ",");

  private static final List<Pattern> FORBIDDEN =
      Stream.of(
              // Division is inexact on GPUs, so mod(10.0, 10.0) may be 10. Use integers.
              "\\bmod\\(",
              // A negative base is undefined even for a whole power.
              "\\bpow\\((?!saturate\\(|abs\\(|max\\()",
              // Nor is x / x always 1, and beyond that an angle is undefined.
              "\\ba(?:cos|sin)\\((?!saturate\\(|clamp\\()",
              // A subgroup has anything from 4 to 128 lanes.
              "\\b(?:gl_S|s)ubgroup\\w*",
              // Shadows are looked up in branches, where there are no derivatives.
              "\\btexture\\(shadowMaps")
          .map(Pattern::compile)
          .toList();

  /** Whatever needs a pixel's neighbours, which a discard may have ended. */
  private static final Pattern DERIVATIVE =
      Pattern.compile(
          "\\b(?:texture|dFd[xy]\\w*|fwidth\\w*|coverageOf|blendViews|filteredRoughness)\\(");

  /** A push constant that is an array. Vulkan allows it only an index that every lane shares. */
  private static final Pattern PUSHED = Pattern.compile("push_constant\\)[^{]*\\{([^}]*)}");

  private static final Pattern ARRAY = Pattern.compile("(\\w+)\\[");

  @Test
  void noShaderBreaksARule() throws IOException {
    List<Path> shaders;
    try (Stream<Path> files = Files.walk(Path.of("src"))) {
      shaders = files.filter(file -> file.toString().endsWith(".glsl")).toList();
    }
    assertTrue(shaders.size() > 30, "The shaders were found");
    for (Path shader : shaders) {
      assertEquals(List.of(), faults(Files.readString(shader)), shader.toString());
    }
  }

  @Test
  void eachRuleFindsItsFault() {
    for (String line :
        List.of(
            "x = smoothstep(0.8, 0.2, y);",
            "x = falloff(-1.0, -1.0, y);",
            "x = mod(number, 10.0);",
            "x = pow(1.0 - y, 5.0);",
            "x = acos(y / max(y, z));",
            "layout(push_constant) uniform B { vec4 a[4]; };\nx = a[0] + a[i] + a[gl_VertexIndex];",
            "x = subgroupAdd(y);",
            "x = texture(shadowMaps, y);",
            "if (x) { discard; }\ny = fwidth(z);")) {
      assertEquals(1, faults(line).size(), line);
    }
  }

  private static List<String> faults(String source) {
    String code = COMMENT.matcher(source).replaceAll("");
    List<String> faults = new ArrayList<>();
    EDGES
        .matcher(code)
        .results()
        .filter(edges -> Double.parseDouble(edges.group(1)) >= Double.parseDouble(edges.group(2)))
        .forEach(edges -> faults.add("edges out of order in " + edges.group()));
    for (Pattern forbidden : FORBIDDEN) {
      forbidden.matcher(code).results().map(MatchResult::group).forEach(faults::add);
    }
    for (MatchResult block : PUSHED.matcher(code).results().toList()) {
      for (MatchResult array : ARRAY.matcher(block.group(1)).results().toList()) {
        Pattern.compile("\\b" + array.group(1) + "\\[(?!(?:[0-9]+|i)])")
            .matcher(code.substring(block.end()))
            .results()
            .forEach(use -> faults.add(use.group() + " needs a number or a loop's i"));
      }
    }
    int discard = code.indexOf("discard;");
    if (discard >= 0) {
      DERIVATIVE
          .matcher(code.substring(discard))
          .results()
          .forEach(call -> faults.add(call.group() + " after a discard"));
    }
    return faults;
  }
}
