// Surf, white horses and wind streaks. Each gives the share of the water that foam covers.
#include "surface.glsl"

// Breakers that come in while the clock wraps.
const float BREAKERS = 400.0;

struct Surf {
  float foam;
  float milk; // air that broken waves leave in the water
  float rise; // the slope of the breaker, up towards the shore
};

// Where a point is in the breakers' cycle. They follow the depth contours in.
float surge(float depth, vec2 noise) {
  return 1.9 * sqrt(depth + 0.05) + 0.22 * noise.x + 0.018 * noise.y + drift(vec2(BREAKERS)).x;
}

// `noise` is in deviations, broad and then fine. `bed` is the steepness of the sea bed.
Surf surfAt(float depth, float swell, float bed, vec2 biome, vec2 noise, float blur) {
  float exposure = smoothstep(0.25, 0.55, swell);
  float size = mix(0.3, 1.0, exposure) * (0.3 + 0.65 * sea.height);
  float cycle = fract(surge(depth, noise));
  // A sharp front, and foam that thins out behind it.
  float left = 1.0 - cycle;
  float cubed = left * left * left;
  float front = smoothstep(0.0, 2.0 * blur, cycle) * (0.55 * left * left + 0.6 * cubed * cubed);
  front = mix(front, 0.27, saturate(2.0 * blur - 0.1));
  // A wave breaks along parts of its length first.
  float reach = size * (1.0 + 0.16 * noise.y);
  float breaking = 1.0 - smoothstep(0.9, 2.7, depth / max(reach, 0.01));
  // Where the bed is steep there is no room for rows of breakers, and the water boils on the rock.
  float boil = exposure * smoothstep(0.06, 0.3, bed) * (1.0 - smoothstep(0.0, 4.5, depth / max(reach, 0.01)));
  float wash = 1.0 - smoothstep(0.03, 0.16, depth);
  // A lagoon still laps its beach, but a river or a fjord hardly stirs.
  float stirs = mix(1.0, 0.25 + 0.75 * exposure, biome.x);
  float foam = max(breaking * (front + 0.13 * exposure), max(0.7 * wash, boil * (0.4 + 0.4 * front)));
  float shoaling = (1.0 - smoothstep(1.5, 5.0, depth / size)) * smoothstep(0.05, 0.5, depth);
  float face = smoothstep(0.6, 0.92, cycle) * smoothstep(0.0, 0.08, left) - 0.2;
  return Surf(
      stirs * foam,
      exposure * max(breaking * (0.3 + 0.5 * front), boil),
      -0.3 * min(size, 1.2) * shoaling * face * saturate(1.0 - 3.0 * blur));
}

// How far a crest must stand out to break, in deviations. White horses start at about 10 knots.
float breakingPoint(float swell, float gust) {
  float low = 1.0 - swell * saturate(2.0 * sea.height);
  return 1.35 + 4.6 * exp(-0.2 * sea.windSpeed) + 2.5 * low - 0.15 * gust;
}

float whiteHorses(Water water, float limit) {
  float cap = smoothstep(-0.2, 1.1, water.crest - limit);
  float trail = 0.42 * smoothstep(-0.5, 0.9, water.spent - limit);
  // Those that are too small to see still pale the water.
  float unseen = 0.14 * exp(-0.62 * limit * limit) * (1.0 - water.crestsShown);
  return max(cap, trail) + 2.0 * unseen;
}

// A gale combs spent foam into lines that run downwind.
float windStreaks(float lace, float swell) {
  return 0.3 * swell * smoothstep(6.0, 14.0, sea.windSpeed) * smoothstep(0.55, 1.0, lace);
}

// Breaks a share of cover up into lace. Both patterns are even from 0 to 1, until they blur, and
// the edge softens by as much as they lose.
float laced(float cover, float fine, float coarse, float noise, float spacing) {
  float blur = 0.5 * smoothstep(0.08, 1.0, spacing) + 0.5 * smoothstep(0.7, 7.0, spacing);
  float threads = 0.8 * (fine - 0.5) + 0.55 * (coarse - 0.5) + 0.07 * noise;
  float edge = 0.2 + 0.5 * blur;
  float white = smoothstep(-edge, edge, threads + 1.45 * (min(cover, 1.05) - 0.47));
  // Thin foam lets the water show through it, and leaves a veil between its threads.
  float thick = smoothstep(0.0, 1.5, cover + 1.1 * threads);
  return smoothstep(0.0, 0.22, cover) * (white * (0.3 + 0.7 * thick) + 0.1 * (1.0 - white) * thick);
}
