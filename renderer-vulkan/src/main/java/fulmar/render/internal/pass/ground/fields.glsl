// Farmland. Each sample knows its field and how far it is from that field's edge, which places the
// edge between the samples to a few centimetres. A crop fades out towards its edge over a pixel's
// width, so the patchwork is filtered at any distance without mip levels.
#include "vegetation.glsl"
#include "footprint.glsl"

layout(set = 1, binding = 6) uniform sampler2D fieldMap; // crop and shade, rows, distance to an edge

// In the order of fulmar.assets.terrain.Crop: two shades of each, between which a field's lies.
const vec3 DULLEST[8] = vec3[](vec3(0.0), vec3(0.058, 0.108, 0.032), vec3(0.105, 0.148, 0.046),
    vec3(0.175, 0.148, 0.046), vec3(0.165, 0.152, 0.062), vec3(0.074, 0.055, 0.026),
    vec3(0.19, 0.195, 0.026), vec3(0.044, 0.088, 0.028));
const vec3 BRIGHTEST[8] = vec3[](vec3(0.0), vec3(0.098, 0.136, 0.044), vec3(0.165, 0.18, 0.068),
    vec3(0.265, 0.205, 0.068), vec3(0.245, 0.21, 0.092), vec3(0.13, 0.097, 0.046),
    vec3(0.28, 0.255, 0.028), vec3(0.07, 0.125, 0.034));

// How strongly each shows its rows, the swaths of a machine, its wheel tracks and blotches.
const vec4 MARKS[8] = vec4[](vec4(0.0), vec4(0.0, 0.0, 0.0, 1.0), vec4(0.03, 0.09, 0.0, 0.7),
    vec4(0.1, 0.025, 0.6, 0.6), vec4(0.16, 0.075, 0.3, 0.55), vec4(0.34, 0.07, 0.0, 0.65),
    vec4(0.03, 0.0, 0.7, 0.5), vec4(0.42, 0.03, 0.35, 0.5));


const vec3 MEAN_CROP = vec3(0.125, 0.138, 0.044);

// Metres of rough grass inside a field's edge, and between one pair of wheel tracks and the next.
const float MARGIN = 1.3;
const float TRAMLINES = 18.0;

// Swaths and rows from one pair of wheel tracks to the next.
const vec2 PASSES = vec2(3.0, 20.0);

// Metres along the edge in which machines turn, and which they work last, going round.
const float HEADLAND = 12.0;

struct Field {
  vec2 code;   // of the sample that it is known by
  float depth; // metres from the edge
  vec2 inward; // the gradient of that
};

// What grows at a point.
struct Sown {
  float share;
  int crop;
  vec2 furrows;
  float stand; // 1 on a row, and 0 between rows that show and in a wheel's track
  float stems; // how much it waves in the wind
  float margin; // the share of the rough strip between fields
};

float sameField(vec2 code, vec4 other) {
  return code == other.rg ? other.b : -other.b;
}

// Takes a sample's field if, by the four samples around, the point lies deeper in that one.
void consider(inout Field field, vec2 code, mat4 around, vec2 f) {
  vec4 depths = EDGE_METRES * vec4(sameField(code, around[0]), sameField(code, around[1]),
      sameField(code, around[2]), sameField(code, around[3]));
  vec2 columns = mix(depths.xy, depths.zw, f.y);
  vec2 rows = mix(depths.xz, depths.yw, f.x);
  float depth = mix(columns.x, columns.y, f.x);
  if (depth > field.depth) {
    field = Field(code, depth, vec2(columns.y - columns.x, rows.y - rows.x) / CELL);
  }
}

Field fieldAt(vec2 uv) {
  ivec2 size = textureSize(fieldMap, 0);
  vec2 place = uv * vec2(size) - 0.5;
  ivec2 cell = clamp(ivec2(floor(place)), ivec2(0), size - 2);
  mat4 around = mat4(texelFetch(fieldMap, cell, 0), texelFetch(fieldMap, cell + ivec2(1, 0), 0),
      texelFetch(fieldMap, cell + ivec2(0, 1), 0), texelFetch(fieldMap, cell + 1, 0));
  Field field = Field(vec2(0.0), 0.0, vec2(0.0));
  for (int i = 0; i < 4; i++) {
    consider(field, around[i].rg, around, place - vec2(cell));
  }
  return field;
}

