// The state of the sea, as SeaState writes it. Phases and offsets are those at the camera.

// One of fulmar.assets.terrain.Waves, longest first, as high as the weather makes it.
struct Wave {
  vec2 direction;
  float wavenumber;
  float amplitude;
  vec4 phase; // only x is used
};

// Random waves of about one length, which tilt the surface and do not move it.
struct Band {
  vec2 direction;
  vec2 offset; // in tiles
  vec2 spin; // the cosine and sine of its phase
  float wavelength;
  float tilesInMetre;
  vec4 variance; // of the slope: x of the Waves that it stands in for, y of the wind's ripples
};

layout(set = 1, binding = SEA_BINDING, std140) uniform Sea {
  Wave waves[WAVE_COUNT];
  Band bands[BAND_COUNT];
  vec2 downwind;
  float height; // the significant wave height in the open sea
  float windSpeed;
  float swellVariance; // the sums of the bands' two variances
  float rippleVariance;
} sea;

// Within one turn, because a GPU's sine of a large angle may be anything.
float phaseAt(Wave wave, vec2 rest) {
  float phase = wave.wavenumber * dot(wave.direction, rest) + wave.phase.x;
  return 2.0 * PI * fract(phase * (0.5 / PI));
}

// How much of a wave survives being sampled every `spacing` metres: none at Nyquist's limit.
float resolved(Wave wave, float spacing) {
  return clamp(1.5 - 0.55 * wave.wavenumber * spacing, 0.0, 1.0);
}

// The share of the ripples' variance that is left where so much of the swell arrives.
float ripplesIn(float swell) {
  return mix(0.22, 1.0, swell * swell);
}

// The deviation of the slopes that blur a reflection there.
float roughnessIn(float swell) {
  return sqrt(sea.rippleVariance * ripplesIn(swell) + 0.4 * sea.swellVariance * swell * swell);
}
