// Rings around the camera, close together nearby and reaching to the horizon.
#include "../ground/ground.glsl"
#include "waves.glsl"

layout(location = 0) in vec3 ring; // east, south, and the distance to the next vertex

layout(location = 0) out vec3 position;
layout(location = 1) out vec2 rest;

// Depth and colour are drawn by two pipelines, which must agree to the bit.
invariant gl_Position;

out float gl_ClipDistance[1];

// Between vertices further apart than this, in metres, a whole creek could lie.
const float WIDEST_BURIED = 24.0;

void main() {
  rest = ring.xy;
  position = vec3(rest.x, -frame.camera.y, rest.y);
  vec4 relief = textureLod(reliefMap, landUv(position), 0.0);
  float swell = relief.w;
  // A triangle goes if all its corners are well under the land. Any other loses next to nothing.
  bool buried = ring.z < WIDEST_BURIED && relief.z > 1.0 + 2.0 * sea.height * swell + 0.25 * ring.z;
  gl_ClipDistance[0] = buried ? -0.001 : 1.0;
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
