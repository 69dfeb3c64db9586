package fulmar.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Image;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import fulmar.render.internal.pass.mesh.MeshPass;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Props, through the mesh pass alone. */
class PropPicturesTest {
  private static final int SIZE = 96;
  private static final int GREEN = 1;
  private static final Material BLACK = Material.matte(Color.grey(0));

  private static Studio open(Terrain terrain, List<Prop> props) {
    Scenery scenery = Scenery.empty().withLandscape(Landscape.of(terrain).withProps(props));
    return Studio.open(Quality.LOW, 4, scenery, SIZE, SIZE, MeshPass::new).sun(180, 40);
  }

  private static Prop prop(MeshBuilder mesh, Material material, double x, double y, double z) {
    return new Prop(Model.of("prop", mesh.build(), material), x, y, z, 0);
  }

  private static MeshBuilder crate() {
    return new MeshBuilder().box(-1, 0, -1, 1, 2, 1);
  }

  private static long[] cost(List<Prop> props) {
    try (var studio = open(Terrain.flat(1), props)) {
      studio.camera(0, 3, 10, 0, 0).capture();
      return new long[] {studio.renderer.stats().drawCalls(), studio.renderer.stats().triangles()};
    }
  }

  @Test
  void drawsDoNotGrowWithModelsAndWhatIsBehindOrTinyCostsNothing() {
    var props = new ArrayList<>(List.of(prop(crate(), BLACK, 0, 1, 0)));
    long[] one = cost(props);
    IntStream.range(1, 150).forEach(_ -> props.add(prop(crate(), BLACK, 0, 1, 0)));
    props.add(prop(crate(), BLACK, 0, 1, 3000));
    props.add(prop(crate(), BLACK, 0, 1, -3000));
    long[] many = cost(props);

    assertEquals(one[0], many[0]);
    // A crate has 12 triangles, and is drawn for the eye and for each of two cascades.
    assertEquals(one[1] + 149 * 12 * 3, many[1]);
  }

  @Test
  void aJointFollowsTheClock() {
    var spin = new Joint.Hinge(Prop.CLOCK, new Vector3f(), new Vector3f(0, 0, 1), 1);
    Mesh blade = new MeshBuilder().box(0, -1, 0, 8, 1, 1).build();
    var model = new Model("mill", List.of(new Part("blade", blade, BLACK, Part.NO_PARENT, spin)));
    try (var studio = open(Terrain.flat(1), List.of(new Prop(model, 0, 100, -20, 0)))) {
      Image level = studio.camera(0, 100, 0, 0, 0).capture();
      studio.frame.seconds = Math.PI / 2;
      Image upright = studio.capture();

      assertTrue(level.get(72, 47, GREEN) < upright.get(72, 47, GREEN) - 50);
      assertTrue(upright.get(48, 24, GREEN) < level.get(48, 24, GREEN) - 50);
    }
  }

  /** The spike is one sample, which no coarser level has, so from afar the land is drawn flat. */
  @Test
  void aPropOnASummitComesDownWithTheLandAsItIsDrawn() {
    Terrain spike = Terrain.of(-512, -512, 128, (x, z) -> x == 8 && z == 8 ? 300 : 100);
    MeshBuilder sign =
        new MeshBuilder().box(-0.1f, -5, -0.1f, 0.1f, 1, 0.1f).box(-40, 1, -1, 40, 60, 1);
    try (var studio = open(spike, List.of(prop(sign, BLACK, 8, 300, 8)))) {
      int near = studio.camera(8, 330, 408, 0, 0).capture().get(48, 47, GREEN);
      int sky = studio.capture().get(4, 47, GREEN);
      int left = studio.camera(8, 330, 1308, 0, 0).capture().get(48, 47, GREEN);
      int lowered = studio.camera(8, 130, 1308, 0, 0).capture().get(48, 47, GREEN);

      assertTrue(near < sky - 40 && lowered < sky - 40, near + " and " + lowered + " in " + sky);
      assertEquals(sky, left, 12);
    }
  }

  @Test
  void masonryShowsFromCloseByAndFadesToItsOwnColour() {
    List<IntSummaryStatistics> plain = closeAndFar(Material.Grain.PLAIN);
    List<IntSummaryStatistics> stone = closeAndFar(Material.Grain.MASONRY);

    assertTrue(range(stone.getFirst()) > range(plain.getFirst()) + 10, stone + " and " + plain);
    assertEquals(range(plain.getLast()), range(stone.getLast()), 1);
    assertEquals(plain.getFirst().getAverage(), stone.getFirst().getAverage(), 4);
    assertEquals(plain.getLast().getAverage(), stone.getLast().getAverage(), 1);
  }

  private static List<IntSummaryStatistics> closeAndFar(Material.Grain grain) {
    Material material = Material.matte(Color.grey(0.3f)).withGrain(grain);
    Prop wall = prop(new MeshBuilder().box(-900, 0, -1, 900, 1800, 0), material, 0, 0, 0);
    try (var studio = open(Terrain.flat(-5), List.of(wall))) {
      // Stains are metres wide, so it takes several places to average them out.
      var close = new IntSummaryStatistics();
      for (int place = 0; place < 16; place++) {
        close.combine(middle(studio.camera(23 * place, 700 + 19 * place, 12, 0, 0).capture()));
      }
      return List.of(close, middle(studio.camera(0, 900, 700, 0, 0).capture()));
    }
  }

  private static int range(IntSummaryStatistics values) {
    return values.getMax() - values.getMin();
  }

  private static IntSummaryStatistics middle(Image image) {
    return IntStream.range(0, 48 * 48)
        .map(i -> image.get(24 + i % 48, 24 + i / 48, GREEN))
        .summaryStatistics();
  }
}
