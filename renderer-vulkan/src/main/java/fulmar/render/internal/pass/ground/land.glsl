// The land at a point: its cover, and the roads and paving on that. The terrain's pixels and the
// grass's tufts both ask here, so that they agree.
#include "cover.glsl"
#include "roads.glsl"
#include "paving.glsl"

struct Land {
  Cover cover;
  Made made;
  Grains grains;
  mat2 pixel;
};

// `point` is the same place as `position`, from the wrapped camera. `climate` is that map's texel.
// A `width` in metres stands in for a pixel's, unless it is zero.
Land landAt(vec3 position, vec2 point, vec2 climate, float width) {
  vec2 uv = landUv(position);
  vec4 relief = texture(reliefMap, uv);
  Land land;
  land.grains = grainsAt(point);
  land.pixel = footprint(position, relief.xy, width);
  float onFace = width > 0.0 ? width : widthOnFace(position, relief.xy);
  vec3 place = vec3(point.x, frame.camera.y + position.y, point.y);
  land.cover = coverAt(place, uv, relief, climate, land.pixel, onFace, land.grains);
  land.made = Made(0.0, 0.0, 0.0);
#if WORKS
  paintRoads(land.cover.albedo, land.made, roadPixel(point, land.pixel, length(position)), land.grains);
#endif
#if PAVED
  // A runway is seen at so low an angle that the slope of the hills around it must not count.
  mat2 level = footprint(position, textureLod(reliefMap, uv, 0.0).xy, width);
  pave(land.cover.albedo, land.made, position, level, land.grains);
#endif
  return land;
}

// How much fresh snow lies. It settles first in hollows and on open ground, and is ploughed from
// what is sealed, but for thin streaks.
float freshSnow(Land land) {
  Grains grains = land.grains;
  float lie = 0.3 * grains.far.r + 0.35 * grains.near.r + 0.22 * grains.close.r + 0.13 * grains.fine.r;
  float depth = weather.snowCover * (1.0 - 0.3 * land.cover.canopy);
  float lying = smoothstep(-0.05, 0.07, 0.27 + 0.5 * depth - lie) * smoothstep(0.0, 0.15, depth);
  // Rough grass, furrows and the margins of fields show through even where it is deep.
  Cover cover = land.cover;
  float tussocks = smoothstep(0.45, 0.7, 0.5 * grains.near.g + 0.3 * grains.close.r + 0.2 * grains.far.b);
  float rough = mix(tussocks * (1.0 - 0.7 * cover.mown), 0.8 - 0.8 * cover.sown.stand, cover.sown.share);
  lying *= 1.0 - 0.7 * sqrt(max(rough, cover.sown.margin));
  float left = 0.02 + 0.07 * smoothstep(0.45, 0.7, 0.5 * (grains.near.g + grains.close.r));
  return lying * mix(1.0, left, smoothstep(0.3, 1.0, max(land.made.sealed, land.made.covered - land.made.lawn)));
}
