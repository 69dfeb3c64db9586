// A quad is a piece of the atlas or of a picture, or a path of curves, or holds a shape that is
// drawn from its signed distance.

layout(set = 1, binding = 0) uniform sampler2D atlas;

layout(location = 0) in vec2 uv;
layout(location = 1) flat in vec4 tint;
layout(location = 2) in vec2 local;
layout(location = 3) flat in vec2 halfSize;
layout(location = 4) flat in int shape;
layout(location = 5) flat in vec4 measures;
layout(location = 6) flat in float detail;
layout(location = 0) out vec4 colour;

// The arc is symmetric about its middle, which is up, so a point is nearest to it or to one end.
float toArc(float radius, float halfStroke, vec2 end) {
  vec2 point = vec2(abs(local.x), -local.y);
  bool pastEnd = point.x * end.y > point.y * end.x;
  return (pastEnd ? distance(point, radius * end) : abs(length(point) - radius)) - halfStroke;
}

float toBox(float radius) {
  vec2 corner = abs(local) - halfSize + radius;
  return length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - radius;
}

float toOutline(float radius, float stroke) {
  float toEdge = toBox(radius);
  return max(toEdge, -stroke - toEdge);
}

// The base is the quad's lower edge, and the apex lies on its upper one.
float toTriangle(float apex) {
  vec2 fromApex = local - vec2(apex, -halfSize.y);
  vec2 left = normalize(vec2(-2.0 * halfSize.y, -halfSize.x - apex));
  vec2 right = normalize(vec2(2.0 * halfSize.y, apex - halfSize.x));
  return max(max(dot(fromApex, left), dot(fromApex, right)), local.y - halfSize.y);
}

// A long, dark fade has fewer levels than pixels, so it is dithered by half a level.
vec4 faded() {
  vec4 far = unpackUnorm4x8(uint(measures.z) << 16 | uint(measures.w)).wzyx;
  far.rgb *= far.a;
  vec2 along = clamp(0.5 + 0.5 * local / halfSize, 0.0, 1.0);
  vec4 mixed = mix(tint, far, measures.y > 0.0 ? along.y : along.x);
  float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  return distance(tint, far) < 1e-3 ? tint : mixed + noise / 255.0;
}

int number(int address) {
  ivec2 texel = ivec2(uint(address) % PATH_ROW, uint(address) / PATH_ROW);
  return int(dot(round(255.0 * texelFetch(atlas, texel, 0).rgb), vec3(65536.0, 256.0, 1.0)));
}

vec2 point(int address) {
  int both = number(address);
  return vec2(both >> 12, both & 4095);
}

// The x of a quadratic curve at two heights. This form of the root holds for a straight one too.
vec2 crossings(vec2 from, vec2 control, vec2 to, vec2 heights) {
  float way = sign(to.y - from.y);
  vec2 lead = control - from;
  vec2 bend = to - control - lead;
  vec2 risen = way * (heights - from.y);
  vec2 root = sqrt(max(lead.y * lead.y + way * bend.y * risen, 0.0));
  vec2 t = risen / max(way * lead.y + root, 1e-6);
  return from.x + t * (2.0 * lead.x + t * bend.x);
}

// The mean share of a pixel's width, 0 to 1, that lies left of a line between these two x.
float leftOf(vec2 ends) {
  float least = min(ends.x, ends.y);
  float most = max(max(ends.x, ends.y), least + 1e-3);
  vec2 within = clamp(vec2(least, most), 0.0, 1.0);
  float beyond = max(most - max(least, 1.0), 0.0);
  return ((within.y - within.x) * 0.5 * (within.x + within.y) + beyond) / (most - least);
}

// Green's theorem: each curve adds or takes away the part of the pixel that lies left of it. For
// a spread the pixel is taken larger, and counts as full once one true pixel's width is covered.
float inPath(int path, float unitsInPixel, float spread) {
  float pixels = 1.0 + 2.0 * spread;
  float side = pixels * unitsInPixel;
  vec2 corner = measures.xy + local * unitsInPixel - 0.5 * side;
  float bandHeight = float(number(path + 1));
  int last = min(int(floor((corner.y + side) / bandHeight)), number(path) - 1);
  float area = 0.0;
  for (int band = max(int(corner.y / bandHeight), 0); band <= last; band++) {
    vec2 rows = clamp(vec2(band, band + 1) * bandHeight, corner.y, corner.y + side);
    int end = path + number(path + 3 + band);
    for (int curve = path + number(path + 2 + band); curve < end; curve += 3) {
      vec2 from = point(curve);
      vec2 to = point(curve + 2);
      vec2 heights = clamp(vec2(from.y, to.y), rows.x, rows.y);
      if (heights.x != heights.y) {
        vec2 ends = crossings(from, point(curve + 1), to, heights);
        area += (heights.y - heights.x) * leftOf((ends - corner.x) / side);
      }
    }
  }
  return min(abs(area) / side * pixels, 1.0);
}

// Trilinear filtering blurs fine lines, so a reduced picture is read this many levels finer.
const float SHARPENING = 0.6;

void main() {
  if (shape == SPRITE || shape >= PICTURE) {
    vec2 texels = abs(measures.zw - measures.xy) * vec2(textureSize(atlas, 0));
    vec2 reduction = texels / max(2.0 * halfSize, 1e-3);
    float level = log2(max(max(reduction.x, reduction.y), 1.0)) - SHARPENING;
    vec2 covered = clamp(halfSize + 0.5 - abs(local), vec2(0.0), min(2.0 * halfSize, 1.0));
    float inside = detail > 0.0 ? clamp(0.5 - toBox(detail), 0.0, 1.0) : covered.x * covered.y;
    colour = textureLod(atlas, uv, max(level, 0.0)) * tint * inside;
    return;
  }
#if WITH_PATHS
  if (shape == PATH) {
    colour = tint * inPath(int(detail), measures.z, measures.w);
    return;
  }
#endif
  if (shape == BOX) {
    colour = faded() * clamp(0.5 - toBox(measures.x), 0.0, 1.0);
    return;
  }
  float away = shape == ARC ? toArc(measures.x, measures.y, measures.zw)
      : shape == OUTLINE ? toOutline(measures.x, measures.y) : toTriangle(measures.x);
  colour = tint * clamp(0.5 - away, 0.0, 1.0);
}
