// The waves of fulmar.assets.terrain.Waves, longest first, with their phases at the camera.

struct Wave {
  vec2 direction;
  float wavenumber;
  float amplitude;
  vec4 phase; // only x is used
};

layout(set = 1, binding = 4, std140) uniform Sea { Wave waves[WAVE_COUNT]; };

// Within one turn, because a GPU's sine of a large angle may be anything.
float phaseAt(Wave wave, vec2 rest) {
  float phase = wave.wavenumber * dot(wave.direction, rest) + wave.phase.x;
  return 2.0 * PI * fract(phase * (0.5 / PI));
}

// How much of a wave survives being sampled every `spacing` metres: none at Nyquist's limit.
float resolved(Wave wave, float spacing) {
  return clamp(1.5 - 0.55 * wave.wavenumber * spacing, 0.0, 1.0);
}
