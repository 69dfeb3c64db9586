// Paints and lights one face of a block.
#include "lighting.glsl"
#include "facade.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 place;
layout(location = 3) flat in vec4 extent;
layout(location = 4) flat in uvec4 look;

layout(location = 0) out vec4 colour;

// What floodlights throw on the foot of a church's white wall.
const vec3 FLOODLIGHT = vec3(0.95, 0.52, 0.19);

void paintWall(inout Paint paint, vec2 w) {
  uint side = look.w & 3u;
  uint shape = shapeOf(look.y);
  bool blind = (blindSides(look.y) >> side & 1u) != 0u;
  bool grounded = look.w >= 4u;
  Wall wall = Wall(place.xy, w, extent.x, extent.z, shape == SHAPE_GABLE && (side & 1u) != 0u ? extent.w : 0.0,
                   blind ? FACADE_BLANK : facadeOf(look.y), seedOf(look.y), side,
                   isEntrance(look.y, side), look.x >> 24 == CLADDING_PLASTER);
  float plinth = span(place.y, w.y, -1000.0, 0.12) * float(grounded);
  cover(paint, mix(0.5 * paint.albedo, vec3(0.17, 0.16, 0.145), 0.6), plinth);
  addOpenings(paint, wall);
  addMarkings(paint, wall);

  // The ground and the street hide the sky from the foot of a wall, and the eaves from its head.
  float foot = grounded ? exp(-0.22 * max(place.y, 0.0)) : 0.0;
  float underEaves = shape == SHAPE_FLAT || wall.gable > 0.0 ? 0.0 : smoothstep(-1.4, 0.0, place.y - extent.z);
  paint.occlusion = (1.0 - 0.3 * foot) * (1.0 - 0.3 * underEaves);
  // Churches and towers are floodlit.
  float flood = wall.facade == FACADE_LANCETS ? 0.14 + 0.86 * exp(-0.1 * max(place.y, 0.0)) : 0.0;
  paint.glow += paint.albedo * FLOODLIGHT * (flood * lamps.power);
}

// `place.y` is metres down from the ridge.
void paintSlope(inout Paint paint, vec2 w) {
  uint facade = facadeOf(look.y);
  uint shape = shapeOf(look.y);
  float run = length(extent.yw);
  vec4 own = chances(vec2(float(look.w & 3u), 2.0), seedOf(look.y));
  paint.albedo *= 1.0 + 0.45 * span(place.y, w.y, -1.0, 0.2) - 0.14 * place.y / run;
  if (look.z == GLAZING) {
    glaze(paint, 2.0 * GLASS, stripes(place.x / 1.5, w.x / 1.5, 0.06, 0.94) * span(place.y, w.y, 0.3, 2.6));
  } else if (facade == FACADE_WORKS && shape == SHAPE_GABLE) {
    float lights = stripes(place.x / 6.0, w.x / 6.0, 0.4, 0.6) * span(place.y / run, w.y / run, 0.2, 0.7);
    cover(paint, vec3(0.42, 0.47, 0.48), 0.8 * lights);
  } else if (facade >= FACADE_HOUSE && facade <= FACADE_SHOPS && own.x < 0.35 && (look.w & 1u) == 0u && run > 3.5) {
    float clear = shape == SHAPE_HIP ? extent.x - 0.7 * extent.y : extent.x - 0.6;
    float panes = stripes(place.x / 3.0 + 0.5, w.x / 3.0, 0.37, 0.63) * span(place.y, w.y, 0.4 * run, 0.4 * run + 1.1);
    glaze(paint, 2.0 * GLASS, panes * float(abs(round(place.x / 3.0)) * 3.0 + 0.4 < clear));
  }
}

void paintDeck(inout Paint paint, vec2 w) {
  if (extent.w > 0.0) {
    vec2 inner = extent.xy - PARAPET_WIDTH;
    vec2 inside = inner - abs(place.xy);
    paint.occlusion = 0.7 + 0.3 * smoothstep(0.0, 2.0, min(inside.x, inside.y));
    float coping = 1.0 - box(place.xy, w, -inner, inner) / max(box(place.xy, w, -extent.xy, extent.xy), 0.01);
    cover(paint, vec3(0.42, 0.41, 0.38), saturate(coping));
  }
}

void paintContainers(inout Paint paint, vec3 w) {
  bool top = look.z == DECK;
  vec2 p = vec2(place.z, top ? extent.z : place.y);
  // The stack's own colour stands in for a seed, since a whole terminal is one building.
  paint.albedo = containers(p, vec2(w.z, top ? 0.0 : w.y), vec2((look.w & 1u) != 0u ? place.z + 0.01 : 1e3, extent.z), look.x);
  float ribs = stripes(place[top ? 1 : 0] * 2.0, w[top ? 1 : 0] * 2.0, 0.0, 0.4);
  float gaps = top || (look.w & 1u) == 0u ? stripes(p.x / 2.5 + 0.03, w.z / 2.5, 0.0, 0.06) : 0.0;
  gaps = max(gaps, top ? 0.0 : stripes(p.y / 2.6, w.y / 2.6, 0.0, 0.05));
  paint.albedo *= (1.1 - 0.25 * ribs) * (1.0 - 0.8 * gaps);
}

void main() {
  vec3 w = max(sqrt(dFdx(place) * dFdx(place) + dFdy(place) * dFdy(place)) * 1.15, 1e-3);
  vec3 facing = unitOrZero(normal);
  Paint paint = clad(look.x, place.xy, w.xy, seedOf(look.y) + look.w);
  if (facadeOf(look.y) == FACADE_CONTAINERS) {
    paintContainers(paint, w);
  } else if (look.z == WALL) {
    paintWall(paint, w.xy);
  } else if (look.z == DECK) {
    paintDeck(paint, w.xy);
  } else if (look.z == TRIM) {
    uint facade = facadeOf(look.y);
    cover(paint, WHITE_PAINT, facade >= FACADE_HOUSE && facade <= FACADE_SHOPS ? 0.7 : 0.1);
  } else if (look.z != PARAPET) {
    paintSlope(paint, w.xy);
  }

  Surface s = surface(position, facing, paint.albedo);
  s.roughness = filteredRoughness(paint.roughness, facing);
  s.metallic = paint.metallic;
  s.occlusion = paint.occlusion;
  s.puddling = look.z == DECK ? 0.8 : look.z == SLOPE ? 0.35 : 0.0;
  colour = vec4(applyHaze(shade(s) + paint.glow, position), 1.0);
}
