#version 460
#include "lighting.glsl"
#include "decal.glsl"
#include "grain.glsl"
#include "rooms.glsl"

layout(location = 0) centroid in vec3 worldPosition;
layout(location = 1) centroid in vec3 worldNormal;
layout(location = 2) centroid in vec4 vertexColour;
layout(location = 3) in vec3 restPosition;
layout(location = 4) flat in vec4 partColour;
layout(location = 5) flat in vec4 partSurface;
layout(location = 6) flat in ivec3 partMarks;
layout(location = 7) centroid in float opacity;
layout(location = 8) centroid in vec3 restNormal;

layout(location = 0) out vec4 colour;

void main() {
  Finish finish = Finish(partColour, partSurface);
  float lamplight = paint(finish, partMarks.xy, restPosition, restNormal.y > 0.0);

  vec3 albedo = finish.colour.rgb * vertexColour.rgb;
  vec3 pixel = fwidth(restPosition);
  float relief = 0.0;
  if (partMarks.z != SPOTLESS) {
    vec3 facing = unitOrZero(restNormal);
    relief = applyGrain(albedo, partMarks.z, finish.surface.x, restPosition, facing, pixel);
  }

  vec3 normal = unitOrZero(worldNormal);
  Surface s = surface(worldPosition, normal, albedo);
  // The relief is known at the pixel's middle, which a centroid leaves at each triangle's edge.
  vec3 middle = viewRay(2.0 * gl_FragCoord.xy * frame.inverseSize - 1.0) / gl_FragCoord.w;
  s.normal = embossed(normal, middle, relief);
  s.roughness = filteredRoughness(finish.surface.x, normal);
  s.metallic = finish.surface.y;
  s.occlusion = vertexColour.a;
  // Only props stand still for long enough to gather snow and puddles.
  s.snowing = partMarks.z == SPOTLESS ? 0.0 : 1.0;
  s.puddling = 0.7 * s.snowing * saturate(normal.y);
  // What glows is a lamp, or is indoors.
  s.wetting = finish.surface.w > 0.0 ? 0.0 : 1.0;
  // The coat's glint is too narrow to filter, so it gives way where the surface turns quickly.
  s.clearCoat = finish.surface.z * (1.0 - smoothstep(0.2, 0.5, filteredRoughness(0.0, normal)));

  // Under a coat, the paint has no surface of its own to reflect from, and keeps its full colour.
  s.specular = 1.0 - 0.8 * s.clearCoat * (1.0 - s.metallic);

  vec3 light = shade(s) + s.albedo * finish.surface.w;
  light += HOME_LIGHT * (lamplight * lamps.dusk * roomPower());
  // A prop's glass has rooms behind it.
  if (lamps.dusk > 0.0 && partMarks.z != SPOTLESS && finish.surface.x < 0.1) {
    light += litGlazing(restPosition, unitOrZero(restNormal), max(pixel, 1e-3));
  }
  colour = vec4(applyHaze(light, worldPosition), opacity);
}
