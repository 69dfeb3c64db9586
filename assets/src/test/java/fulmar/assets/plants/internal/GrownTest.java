package fulmar.assets.plants.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Image;
import fulmar.assets.plants.Species;
import java.util.List;
import org.junit.jupiter.api.Test;

class GrownTest {
  private final List<Species> species = Species.load(Mods.base()).values();

  @Test
  void variantsRepeatDifferAndKeepToTheirShape() {
    for (var kind : species) {
      var grown = new Grown(kind);
      assertEquals(grown.mesh(0).vertices(), new Grown(kind).mesh(0).vertices());
      for (int variant = 0; variant < Species.VARIANTS; variant++) {
        var mesh = grown.mesh(variant);
        assertNotEquals(mesh.vertices(), grown.mesh((variant + 1) % Species.VARIANTS).vertices());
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
    for (var kind : species) {
      var grown = new Grown(kind);
      assertCoverageHolds(grown.texture(TreeMesh.LEAF_LAYER).subList(0, 5));
      assertCoverageHolds(grown.bake(0, 48).colours());
    }
  }

  @Test
  void impostorViewsAreFilledAndDoNotTouch() {
    int side = 48;
    for (var kind : species) {
      Image atlas = new Grown(kind).bake(2, side).colours().getFirst();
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
