// The sea draws its own bed from the maps, so it is opaque except in the last wash up a beach.
#include "lighting.glsl"
#include "biome.glsl"
#include "waves.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 rest;
layout(location = 0) out vec4 colour;

const vec3 FOAM = vec3(0.8);
const float WATER_F0 = 0.02;
const float REFRACTIVE_INDEX = 1.33;

struct Water {
  vec2 slope;
  float variance; // of the slopes that are too small to draw
  float crest; // metres above rest
};

// A drift of so many whole tiles while the clock wraps.
vec2 drift(vec2 tiles) {
  return tiles * (frame.seconds / WRAP_SECONDS);
}

Water waterAt(float swell, vec4 gusts, vec4 chop, vec4 ripples) {
  vec2 dx = dFdx(rest);
  vec2 dy = dFdy(rest);
  Water water = Water(vec2(0.0), 0.0, 0.0);
  // Ten waves make a visible lattice. Beyond where anything floats, they are bent and grouped.
  float far = smoothstep(30.0, 250.0, length(position));
  vec2 groups = far * (gusts.ra - vec2(0.5, 0.45));
  for (int i = 0; i < WAVE_COUNT; i++) {
    Wave wave = waves[i];
    groups = mat2(-0.737, 0.675, -0.675, -0.737) * groups;
    float phase = phaseAt(wave, rest) + 9.0 * groups.x;
    float spacing = abs(dot(dx, wave.direction)) + abs(dot(dy, wave.direction));
    float share = resolved(wave, 1.4 * spacing);
    float amplitude = wave.amplitude * swell;
    float steepness = amplitude * wave.wavenumber;
    float shown = share * (1.0 + 2.2 * groups.y) * (1.0 - 0.4 * far);
    water.slope += wave.direction * (steepness * shown * cos(phase));
    water.crest += amplitude * shown * sin(phase);
    water.variance += 0.5 * steepness * steepness * (1.0 - share * share);
  }
  float wind = mix(0.75, 1.0, swell) * (0.35 + 1.3 * gusts.r);
  water.slope += wind * (0.45 * (chop.gb - 0.5) + 0.55 * (ripples.gb - 0.5));
  float pixel = length(dx) + length(dy);
  water.variance += wind * wind * (0.0015 + 0.012 * pixel / (pixel + 0.6));
  return water;
}

// The albedo of the water and of what shows through it. Clear tropical water lies over coral;
// temperate water is green with plankton, over wrack; boreal water is dark, over kelp.
vec3 bodyAt(vec2 biome, vec2 point, vec3 toEye, float depth, float reef, vec4 chop, vec4 ripples) {
  vec3 lostInMetre = byBiome(biome, vec3(0.36, 0.056, 0.034), vec3(0.42, 0.19, 0.22), vec3(0.56, 0.36, 0.33));
  vec3 bottomless = byBiome(biome, vec3(0.0016, 0.016, 0.058), vec3(0.003, 0.021, 0.042), vec3(0.004, 0.014, 0.028));
  vec3 inshore = byBiome(biome, bottomless, vec3(0.009, 0.04, 0.038), vec3(0.005, 0.016, 0.025));
  vec3 growth = byBiome(biome, vec3(0.075, 0.06, 0.036), vec3(0.05, 0.05, 0.024), vec3(0.034, 0.03, 0.016));
  vec4 heads = grain(point + 0.5 * min(depth, 3.0) * (chop.gb - 0.5), vec2(23.0, -29.0));
  float clumps = 1.3 * (heads.r - 0.5) + 0.7 * (heads.a - 0.42);
  float coral = 0.9 * smoothstep(0.2, 0.95, reef + clumps * smoothstep(0.0, 0.2, reef));
  vec3 bed = mix(beachColour(biome) * (0.95 + 0.3 * heads.r), growth * (0.4 + 1.8 * heads.a), coral);
  // Away from the tropics, silt settles just off the beach.
  bed *= mix(vec3(1.0), vec3(0.62, 0.54, 0.5), biome.x * smoothstep(0.0, 1.2, depth));
  // Ripples focus the sun into a net of bright lines.
  bed *= 1.0 + (0.25 * (0.45 - ripples.a) + 1.0 * (0.5 - ripples.g)) * smoothstep(0.0, 0.6, depth);
  float sineSquared = (1.0 - toEye.y * toEye.y) / (REFRACTIVE_INDEX * REFRACTIVE_INDEX);
  float path = depth * (1.15 + inversesqrt(1.0 - sineSquared));
  return mix(mix(bottomless, inshore, exp(-0.045 * depth)), bed, exp(-lostInMetre * path));
}

