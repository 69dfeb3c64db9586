// What grows where. Every choice is soft: a plant dwindles to nothing before another takes its
// place, so that no rounding can make one flicker.
#include "../ground/land.glsl"
#include "tuft.glsl"

struct Plant {
  float form;
  float height;
  float width;
  float lean;
  float heads;
  float headWidth;
  vec3 tint; // of the ground's colour
  vec3 headTint;
};

const vec3 SAME = vec3(1.0);
const vec3 SEEDED = vec3(1.75, 1.3, 1.5);

const Plant NOTHING = Plant(FORM_BLADE, 0.0, 0.0, 0.0, 0.0, 0.0, SAME, SAME);
const Plant LAWN = Plant(FORM_BLADE, 0.105, 0.007, 0.7, 0.0, 0.0, SAME, SAME);
const Plant PASTURE = Plant(FORM_BLADE, 0.2, 0.008, 0.65, 0.05, 0.01, SAME, SEEDED);
const Plant MEADOW = Plant(FORM_BLADE, 0.46, 0.009, 0.55, 0.14, 0.013, SAME, SEEDED);
const Plant WHEAT = Plant(FORM_BLADE, 0.8, 0.007, 0.16, 0.8, 0.017, vec3(0.95), vec3(1.12, 1.05, 1.0));
const Plant STUBBLE = Plant(FORM_BLADE, 0.16, 0.009, 0.15, 0.0, 0.0, vec3(1.1), SAME);
const Plant RAPE = Plant(FORM_FLOWER, 0.95, 0.009, 0.2, 0.9, 0.036, vec3(0.32, 0.55, 1.2), vec3(1.2, 1.15, 1.0));
const Plant GREENS = Plant(FORM_LEAF, 0.3, 0.075, 0.9, 0.0, 0.0, vec3(1.0, 1.1, 1.0), SAME);
const Plant HEATHER = Plant(FORM_BLADE, 0.3, 0.014, 0.75, 0.6, 0.026, vec3(0.9, 1.0, 0.85), vec3(1.7, 0.95, 3.0));
const Plant BILBERRY = Plant(FORM_LEAF, 0.17, 0.03, 0.8, 0.0, 0.0, vec3(1.1, 1.0, 1.0), SAME);
const Plant FERN = Plant(FORM_FROND, 0.6, 0.15, 1.35, 0.0, 0.0, vec3(1.2, 1.65, 1.15), SAME);
const Plant MARRAM = Plant(FORM_BLADE, 0.62, 0.007, 0.6, 0.1, 0.012, SAME, SEEDED);
const Plant PEBBLE = Plant(FORM_STONE, 0.022, 0.04, 0.0, 0.0, 0.0, SAME, SAME);
const Plant SHELL = Plant(FORM_STONE, 0.01, 0.03, 0.0, 1.0, 0.0, vec3(1.5, 1.45, 1.7), SAME);
const Plant FLOWER = Plant(FORM_FLOWER, 0.44, 0.005, 0.3, 0.4, 0.036, SAME, SAME);

const vec3 MARRAM_GREEN = vec3(0.17, 0.175, 0.085);

// Ox-eye daisy, buttercup, knapweed and poppy.
const vec3 PETALS[4] = vec3[](vec3(0.7, 0.7, 0.64), vec3(0.68, 0.5, 0.02), vec3(0.26, 0.12, 0.46), vec3(0.56, 0.04, 0.02));

// The plant that a tuft has drawn so far, and how clearly it has won.
struct Lot {
  Plant plant;
  float size;
  float dice;
};

// Gives a share of all tufts to a plant. Each call throws again, from what the last throw left.
void allot(inout Lot lot, float share, Plant plant) {
  float margin = 1.04 * share - 0.02 - lot.dice;
  if (margin > 0.0) {
    lot.plant = plant;
    lot.size = 1.0;
  }
  lot.size *= smoothstep(0.0, 0.02, abs(margin));
  lot.dice = fract(lot.dice * 17.0 + 0.382);
}

