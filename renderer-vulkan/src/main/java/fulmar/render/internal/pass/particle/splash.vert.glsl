// A splash finds what it lands on in the scene's distances, so roofs, decks and waves get theirs.
#include "drops.glsl"
#include "distances.glsl"

layout(push_constant) uniform Splashes {
  float count;
  float strength;
};

layout(location = 0) out vec2 place; // in radii, from where the drop struck
layout(location = 1) flat out vec4 tint;
layout(location = 2) flat out vec4 form; // the life spent, the ground's tilt, a pixel in radii, chance

// The sides of a near and a far pattern, which divide WRAP_METRES.
const vec2 SIDES = vec2(32.0, 64.0);
const float PER_SECOND = 3.0;
const float RADIUS = 0.075;

// The search reaches so many metres below the eye.
const float DEEPEST = 22.0;

// The metres by which a point lies behind the scene. Off the picture, only down counts as behind.
float buried(vec3 point) {
  vec4 clip = toClip(point);
  vec2 uv = 0.5 + 0.5 * clip.xy / max(clip.w, 1e-3);
  if (any(lessThan(uv, vec2(0.0))) || any(greaterThanEqual(uv, vec2(1.0)))) {
    return uv.y > 0.5 ? 1e3 : -1e3;
  }
  ivec2 pixel = min(ivec2(uv * frame.size), textureSize(sceneDistanceMap, 0) - 1);
  return distance(point, VIEW.position) - sceneDistances(pixel).x;
}

void main() {
  float clock = PER_SECOND * frame.seconds + chances(uint(gl_InstanceIndex), 0u, 5u).x;
  vec4 chance = chances(uint(gl_InstanceIndex), uint(clock) % uint(PER_SECOND * WRAP_SECONDS), 6u);
  float side = SIDES[gl_InstanceIndex & 1];
  vec2 middle = AHEAD * VIEW.forward.xz;
  vec2 inBox = fract(chance.xy - frame.wrappedCamera.xz / side - middle + 0.5) - 0.5;
  vec3 position = vec3(middle.x + inBox.x, 0.0, middle.y + inBox.y) * side;

  float drop = 0.5 * DEEPEST;
  float stride = 0.25 * DEEPEST;
  for (int i = 0; i < 11; i++) {
    drop += buried(position - vec3(0.0, drop, 0.0)) > 0.0 ? -stride : stride;
    stride *= 0.5;
  }
  position.y = -drop;
  float range = max(distance(position, VIEW.position), 0.01);
  vec3 toEye = (VIEW.position - position) / range;
  // If it only went behind something, it is far from any surface.
  float slack = 0.05 + (2.0 * VIEW.pixelSize * range + 0.02) / max(toEye.y, 0.05);
  float alpha = strength * arrived(count) * (1.0 - smoothstep(0.25, 0.5, length(inBox))) * (0.2 + 0.3 * chance.w)
      * step(abs(buried(position)), slack) * smoothstep(0.6, 1.5, range);

  float radius = RADIUS * (0.45 + 1.1 * chance.z * chance.z);
  float pixel = VIEW.pixelSize * range / radius;
  place = quadCorner() * (1.0 + pixel);
  tint = vec4(applyHaze(dropLight(position, toEye, 0.0), position), 1.0) * alpha;
  form = vec4(fract(clock), toEye.y, pixel, chance.w);
  vec3 right = unitOrZero(cross(vec3(0.0, 1.0, 0.0), toEye));
  vec3 offset = (right * place.x + cross(toEye, right) * place.y) * radius;
  // It is drawn a little nearer, so that the ground does not cut off its front.
  float nearer = max(1.0 - (2.0 * radius + slack) / range, 0.5);
  gl_Position = alpha > 0.0 ? toClip(VIEW.position + nearer * (position + offset - VIEW.position)) : NOWHERE;
}
