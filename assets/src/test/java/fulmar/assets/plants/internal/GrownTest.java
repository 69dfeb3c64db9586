package fulmar.assets.plants.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Image;
import fulmar.assets.plants.Species;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GrownTest {
  private static final List<Species> ALL = Species.load(Mods.base()).values();

  /** One species of each form. */
  private static final List<Grown> FORMS =
      Stream.of(Species.Form.values())
          .map(form -> ALL.stream().filter(kind -> kind.shape().form() == form).findFirst())
          .map(kind -> new Grown(kind.orElseThrow()))
          .toList();

  @Test
  void everyFormGrowsAtTheExtremesThatAFileAllows() {
    Species fig = Species.load(Mods.base()).get("fig");
    for (var form : Species.Form.values()) {
      boolean tree = form.kind() == Species.Kind.TREE;
      for (float height : tree ? new float[] {0.5f, 100} : new float[] {0.2f, 25}) {
        for (float radius : new float[] {0.2f, 25}) {
          for (float base : tree ? new float[] {0, 0.9f * height} : new float[] {0}) {
            var shape = new Species.Shape(form, height, radius, base, 0.02f * height, base / 2);
            TreeMesh mesh = Grown.grow(new Species(1, shape, fig.foliage(), fig.niche()), 1);
            assertTrue(mesh.quadCount() > 0 && mesh.quadCount() < 450, shape::toString);
            for (var floats = mesh.vertices(); floats.hasRemaining(); ) {
              assertTrue(Float.isFinite(floats.get()), shape::toString);
            }
          }
        }
      }
    }
  }

  @Test
  void variantsRepeatDifferAndKeepToTheirShape() {
    for (var kind : ALL) {
      var meshes = IntStream.range(0, Species.VARIANTS).mapToObj(i -> Grown.grow(kind, i)).toList();
      assertEquals(meshes.getFirst().vertices(), Grown.grow(kind, 0).vertices());
      for (int variant = 0; variant < Species.VARIANTS; variant++) {
        var mesh = meshes.get(variant);
        assertNotEquals(mesh.vertices(), meshes.get((variant + 1) % Species.VARIANTS).vertices());
        assertEquals(kind.shape().height(), mesh.top());
        assertTrue(mesh.radius() <= kind.shape().crownRadius() + kind.shape().lean() + 0.001);
        for (var floats = mesh.vertices(); floats.hasRemaining(); ) {
          assertTrue(Float.isFinite(floats.get()));
        }
      }
    }
  }

  @Test
  void leavesAndImpostorsCoverAsMuchInEveryMipLevel() {
    for (var grown : FORMS) {
      assertCoverageHolds(grown.texture(TreeMesh.LEAF_LAYER).subList(0, 5));
      assertCoverageHolds(grown.bake(0, 48).colours());
    }
  }

  @Test
  void impostorViewsAreFilledAndDoNotTouch() {
    int side = 48;
    for (var grown : FORMS) {
      Image atlas = grown.bake(2, side).colours().getFirst();
      assertTrue(passing(atlas) > 0.1, "covered: " + passing(atlas));
      for (int along = 0; along < atlas.width(); along++) {
        for (int seam = 0; seam < atlas.width(); seam += side) {
          assertEquals(0, atlas.get(seam, along, 3) + atlas.get(along, seam, 3));
        }
      }
    }
  }

  private static void assertCoverageHolds(List<Image> mips) {
    double full = passing(mips.getFirst());
    for (Image level : mips) {
      assertEquals(1, passing(level) / full, 0.12, "at " + level.width() + " texels");
    }
  }

  /** Returns the share of texels that pass an alpha test at one half. */
  private static double passing(Image image) {
    int count = 0;
    for (int at = 3; at < image.rgba().length; at += 4) {
      count += Byte.toUnsignedInt(image.rgba()[at]) >= 128 ? 1 : 0;
    }
    return (double) count / (image.width() * image.height());
  }
}
