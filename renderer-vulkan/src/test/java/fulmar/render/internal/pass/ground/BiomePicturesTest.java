package fulmar.render.internal.pass.ground;

import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Shares;
import fulmar.assets.mesh.Image;
import fulmar.assets.terrain.Biome;
import fulmar.assets.terrain.Crop;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.render.Studio;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Three strips of level land side by side, one of each biome. From north to south each has shallow
 * water, a beach, heath, rock, snow and two fields.
 */
class BiomePicturesTest {
  private static final int SIZE = 64;
  private static final int BAND = 256;
  private static final Grid GRID = new Grid(0, 0, 192);

  // The bands, from the north.
  private static final int SHALLOWS = 0;
  private static final int BEACH = 1;
  private static final int HEATH = 2;
  private static final int ROCK = 3;
  private static final int SNOW = 4;
  private static final int FIELDS = 5;

  /** Where wheat gives way to plough, which is between two rows of samples. */
  private static final double BOUNDARY = 5.5 * BAND + 2.5;

  private static Studio studio;

  @BeforeAll
  static void open() {
    var heights = new Field(GRID, 1);
    var layers = new EnumMap<Layer, Shares>(Layer.class);
    for (int at = 0; at < GRID.count(); at++) {
      double z = GRID.z(at / GRID.side());
      int band = (int) (z / BAND);
      heights.values[at] = band == SHALLOWS ? -3 : 10;
      var values = new EnumMap<>(Map.of(Layer.OPENNESS, 1.0, Layer.MOISTURE, 0.2));
      values.put(Layer.CHILL, Math.floor(GRID.x(at % GRID.side()) / (2 * BAND)) / 2);
      switch (band) {
        case SHALLOWS, BEACH -> values.put(Layer.SAND, 1.0);
        case HEATH -> values.put(Layer.HEATH, 0.8);
        case ROCK -> values.put(Layer.ROCK, 1.0);
        case SNOW -> values.put(Layer.SNOW, 1.0);
        default -> {
          values.put(Layer.FARMED, 1.0);
          values.put(Layer.CROP, (z < BOUNDARY ? Crop.WHEAT : Crop.PLOUGH).code(16));
          values.put(Layer.FIELD_EDGE, Math.abs(z - BOUNDARY) / Layer.EDGE_METRES);
        }
      }
      for (var each : values.entrySet()) {
        layers.computeIfAbsent(each.getKey(), _ -> new Shares(GRID)).set(at, each.getValue());
      }
    }
    Landscape landscape = Landscape.of(new Terrain(heights, layers, List.of()));
    studio = Studio.open(Quality.LOW, 1, Scenery.empty().withLandscape(landscape), SIZE, SIZE);
    studio.sun(180, 45).frame.view(0).verticalFov = (float) (2 * Math.atan(0.5));
  }

  @AfterAll
  static void close() {
    studio.close();
  }

  /** The picture is as many metres wide as the camera is high. */
  private static Image lookDown(Biome biome, double z, double height) {
    return studio.camera(BAND * (1 + 4 * biome.chill()), 10 + height, z, 0, -90).capture();
  }

  private static Vector3d mean(Image picture, int firstRow, int rows) {
    var sum = new Vector3d();
    for (int y = firstRow; y < firstRow + rows; y++) {
      for (int x = 0; x < SIZE; x++) {
        sum.add(picture.get(x, y, 0), picture.get(x, y, 1), picture.get(x, y, 2));
      }
    }
    return sum.div(rows * SIZE);
  }

  private static Vector3d colour(Biome biome, int band) {
    return mean(lookDown(biome, (band + 0.5) * BAND, 100), 0, SIZE);
  }

  @Test
  void theShallowsGoFromTurquoiseThroughGreenToDarkSteel() {
    Vector3d tropical = colour(Biome.TROPICAL, SHALLOWS);
    Vector3d temperate = colour(Biome.TEMPERATE, SHALLOWS);
    Vector3d boreal = colour(Biome.BOREAL, SHALLOWS);
    String all = tropical + ", " + temperate + ", " + boreal;
    assertTrue(tropical.y > temperate.y + 25 && temperate.y > boreal.y + 25, all);
    assertTrue(temperate.y > temperate.z && boreal.z > boreal.y, all);
  }

  @Test
  void beachesGoFromWhiteSandToGreyShingle() {
    Vector3d tropical = colour(Biome.TROPICAL, BEACH);
    Vector3d temperate = colour(Biome.TEMPERATE, BEACH);
    Vector3d boreal = colour(Biome.BOREAL, BEACH);
    String all = tropical + ", " + temperate + ", " + boreal;
    assertTrue(tropical.y > temperate.y + 10 && temperate.y > boreal.y + 20, all);
    assertTrue(boreal.x - boreal.z < temperate.x - temperate.z - 10, all);
  }

  @Test
  void borealHeathIsRedderThanTemperateMoor() {
    Vector3d moor = colour(Biome.TEMPERATE, HEATH);
    Vector3d heath = colour(Biome.BOREAL, HEATH);
    assertTrue(heath.x - heath.y > moor.x - moor.y + 8, moor + ", " + heath);
  }

  @Test
  void lavaIsDarkerThanLimestoneAndSnowIsBrighterThanEither() {
    double lava = colour(Biome.TROPICAL, ROCK).y;
    double limestone = colour(Biome.TEMPERATE, ROCK).y;
    double snow = colour(Biome.BOREAL, SNOW).y;
    assertTrue(
        lava + 30 < limestone && limestone + 30 < snow, lava + ", " + limestone + ", " + snow);
  }

  @Test
  void aFieldEndsWhereItsDistancesSayAndNotOnTheGrid() {
    // Four pixels to the metre. The nearest samples are 2.5 m north and 5.5 m south of the middle.
    Image picture = lookDown(Biome.TEMPERATE, BOUNDARY, 16);
    Vector3d wheat = mean(picture, SIZE / 2 - 12, 3);
    Vector3d margin = mean(picture, SIZE / 2 - 2, 4);
    Vector3d plough = mean(picture, SIZE / 2 + 9, 3);
    String all = wheat + ", " + margin + ", " + plough;
    assertTrue(wheat.x > wheat.y && margin.y > margin.x && plough.x > plough.y, all);
    assertTrue(wheat.y > plough.y + 30, all);
  }

  @Test
  void furrowsShowFromCloseByAndDoNotShimmerFromAbove() {
    double z = (FIELDS + 0.75) * BAND;
    assertTrue(roughness(lookDown(Biome.TEMPERATE, z, 8)) > 4);
    assertTrue(roughness(lookDown(Biome.TEMPERATE, z, 50)) < 3);
  }

  /** Returns the mean change across furrows from one pixel to the next. */
  private static double roughness(Image picture) {
    double sum = 0;
    for (int y = 0; y < SIZE; y++) {
      for (int x = 1; x < SIZE; x++) {
        sum += Math.abs(picture.get(x, y, 0) - picture.get(x - 1, y, 0));
      }
    }
    return sum / (SIZE * (SIZE - 1));
  }
}
