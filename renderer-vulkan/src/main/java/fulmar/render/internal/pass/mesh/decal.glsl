// Draws decals from their edges, averaged over the pixel, so that a line too thin to see fades
// and does not break up.
#include "view.glsl"
#include "finish.glsl"

// The share of a pixel that a decal covers. The pixel is centred on uv, with sides dx and dy.
float coverage(int decal, vec2 uv, vec2 dx, vec2 dy) {
  vec2 nearest = vec2(1e6);
  bool inside = false;
  ivec2 range = decals[decal].edges;
  for (int i = range.x; i < range.y; i++) {
    vec4 edge = edges[i];
    vec2 along = edge.zw - edge.xy;
    vec2 from = uv - edge.xy;
    vec2 offset = from - along * saturate(dot(from, along) / max(dot(along, along), 1e-12));
    nearest = dot(offset, offset) < dot(nearest, nearest) ? offset : nearest;
    // A point is inside if a ray from it crosses an odd number of edges.
    bool spans = (uv.y >= edge.y) != (uv.y >= edge.w);
    bool toTheLeft = (along.x * from.y > along.y * from.x) == (along.y > 0.0);
    inside = inside != (spans && toTheLeft);
  }
  float away = length(nearest);
  vec2 across = away > 1e-7 ? nearest / away : vec2(0.7071);
  float pixel = max(abs(dot(across, dx)) + abs(dot(across, dy)), 1e-6);
  float spread = decals[decal].spread;
  if (decals[decal].filled != 0) {
    return saturate(0.5 + (spread + (inside ? away : -away)) / pixel);
  }
  return saturate(0.5 + (spread - away) / pixel) - saturate(0.5 - (spread + away) / pixel);
}

// Paints a range of decals at a point of the model at rest, and returns the strength of the lamps
// behind any windows there. It takes derivatives.
float paint(inout Finish finish, ivec2 range, vec3 point, bool facesUp) {
  float lamplight = 0.0;
  vec3 dx = dFdx(point);
  vec3 dy = dFdy(point);
  for (int i = range.x; i < range.y; i++) {
    int view = decals[i].view;
    bool hidden = (view == LEFT && point.x > 0.0) || (view == RIGHT && point.x < 0.0)
        || (view == ABOVE && !facesUp);
    vec2 mirror = vec2(view == PLAN && point.x < 0.0 ? -1.0 : 1.0, 1.0);
    bool side = view < PLAN;
    vec2 uv = side ? point.zy : view == BEHIND ? point.xy : point.xz * mirror;
    vec2 uvDx = side ? dx.zy : view == BEHIND ? dx.xy : dx.xz * mirror;
    vec2 uvDy = side ? dy.zy : view == BEHIND ? dy.xy : dy.xz * mirror;
    vec4 bounds = decals[i].bounds;
    vec2 pixel = abs(uvDx) + abs(uvDy);
    vec2 overlap = min(uv + pixel, bounds.zw) - max(uv - pixel, bounds.xy);
    if (!hidden && overlap.x >= 0.0 && overlap.y >= 0.0) {
      // A shape that is smaller than the pixel cannot fill it.
      vec2 most = min((bounds.zw - bounds.xy) / max(pixel, 1e-9), 1.0);
      Finish top = decals[i].finish;
      float share = top.colour.a * min(coverage(i, uv, uvDx, uvDy), most.x * most.y);
      float behind = top.surface.x < 0.1 ? top.surface.w : 0.0;
      top.surface.w -= behind;
      lamplight = mix(lamplight, behind, share);
      finish.colour.rgb = mix(finish.colour.rgb, top.colour.rgb, share);
      finish.surface = mix(finish.surface, top.surface, share);
    }
  }
  return lamplight;
}
