// The moon's face as the earth sees it, with north up: red is its albedo, and green its relief.
#include "noise.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 1, binding = 0, rgba8) writeonly uniform image2D face;

// Longitude east, latitude and radius, in degrees.
const vec3 SEAS[] = vec3[](
    vec3(-16.0, 34.0, 17.0), // Imbrium
    vec3(18.0, 28.0, 11.0), // Serenitatis
    vec3(31.0, 8.5, 13.0), // Tranquillitatis
    vec3(59.0, 17.0, 8.5), // Crisium
    vec3(51.0, -7.0, 10.5), // Fecunditatis
    vec3(35.0, -15.0, 5.5), // Nectaris
    vec3(-16.0, -21.0, 10.5), // Nubium
    vec3(-39.0, -24.0, 6.5), // Humorum
    vec3(-23.0, -9.0, 7.5), // Cognitum
    vec3(-29.0, 7.0, 9.0), // Insularum
    vec3(4.0, 13.0, 4.5), // Vaporum
    vec3(-8.0, 10.0, 5.0), // Sinus Aestuum
    vec3(-57.0, 19.0, 18.0), // Procellarum
    vec3(-46.0, -1.0, 13.0),
    vec3(-52.0, 41.0, 10.0),
    vec3(-22.0, 59.0, 4.5), // Frigoris
    vec3(0.0, 58.0, 4.0),
    vec3(22.0, 56.0, 4.5));

// The young craters whose rays show at full moon: Tycho, Copernicus, Kepler, Aristarchus, Stevinus.
const vec3 CRATERS[] = vec3[](
    vec3(-11.0, -43.0, 16.0), vec3(-20.0, 10.0, 7.0), vec3(-38.0, 8.0, 4.0),
    vec3(-47.0, 24.0, 3.0), vec3(54.0, -32.0, 7.0));

vec3 placeOf(vec3 feature) {
  vec2 angles = radians(feature.xy);
  return vec3(cos(angles.y) * sin(angles.x), sin(angles.y), cos(angles.y) * cos(angles.x));
}

void main() {
  vec2 flattened = 2.0 * (vec2(gl_GlobalInvocationID.xy) + 0.5) / vec2(imageSize(face)) - 1.0;
  vec3 point = normalize(vec3(flattened, sqrt(max(1.0 - dot(flattened, flattened), 0.0))));
  float ragged = fractal(0.5 * point, 8, 4, 0.6);
  float mottle = fractal(0.5 * point + 0.5, 12, 4, 0.75);

  float land = 1.0;
  for (int i = 0; i < SEAS.length(); i++) {
    float beyond = distance(point, placeOf(SEAS[i])) - radians(SEAS[i].z) + 0.13 * ragged;
    land *= smoothstep(-0.04, 0.08, beyond);
  }
  float albedo = mix(0.14, 0.62, land) * (1.0 + 0.42 * mottle);
  for (int i = 0; i < CRATERS.length(); i++) {
    vec3 away = point - placeOf(CRATERS[i]);
    float reach = length(away) / radians(CRATERS[i].z);
    float rays = smoothstep(0.0, 0.35, noise(0.5 * away / max(length(away), 1e-4), 13 + i));
    albedo += 0.4 * exp(-5.0 * reach * reach) + 0.25 * rays * exp(-0.6 * reach);
  }
  imageStore(face, ivec2(gl_GlobalInvocationID.xy), vec4(albedo, 0.5 + mottle * mix(0.2, 0.8, land), 0.0, 1.0));
}
