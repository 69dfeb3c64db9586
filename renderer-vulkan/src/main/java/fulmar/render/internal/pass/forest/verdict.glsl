// Decides which lists a tree belongs in. It reads the constants of cull.comp.glsl.
#include "shadow.glsl"
#include "wind.glsl"
#include "horizon.glsl"

const uint MESHES = 1u;
const uint NEAR_IMPOSTORS = 2u;
const uint FAR_IMPOSTORS = 4u;
const uint FIRST_CASCADE = 8u;
const uint SEEN = 128u;

// The share of a mesh's reach from which it cross-fades with its impostor.
const float FADE_START = 0.8;

// Distant crowns overlap many times over, so each leaves at its own size within this range.
const vec2 LAST_PIXELS = vec2[](vec2(2.0, 8.0), vec2(1.4, 4.5), vec2(1.1, 2.6), vec2(1.0, 1.6))[QUALITY];

// What is narrower than this in a shadow map would only flicker there.
const float LEAST_SHADOW_TEXELS = 2.0;

// A shadow that is longer than this, in metres, may cross a skyline between the points tested.
const float LONGEST_HIDDEN_SHADOW = 150.0;

bool inView(vec3 centre, float radius) {
  float inside = radius;
  for (int i = 0; i < 4; i++) {
    inside = min(inside, dot(eyeSides[i], vec4(centre, 1.0)));
  }
  return inside > -radius;
}

uint fadeBits(float fade) {
  return uint(fade * 255.0 + 0.5) << 8;
}

// Picks the form in which the eye sees a tree.
uint form(int level, float distance, float size, float luck) {
  float onePixelAt = size / VIEW.pixelSize;
  float meshEnd = min(meshReach, onePixelAt / MESH_PIXELS);
  float end = min(impostorReach, onePixelAt / mix(LAST_PIXELS.x, LAST_PIXELS.y, luck));
  if (level == LEVEL_FULL || (level == LEVEL_MESH && distance < FADE_START * meshEnd)) {
    return SEEN | MESHES | fadeBits(1.0);
  }
  if (level == LEVEL_MESH && distance < meshEnd) {
    return SEEN | MESHES | NEAR_IMPOSTORS | fadeBits((1.0 - distance / meshEnd) / (1.0 - FADE_START));
  }
  if (distance < min(onePixelAt / NEAR_PIXELS, 0.7 * end)) {
    return SEEN | NEAR_IMPOSTORS;
  }
  return distance < end ? SEEN | FAR_IMPOSTORS | fadeBits(smoothstep(0.7, 1.0, distance / end)) : 0u;
}

// The metres after which a sphere's shadow has surely sunk into the land or the sea.
float shadowLength(vec3 centre, float radius) {
  float sinking = max(frame.toLight.y, 0.01);
  float likely = 4.0 * radius / sinking;
  vec3 end = centre - frame.toLight * likely;
  bool buried = end.y + 1.5 * radius < roughHeight(end);
  return buried ? likely : (frame.camera.y + centre.y + 2.0 * radius) / sinking;
}

// The part of a sphere's shadow that is in view, from and to metres behind it.
vec2 shadowInView(vec3 centre, float radius, float longest) {
  vec2 span = vec2(0.0, longest);
  for (int i = 0; i < 4; i++) {
    float inside = dot(eyeSides[i], vec4(centre, 1.0)) + radius;
    float leaving = dot(eyeSides[i].xyz, frame.toLight);
    if (leaving > 0.0) {
      span.y = min(span.y, inside / max(leaving, 1e-6));
    } else {
      span.x = max(span.x, inside / min(leaving, -1e-6));
    }
  }
  return span;
}

// A tree casts into a cascade only if its shadow passes through a part of it that the eye sees.
uint cascadesFor(Tree tree, vec3 centre, float radius, vec3 top, bool hidden) {
  float longest = shadowLength(centre, radius);
  // Where the tree is hidden, the air that it shades is tested as high as its top.
  vec3 level = vec3(frame.toLight.x, 0.0, frame.toLight.z) * longest;
  if (hidden && length(level) < LONGEST_HIDDEN_SHADOW
      && behindHills(top - 0.5 * level, 2.0 * radius) && behindHills(top - level, 2.0 * radius)) {
    return 0u;
  }
  vec2 span = shadowInView(centre, radius + 0.003 * length(centre), longest);
  vec3 point = toLightSpace(centre);
  uint lists = 0u;
  for (int i = 0; i < SHADOW_CASCADES; i++) {
    vec4 cascade = frame.cascades[i];
    vec3 offset = point - cascade.xyz;
    float depth = CASCADE_DEPTH * cascade.w + radius;
    bool crosses = max(abs(offset.x), abs(offset.y)) < cascade.w + 1.15 * radius
        && max(span.x, offset.z - depth) < min(span.y, offset.z + depth);
    bool tells = treeSize(tree) * frame.shadowTexels > 2.0 * LEAST_SHADOW_TEXELS * cascade.w;
    lists |= crosses && tells ? FIRST_CASCADE << i : 0u;
  }
  return lists;
}

// A bit for each of a tree's lists, and above those its fade. The entry is its chunk's.
uint verdictOn(Tree tree, uint entry) {
  int level = int(entry >> LEVEL_SHIFT & 3u);
  float rise = (0.5 * tree.height + length(tree.tilt) * tree.radius) * tree.scale;
  float width = (tree.radius + mostSway(tree) * tree.height) * tree.scale;
  vec3 centre = tree.foot + vec3(0.0, 0.5 * tree.height * tree.scale, 0.0);
  vec3 top = centre + vec3(0.0, rise, 0.0);
  float radius = length(vec2(width, rise));
  bool hidden = level != LEVEL_FULL && behindHills(top, width);
  uint verdict = 0u;
  if ((entry & FOR_EYE) != 0u && !hidden && inView(centre, radius)) {
    // A hedge must leave as one line, and nothing low has neighbours to stand in for it.
    float luck = mix(fract(tree.yaw * 7.0), 0.15, tree.low);
    verdict = form(level, length(centre), treeSize(tree), luck);
  }
  if ((entry & FOR_SHADOWS) != 0u) {
    verdict |= cascadesFor(tree, centre, radius, top, hidden);
  }
  return verdict;
}
