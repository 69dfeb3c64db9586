// Follows a ray through the lower clouds.
//
// Steps are as long as the distance field allows, so they close in on a surface and start from it
// alike in every pixel. The cloud that a ray meets is taken in a few portions, each lit once at its
// centre of opacity, outside the stepping loop, where neighbouring rays do it together.
#include "light.glsl"

// Clouds fade into the sky between these distances, in metres.
const float FADE_BEGINS = 9000.0;
const float FARTHEST = 75000.0;

// A ray that lets less than this through has ended.
const float OPAQUE = 0.015;

// What a ray has gathered on its way to the far end of its pixels, and what it had at the near end.
struct Gathered {
  vec3 light;
  float opacity;
  float nearOpacity;
  float near;
  float first;  // where cloud starts
  float resume; // where it starts beyond the near end
  float last;   // where it ends
};

Gathered nothingGathered(float near) {
  return Gathered(vec3(0.0), 0.0, 0.0, near, FARTHEST, FARTHEST, 0.0);
}

void gatherOpacity(inout Gathered g, float opacity, float from, float to) {
  g.opacity += opacity;
  g.nearOpacity += opacity * saturate((g.near - from) / max(to - from, 1e-3));
  g.first = min(g.first, from);
  g.resume = to > g.near ? min(g.resume, max(from, g.near)) : g.resume;
  g.last = max(g.last, to);
}

float fadeAt(float distance) {
  float left = saturate((FARTHEST - distance) / (FARTHEST - FADE_BEGINS));
  return 1.0 - left * left;
}

// The spread is the angle from one ray to the next.
void trace(inout Gathered g, vec3 origin, vec3 direction, float far, float spread, Lighting l) {
  vec2 span = layerSpan(origin.y, direction.y);
  float end = min(min(span.y, far), FARTHEST);
  float closed = smoothstep(0.5, 0.9, layer.deck);
  float share = (1.0 - g.opacity) / (1.0 - OPAQUE);
  float through = 1.0;
  float t = span.x;
  float gap = 1.0; // the distance to the cloud at t
  float stride = 0.0;
  int steps = 0;
  while (t < end && through > OPAQUE && steps < MOST_STEPS) {
    float quota = min(PORTION, through - OPAQUE);
    float taken = 0.0;
    float moment = 0.0;
    while (t < end && steps < MOST_STEPS) {
      steps++;
      stride = min(stride, end - t);
      float next = t + stride;
      float footprint = 0.3 + spread * next;
      vec3 position = origin + direction * next;
      Cloud cloud = cloudAt(position, mapAt(position), footprint);
      // Far edges are made softer and thinner, to stay about a ray wide.
      float softness = cloud.softness + 2.5 * footprint;
      float nextGap = cloud.distance - 0.8 * footprint;
      float fill = -gap / softness;
      float nextFill = -nextGap / softness;
      // Round the camera it is thinner and in rags, so that the aircraft shows and wisps go by.
      float close = saturate(1.0 - next / 160.0);
      float extinction = presence() * clamp(0.75 / footprint, 0.004, EXTINCTION)
          * mix(1.0, 0.22 * saturate(0.7 + 4.0 * cloud.wisp), close);
      float depth = extinction * stride * meanRamp(fill, nextFill);

      bool full = false;
      if (depth > 0.0) {
        // Only the part of the step that is in cloud counts.
        float crossing = t + stride * saturate(fill / (abs(fill - nextFill) < 1e-6 ? 1e-6 : fill - nextFill));
        float from = fill < 0.0 ? crossing : t;
        float to = nextFill < 0.0 ? crossing : next;
        float lost = through * (1.0 - exp(-depth));
        full = taken + lost >= quota;
        if (full) {
          // The portion ends within this step, and the next one starts from just there.
          lost = quota - taken;
          float part = saturate(-log(1.0 - lost / through) / depth);
          to = mix(from, to, fill < 0.0 ? sqrt(part) : part);
          nextGap = mix(gap, nextGap, (to - t) / stride);
          next = to;
        }
        through -= lost;
        taken += lost;
        moment += lost * mix(from, to, 0.55);
        float kept = 1.0 - (1.0 - closed) * fadeAt(to);
        gatherOpacity(g, lost * share * kept, from, to);
      }
      t = next;
      gap = nextGap;
      // A ray that has grazed many clouds hurries, so that it always gets to its end.
      float haste = float(steps) / float(MOST_STEPS);
      float shortest = (SHORTEST_STEP + 1.6 * footprint) * (1.0 + 9.0 * haste * haste * haste);
      stride = max(shortest, gap > 0.0 ? gap * (gap > 60.0 ? 0.9 : 0.62) : 0.13 * softness * (1.0 - close));
      if (full || (taken > 0.0 && gap > 30.0 + 2.0 * footprint)) {
        through = quota < PORTION && full ? 0.0 : through;
        break;
      }
    }
    if (taken > 1e-5) {
      float distance = moment / taken;
      vec3 position = origin + direction * distance;
      vec3 radiance = applyHaze(cloudRadiance(position, 0.3 + spread * distance, l), position);
      float faded = fadeAt(distance);
      vec3 horizon = applyHaze(radiance, direction * 1e6 * vec3(1.0, 0.0, 1.0));
      g.light += mix(radiance, horizon, faded * faded * closed) * (taken * share * (1.0 - (1.0 - closed) * faded));
    }
  }
  // A deck goes on to the horizon.
  if (through > OPAQUE && closed > 0.0 && min(span.y, far) > FARTHEST) {
    float rest = (through - OPAQUE) * share * closed;
    g.light += rest * applyHaze(l.underside, direction * 1e6 * vec3(1.0, 0.0, 1.0));
    gatherOpacity(g, rest, FARTHEST - 1.0, FARTHEST);
  }
}
