#include "view.glsl"
#include "ink.glsl"

layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in float width;
layout(location = 3) in vec4 abgr;
layout(location = 4) in int depthTested;

layout(location = 0) out vec2 local; // in pixels, along the line and across it
layout(location = 1) flat out vec2 extent; // its length and half its width
layout(location = 2) flat out vec4 tint;

// A line that lies on a surface is drawn this much nearer, so that it shows.
const float LIFT = 1.004;

// Narrows the part of the line that is kept to where a distance from a plane is positive.
vec2 cut(vec2 kept, float atFrom, float atTo) {
  float crossing = atFrom / (abs(atFrom - atTo) > 1e-20 ? atFrom - atTo : 1e-20);
  return atFrom < 0.0 && atTo < 0.0 ? vec2(1.0, 0.0)
      : vec2(atFrom < 0.0 ? max(kept.x, crossing) : kept.x, atTo < 0.0 ? min(kept.y, crossing) : kept.y);
}

void main() {
  vec4 a = toClip(from);
  vec4 b = toClip(to);
  // The quad is made in pixels, so its ends must be before the eye and near the picture.
  vec2 kept = cut(vec2(0.0, 1.0), a.w - a.z, b.w - b.z);
  for (int axis = 0; axis < 2; axis++) {
    kept = cut(kept, 1.2 * a.w - a[axis], 1.2 * b.w - b[axis]);
    kept = cut(kept, 1.2 * a.w + a[axis], 1.2 * b.w + b[axis]);
  }
  vec4 first = mix(a, b, kept.x);
  vec4 last = mix(a, b, kept.y);
  vec3 start = first.xyz / max(first.w, 1e-4);
  vec3 end = last.xyz / max(last.w, 1e-4);

  vec2 run = (end.xy - start.xy) * 0.5 * frame.size;
  extent = vec2(length(run), 0.5 * max(width * frame.size.y / 1080.0, 1.0));
  vec2 along = extent.x > 1e-3 ? run / extent.x : vec2(1.0, 0.0);
  bool atEnd = (gl_VertexIndex & 1) == 1;
  vec2 margin = vec2(atEnd ? 1.0 : -1.0, gl_VertexIndex < 2 ? -1.0 : 1.0) * (extent.y + 1.5);
  local = margin + vec2(atEnd ? extent.x : 0.0, 0.0);
  tint = ink(abgr);

  vec3 corner = atEnd ? end : start;
  corner.xy += (along * margin.x + vec2(-along.y, along.x) * margin.y) * 2.0 * frame.inverseSize;
  corner.z = depthTested != 0 ? min(corner.z * LIFT, 1.0) : 1.0;
  gl_Position = kept.x < kept.y ? vec4(corner, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
