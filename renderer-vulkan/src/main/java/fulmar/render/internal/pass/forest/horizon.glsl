// Finds what the land hides. For rays that fan out from the camera, a table holds the steepest
// line of sight that the land has blocked within each of a series of distances.
#include "footing.glsl"

#ifdef LAND_RANGE

layout(set = 1, binding = 8, std430) buffer Horizon { float horizon[]; };

const float FIRST_RING = 40.0;
const float RING_DOUBLINGS = 0.135;
const float RAYS_PER_RADIAN = float(HORIZON_RAYS) / (2.0 * PI);

// The slope by which a notch between two rays may lie below both.
const float NOTCH = 0.004;

const float NOTHING_BLOCKED = -1e6;

// An invocation for each ray. A crest between two samples is missed, which only hides less.
void survey() {
  int ray = int(gl_GlobalInvocationID.x);
  float angle = float(ray) / RAYS_PER_RADIAN - PI;
  vec3 direction = vec3(cos(angle), 0.0, sin(angle));
  // From below, the land is not drawn.
  bool above = drawnHeight(vec3(0.0)) < 0.0;
  float steepest = NOTHING_BLOCKED;
  for (int place = 0; place < 2 * HORIZON_RINGS; place++) {
    float away = FIRST_RING * exp2(0.5 * RING_DOUBLINGS * float(place - 1));
    vec2 fromMiddle = abs(landUv(direction * away) - 0.5);
    if (above && max(fromMiddle.x, fromMiddle.y) < 0.49) {
      steepest = max(steepest, drawnHeight(direction * away) / away);
    }
    horizon[place / 2 * HORIZON_RAYS + ray] = steepest;
  }
}

// Whether the land hides an upright cylinder, given by the middle of its top.
bool behindHills(vec3 top, float radius) {
  float nearest = length(top.xz) - radius;
  if (nearest <= FIRST_RING) {
    return false;
  }
  int ring = min(int(log2(nearest / FIRST_RING) / RING_DOUBLINGS), HORIZON_RINGS - 1);
  float halfAngle = radius / nearest;
  float ray = (atan(top.z, top.x) + PI) * RAYS_PER_RADIAN;
  vec3 rays = floor(ray + vec3(-halfAngle, 0.0, halfAngle) * RAYS_PER_RADIAN + vec3(0.0, 0.5, 1.0));
  ivec3 at = ring * HORIZON_RAYS + (ivec3(rays) & HORIZON_RAYS - 1);
  float blocked = min(min(horizon[at.x], horizon[at.y]), horizon[at.z]);
  float slope = top.y / (top.y > 0.0 ? nearest : nearest + 2.0 * radius);
  return slope + NOTCH + 0.5 * halfAngle + VIEW.pixelSize < blocked;
}

#else

bool behindHills(vec3 top, float radius) {
  return false;
}

#endif