Plant cropPlant(int crop) {
  return crop == CROP_WHEAT ? WHEAT : crop == CROP_RAPE ? RAPE : crop == CROP_STUBBLE ? STUBBLE
      : crop == CROP_GREENS ? GREENS : crop == CROP_PLOUGH ? NOTHING : PASTURE;
}

// `coarse` is 0 for the finest grid and 1 for the coarsest, which holds what is large and sparse.
Lot lotOf(Land land, float height, float coarse, vec4 dice) {
  Cover cover = land.cover;
  Grains grains = land.grains;
  float clump = smoothstep(0.35, 0.7, 0.6 * grains.close.a + 0.4 * grains.close.r);
  float bed = smoothstep(0.5, 0.68, 0.5 * grains.near.g + 0.5 * grains.close.r);
  Lot lot = Lot(MEADOW, 1.0, dice.x);
  lot.plant.height *= 0.6 + 0.75 * clump;

  Plant flower = FLOWER;
  vec3 petals = PETALS[int(3.99 * fract(0.6 * dice.y * dice.y + 0.3 * floor(4.0 * cover.biome.x + 0.5)))];
  flower.headTint = petals / max(cover.albedo, 0.005);
  allot(lot, 0.02 + bed * (0.06 + 0.2 * coarse), flower);

  Plant lawn = LAWN;
  lawn.height *= 0.7 + 0.7 * clump + 1.2 * coarse * step(0.85, dice.y);
  // Daisies and dandelions duck under a mower.
  flower.height = 0.1;
  flower.headWidth = 0.024;
  flower.headTint = PETALS[int(1.7 * dice.z)] / max(cover.albedo, 0.005);
  allot(lot, cover.mown, dice.w < 0.035 ? flower : lawn);

  Plant shrub = cover.biome.y > 0.5 && dice.z < 0.7 ? BILBERRY : HEATHER;
  shrub.height *= 0.6 + 0.8 * clump;
  allot(lot, cover.heath, dice.w < 0.25 ? PASTURE : shrub);
  allot(lot, cover.town, NOTHING);
  Plant crop = cropPlant(cover.sown.crop);
  crop.height *= smoothstep(0.2, 0.7, cover.sown.stand);
  allot(lot, cover.sown.share, crop);
  allot(lot, cover.canopy, dice.w < 0.12 ? PASTURE : NOTHING);
  allot(lot, cover.canopy * (1.0 - cover.mown) * step(0.5, coarse) * (0.12 + 0.5 * clump), FERN);

  Plant pebble = PEBBLE;
  pebble.width *= (0.6 + dice.y) * (1.0 + 2.5 * coarse * max(cover.loose, cover.biome.y));
  pebble.height = 0.5 * pebble.width;
  pebble.tint = vec3(0.55 + 0.8 * dice.z);
  float strewn = mix(0.012, 0.45, cover.biome.y);
  allot(lot, cover.sand, dice.w < strewn ? pebble : dice.w > 0.985 ? SHELL : NOTHING);
  Plant marram = MARRAM;
  marram.tint = MARRAM_GREEN / max(cover.albedo, 0.005);
  float dune = smoothstep(1.7, 2.6, height + 2.0 * (grains.near.r - 0.5));
  allot(lot, cover.sand * dune * smoothstep(0.7, 0.9, clump) * (1.0 - 0.85 * cover.biome.y), marram);
  allot(lot, cover.rock, dice.w < 0.04 + 0.4 * step(0.5, cover.loose) ? pebble : NOTHING);
  allot(lot, land.made.lawn, LAWN);

  float bare = max(land.made.sealed, land.made.covered - land.made.lawn);
  lot.size *= falloff(0.1, 0.7, bare) * falloff(0.0, 0.12, land.made.sealed)
      * falloff(0.1, 0.5, max(cover.snow, freshSnow(land))) * smoothstep(0.45, 0.7, height)
      * smoothstep(0.6, 0.72, cover.evenNormal.y);
  return lot;
}
