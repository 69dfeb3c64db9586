// Rings around the camera, close together nearby and reaching to the horizon.
#include "../ground/ground.glsl"
#include "waves.glsl"

layout(location = 0) in vec3 ring; // east, south, and the distance to the next vertex

layout(location = 0) out vec3 position;
layout(location = 1) out vec2 rest;

// Depth and colour are drawn by two pipelines, which must agree to the bit.
invariant gl_Position;

void main() {
  rest = ring.xy;
  position = vec3(rest.x, -frame.camera.y, rest.y);
  float swell = textureLod(reliefMap, landUv(position), 0.0).w;
  // From high up the waves move less than a pixel, and would only swim through the mesh.
  float spacing = max(1.15 * ring.z, 0.015 * frame.camera.y);
  for (int i = 0; i < WAVE_COUNT; i++) {
    Wave wave = sea.waves[i];
    float phase = phaseAt(wave, rest);
    float amplitude = wave.amplitude * swell * resolved(wave, spacing);
    position.y += amplitude * sin(phase);
    position.xz += wave.direction * (CHOP * amplitude * cos(phase));
  }
  gl_Position = toClip(position);
}
