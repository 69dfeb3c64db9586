// A small copy of what stands out of the water: its colour times its cover, its distance and height.
// Neither sky nor sea has a colour yet, so their alpha is 0.
#include "distances.glsl"
#include "plane.glsl"

#if SAMPLES > 1
layout(set = 1, binding = 1) uniform sampler2DMS scene;
#else
layout(set = 1, binding = 1) uniform sampler2D scene;
#endif

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 colour;
layout(location = 1) out vec2 place;

// One glint would otherwise flicker through a whole streak.
const float BRIGHTEST = 8.0;

void main() {
  vec2 quarter = 0.125 * frame.size * vec2(dFdx(clip.x), dFdy(clip.y));
  vec2 middle = (0.5 + 0.5 * clip) * frame.size;
  colour = vec4(0.0);
  place = vec2(SKY_DISTANCE, 0.0);
  for (int i = 0; i < 4; i++) {
    ivec2 pixel = ivec2(middle + quarter * vec2((i & 1) * 2 - 1, (i & 2) - 1));
    vec4 stored = texelFetch(scene, pixel, 0);
    if (stored.a > 0.0 && !any(isnan(stored))) {
      colour += 0.25 * vec4(clamp(stored.rgb, 0.0, BRIGHTEST), 1.0);
      float range = sceneDistances(pixel).x;
      vec3 ray = normalize(viewRay(2.0 * (vec2(pixel) + 0.5) * frame.inverseSize - 1.0));
      // The nearest sample may be half a pixel lower than the middle.
      float height = VIEW.position.y - seaLevel() + range * (ray.y - 0.5 * VIEW.pixelSize);
      place = vec2(min(place.x, range), max(place.y, height));
    }
  }
}