// A wave from -1 to 1, which fades before a pixel spans half a turn.
float ripple(float turns, float turnsInPixel) {
  return cos(2.0 * PI * fract(turns)) * falloff(0.15, 0.5, turnsInPixel);
}

vec3 cropColour(Field field, int code, vec2 point, mat2 pixel, Grains grains, inout Sown sown) {
  int crop = code / CROP_SHADES;
  vec4 marks = MARKS[crop];
  vec3 colour = mix(DULLEST[crop], BRIGHTEST[crop], float(code - crop * CROP_SHADES) / float(CROP_SHADES));

  // Whole numbers of rows in WRAP_METRES keep them still when the camera's position wraps.
  vec2 across = vec2(cos(PI * field.code.y), sin(PI * field.code.y));
  float lanes = dot(point, round(across * (WRAP_METRES / TRAMLINES))) / WRAP_METRES;
  if (field.depth < HEADLAND) {
    across = field.inward;
    lanes = (field.depth + 0.2 * TRAMLINES) / TRAMLINES;
  }
  float width = widthAlong(across, pixel) + 1e-3;
  float swaths = ripple(PASSES.x * lanes, PASSES.x * width / TRAMLINES);
  float rows = ripple(PASSES.y * lanes, PASSES.y * width / TRAMLINES);
  float toWheel = abs(abs(fract(lanes) - 0.5) * TRAMLINES - 0.9);
  float tracks = saturate((0.25 - toWheel) / width + 0.5) * min(0.5 / width, 1.0);
  tracks = mix(1.0 / TRAMLINES, tracks, falloff(2.0, 7.0, width));
  sown.crop = crop;
  sown.furrows = across * marks.x * ripple(PASSES.y * lanes + 0.25, PASSES.y * width / TRAMLINES);
  sown.stand = saturate(1.0 + 5.0 * marks.x * min(rows, 0.0)) * (1.0 - saturate(2.0 * marks.z) * tracks);
  sown.stems = crop == CROP_WHEAT ? 1.0 : crop == CROP_HAY || crop == CROP_RAPE ? 0.6 : 0.0;

  float blotch = 0.9 * (grains.far.r - 0.5) + 0.6 * (grains.near.r - 0.5) + 0.3 * (grains.close.r - 0.5);
  colour *= 1.0 + marks.w * blotch * vec3(1.4, 1.0, 1.1);
  colour *= crop == CROP_PASTURE ? tussocks(grains) : vec3(1.0);
  colour *= 1.0 + marks.x * rows * (0.4 + 1.2 * grains.close.g) + marks.y * swaths * (0.4 + 1.2 * grains.near.g);
  return mix(colour, 0.5 * SOIL + vec3(0.01, 0.03, 0.005), marks.z * tracks);
}

// Paints any field over the ground's colour.
Sown paintFields(inout vec3 albedo, float farmed, vec2 point, vec2 uv, mat2 pixel, Grains grains) {
  Sown sown = Sown(0.0, CROP_NONE, vec2(0.0), 1.0, 0.0, 0.0);
  if (farmed <= 0.0) {
    return sown;
  }
  Field field = fieldAt(uv);
  float longest = longestOf(pixel);
  float slant = length(field.inward);
  float width = mix(longest, widthAlong(field.inward, pixel) / max(slant, 0.01), 0.8 * saturate(1.2 * slant));
  // Between fields lie a dark ditch and the hedge's foot, which from afar merge with the crops.
  albedo = mix(albedo, mix(0.7 * albedo, MEAN_CROP, smoothstep(6.0, 50.0, width)), farmed);
  int code = int(round(255.0 * field.code.x));
  float margin = MARGIN + 1.6 * (grains.close.r - 0.5);
  sown.share = code < CROP_SHADES ? 0.0 : saturate((field.depth - margin) / (0.55 * width + 0.4));
  vec3 crop = cropColour(field, code, point, pixel, grains, sown);
  albedo = mix(albedo, crop, sown.share);
  sown.furrows *= sown.share;
  sown.margin = farmed * (1.0 - sown.share) * falloff(6.0, 50.0, width);
  return sown;
}
