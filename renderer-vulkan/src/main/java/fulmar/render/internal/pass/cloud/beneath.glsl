// The air under the clouds: shafts of rain or snow, and the dark rays of the clouds' shadows.
#include "trace.glsl"
#include "cloud_shadow.glsl"

const int AIR_STEPS = 8 + 4 * QUALITY;
const float AIR_REACH = 14000.0;

// The share of light that a metre takes in the heart of a downpour's shaft.
const float SHAFT_EXTINCTION = 1.1e-3;

// The same for shadowed air, which stands for the haze's light that is missing there.
const float RAY_EXTINCTION = 2.6e-5;

void traceAir(inout Gathered g, vec3 origin, vec3 direction, float far, Lighting l) {
  float headroom = layer.base - origin.y;
  float fall = max(weather.rain, 0.5 * weather.snow);
  // Rays show only towards the light, where haze is brightest.
  float rays = RAY_EXTINCTION * smoothstep(0.65, 0.97, l.backlit) * (1.0 - smoothstep(0.7, 0.95, layer.deck));
  if (headroom <= 0.0 || fall + rays <= 0.0) {
    return;
  }
  float reach = min(min(far, AIR_REACH), headroom / max(direction.y, 1e-4));
  float strength = saturate(headroom / 150.0);
  for (int i = 0; i < AIR_STEPS; i++) {
    vec2 ends = (float(i) + vec2(0.0, 1.0)) / float(AIR_STEPS);
    ends *= reach * (0.4 + 0.6 * ends);
    vec3 position = origin + direction * (0.5 * (ends.x + ends.y));
    float extinction = rays > 0.0 ? rays * (1.0 - cloudShadow(position)) : 0.0;
    if (fall > 0.0) {
      // Drops trail behind their cloud as they fall into slower air.
      vec3 source = position;
      source.xz += weather.meanWind * (0.02 * (layer.base - position.y));
      vec4 map = mapAt(source);
      float streaks = textureLod(billows, vec3(3.0 * layer.map.xy + source.xz * (3.0 * layer.map.z), 0.3) * vec3(4.0, 4.0, 1.0), 0.0).a;
      extinction += SHAFT_EXTINCTION * fall * layer.deck * smoothstep(0.55, 0.85, map.a + 0.35 * (streaks - 0.5))
          * smoothstep(200.0, 1500.0, ends.y);
    }
    float lost = (1.0 - g.opacity) * (1.0 - exp(-extinction * strength * (ends.y - ends.x)));
    vec3 wet = 0.45 * l.underside + 0.3 * flashAt(position, 0.0);
    // Haze would hide the shafts at the very distances at which they are best seen.
    wet = applyHaze(wet, 0.35 * position);
    g.light += lost * mix(0.6 * l.sky, wet, saturate(4.0 * fall));
    g.opacity += lost;
    g.nearOpacity += lost * saturate((g.near - ends.x) / max(ends.y - ends.x, 1e-3));
  }
  // Thin air does not move the start of the cloud, unless it is rain.
  if (fall > 0.0 || g.opacity > 0.15) {
    g.first = min(g.first, 0.2 * reach);
  }
  g.resume = g.near < reach ? max(g.near, 0.1 * reach) : g.resume;
  g.last = reach;
}