float foamAt(vec2 biome, float depth, vec4 relief, float crest, vec4 gusts, vec4 chop, vec4 ripples) {
  // Breakers follow the depth contours in, each with a sharp front and a fading wake.
  float surge = fract(1.7 * sqrt(depth) + 2.4 * gusts.r + 0.25 * chop.r + drift(vec2(420.0)).x);
  float blur = min(1.7 * fwidth(sqrt(depth)) + 0.03, 1.0);
  float front = mix(smoothstep(0.0, 2.0 * blur, surge) * (1.0 - surge) * (1.0 - surge), 0.3, blur);
  float exposure = smoothstep(0.25, 0.55, relief.w);
  float breaking = falloff(mix(0.25, 0.9, exposure), mix(1.0, 3.2, exposure), depth);
  float surf = breaking * (1.1 * front + exposure * 0.55 * gusts.a);
  float wash = 0.8 * falloff(0.05, 0.2, depth);
  float caps = 0.75 * smoothstep(0.38, 0.75, crest) * smoothstep(0.45, 0.7, gusts.r);
  // A lagoon still laps its beach, but a river or a fjord hardly stirs.
  float amount = max(max(surf, wash) * mix(1.0, 0.3 + 0.7 * exposure, biome.x), caps);
  float lace = 0.55 * chop.r + 0.3 * (1.0 - ripples.a) + 0.4 * ripples.b - 0.115;
  return smoothstep(0.0, 0.9, min(amount, 0.9) + 2.4 * (lace - 0.58)) * smoothstep(0.0, 0.3, amount);
}

void main() {
  vec2 point = frame.wrappedCamera.xz + rest;
  vec2 uv = landUv(position);
  vec4 relief = texture(reliefMap, uv);
  vec4 layers = texture(coverMap, uv);
  // Beyond the grid, the edge of a coarse mip level would smear the island out to the horizon.
  float offGrid = smoothstep(0.49, 0.5, max(abs(uv.x - 0.5), abs(uv.y - 0.5)));
  relief.zw = mix(relief.zw, vec2(SEA_FLOOR, 1.0), offGrid);
  vec4 gusts = grain(point, vec2(3.0, -1.0), drift(vec2(3.0, -1.0)));
  vec4 chop = grain(point + 40.0 * gusts.r, vec2(53.0, 31.0), drift(vec2(52.0, 25.0)));
  vec4 ripples = grain(point + 1.5 * chop.r, vec2(-149.0, 277.0), drift(vec2(-60.0, 170.0)));
  Water water = waterAt(relief.w, gusts, chop, ripples);

  vec3 toEye = unitOrZero(VIEW.position - position);
  float tide = 0.06 * sin(2.0 * PI * fract(2.4 * gusts.r + drift(vec2(420.0)).x));
  float depth = max(frame.camera.y + position.y - relief.z + tide - 0.06, 0.0);
  vec2 biome = biomeOf(textureLod(climateMap, uv, 0.0).r);
  float foam = foamAt(biome, depth, relief, water.crest, gusts, chop, ripples);

  vec3 up = vec3(0.0, 1.0, 0.0);
  vec3 normal = normalize(vec3(-water.slope.x, 1.0, -water.slope.y));
  vec3 sun = lightColour() * sunShadow(position, up);
  float facing = saturate(dot(mix(normal, up, 0.3), frame.toLight));
  vec3 daylight = sun * (facing / PI) + ambientLight(up);
  vec3 body = bodyAt(biome, point, toEye, depth, layers.b, chop, ripples) * daylight;

  // At a low angle one sees mostly the faces of waves that lean this way, which mirror higher sky.
  float spread = sqrt(water.variance);
  float lean = 1.3 * spread * (1.0 - toEye.y) * (1.0 - toEye.y);
  vec3 seen = normalize(normal + lean * vec3(toEye.x, 0.0, toEye.z));
  vec3 mirrored = reflect(-toEye, seen);
  mirrored.y = abs(mirrored.y) + 0.02;
  float fresnel = mix(WATER_F0, 0.8, schlick(saturate(dot(seen, toEye))));
  float halfway = sqrt(saturate(0.5 + 0.5 * dot(toEye, frame.toLight)));
  float glintFresnel = mix(WATER_F0, 1.0, schlick(halfway));
  vec3 glitter = sun * (glintFresnel * highlight(normal, toEye, sqrt(spread)));
  vec3 sea = mix(body, skyRadiance(normalize(mirrored)), fresnel) + glitter;

  // Far away the maps are blurred, and the terrain's own edge makes the better shoreline.
  float opacity = max(smoothstep(0.0, 0.07, depth), smoothstep(150.0, 400.0, length(position)));
  colour = vec4(applyHaze(mix(sea, FOAM * daylight, foam), position), opacity);
}
