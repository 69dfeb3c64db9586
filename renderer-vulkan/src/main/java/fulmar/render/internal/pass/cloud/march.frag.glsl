// One ray for each block of pixels. It records the cloud up to the nearest and up to the farthest
// thing in all the pixels that will read it, so each of them finds its own distance in between.

const int MOST_STEPS = 70 + 40 * QUALITY;
const float SHORTEST_STEP = QUALITY == 0 ? 12.0 : QUALITY == 1 ? 8.0 : 5.0;
const float PORTION = QUALITY == 0 ? 0.5 : QUALITY == 3 ? 0.25 : 0.33;
const int LUMPY_LIGHT_STEPS = QUALITY < 2 ? 2 : 3;
const int SMOOTH_LIGHT_STEPS = 3;

#include "beneath.glsl"
#include "distances.glsl"

layout(push_constant) uniform Rays {
  int spacing; // in pixels
};

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 light; // and opacity, at the far end
layout(location = 1) out vec4 spans; // the opacity at the near end, then Gathered's distances in km

void main() {
  ivec2 corner = ivec2(gl_FragCoord.xy) * spacing;
  ivec2 from = max(corner - spacing / 2, 0);
  ivec2 to = min(corner + spacing + spacing / 2, ivec2(frame.size));
  float near = SKY_DISTANCE;
  float far = 0.0;
  for (int y = from.y; y < to.y; y++) {
    for (int x = from.x; x < to.x; x++) {
      vec2 scene = sceneDistances(ivec2(x, y));
      near = min(near, scene.x);
      far = max(far, scene.y);
    }
  }

  vec3 direction = normalize(viewRay(2.0 * gl_FragCoord.xy * float(spacing) * frame.inverseSize - 1.0));
  Lighting l = lightingAlong(direction);
  Gathered g = nothingGathered(near);
  traceAir(g, VIEW.position, direction, far, l);
  trace(g, VIEW.position, direction, far, VIEW.pixelSize * float(spacing), l);
  light = vec4(min(g.light, 6e4), saturate(g.opacity));
  spans = vec4(g.nearOpacity, 0.001 * vec3(g.resume, g.last, g.first));
}
