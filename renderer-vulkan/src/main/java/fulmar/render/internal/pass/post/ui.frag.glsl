// A quad is a piece of the atlas or of a picture, or holds a shape that is drawn from its signed distance.

layout(set = 1, binding = 0) uniform sampler2D atlas;

layout(location = 0) in vec2 uv;
layout(location = 1) flat in vec4 tint;
layout(location = 2) in vec2 local;
layout(location = 3) flat in vec2 halfSize;
layout(location = 4) flat in int shape;
layout(location = 5) flat in vec4 measures;
layout(location = 0) out vec4 colour;

// The arc is symmetric about its middle, which is up, so a point is nearest to it or to one end.
float toArc(float radius, float halfStroke, vec2 end) {
  vec2 point = vec2(abs(local.x), -local.y);
  bool pastEnd = point.x * end.y > point.y * end.x;
  return (pastEnd ? distance(point, radius * end) : abs(length(point) - radius)) - halfStroke;
}

float toOutline(float radius, float stroke) {
  vec2 corner = abs(local) - halfSize + radius;
  float toEdge = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - radius;
  return max(toEdge, -stroke - toEdge);
}

// The base is the quad's lower edge, and the apex lies on its upper one.
float toTriangle(float apex) {
  vec2 fromApex = local - vec2(apex, -halfSize.y);
  vec2 left = normalize(vec2(-2.0 * halfSize.y, -halfSize.x - apex));
  vec2 right = normalize(vec2(2.0 * halfSize.y, apex - halfSize.x));
  return max(max(dot(fromApex, left), dot(fromApex, right)), local.y - halfSize.y);
}

// Trilinear filtering blurs fine lines, so a reduced picture is read this many levels finer.
const float SHARPENING = 0.6;

void main() {
  if (shape == SPRITE || shape >= PICTURE) {
    vec2 texels = abs(measures.zw - measures.xy) * vec2(textureSize(atlas, 0));
    vec2 reduction = texels / max(2.0 * halfSize, 1e-3);
    float level = log2(max(max(reduction.x, reduction.y), 1.0)) - SHARPENING;
    vec2 covered = clamp(halfSize + 0.5 - abs(local), vec2(0.0), min(2.0 * halfSize, 1.0));
    colour = textureLod(atlas, uv, max(level, 0.0)) * tint * (covered.x * covered.y);
    return;
  }
  float away = shape == ARC ? toArc(measures.x, measures.y, measures.zw)
      : shape == OUTLINE ? toOutline(measures.x, measures.y) : toTriangle(measures.x);
  colour = tint * clamp(0.5 - away, 0.0, 1.0);
}
