package fulmar.assets.plants.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Image;
import fulmar.assets.plants.Species;
import java.util.List;
import org.junit.jupiter.api.Test;

class BakedTest {
  private static final int SIDE = 32;

  private final Species fig = Species.load(Mods.base()).get("fig");

  @Test
  void whatIsReadBackIsWhatWasGrown() {
    var grown = new Grown(fig);
    var baked = new Baked(Baked.bake(fig, SIDE, Image::rgba));
    assertEquals(grown.mesh(1).vertices(), baked.variants().get(1).vertices());
    assertLastLayer(grown.texture(Grown.LAYERS - 1), baked, Baked.Sheet.TEXTURES);
    Impostor last = grown.bake(Species.VARIANTS - 1, SIDE);
    assertLastLayer(last.colours(), baked, Baked.Sheet.COLOURS);
    assertLastLayer(last.surfaces(), baked, Baked.Sheet.SURFACES);
  }

  @Test
  void aKeyFollowsLooksAndSizeButNotTheNiche() {
    var keys = new BakeKeys(Image.class);
    Species other = Species.load(Mods.base()).get("kapok");
    String name = keys.name(fig, SIDE);
    var moved = new Species(fig.seed(), fig.shape(), fig.foliage(), other.niche());
    assertEquals(name, new BakeKeys(Image.class).name(moved, SIDE));
    assertNotEquals(name, new BakeKeys(Mods.class).name(fig, SIDE), "with another encoder");
    assertNotEquals(name, keys.name(fig, 2 * SIDE));
    for (Species changed :
        List.of(
            new Species(fig.seed() + 1, fig.shape(), fig.foliage(), fig.niche()),
            new Species(fig.seed(), other.shape(), fig.foliage(), fig.niche()),
            new Species(fig.seed(), fig.shape(), other.foliage(), fig.niche()))) {
      assertNotEquals(name, keys.name(changed, SIDE));
    }
  }

  private static void assertLastLayer(List<Image> mips, Baked baked, Baked.Sheet sheet) {
    assertEquals(sheet.size(SIDE), mips.getFirst().width());
    for (int level = 0; level < sheet.levels; level++) {
      byte[] expected = mips.get(level).rgba();
      var texels = new byte[expected.length];
      baked.level(sheet, level).get((sheet.layers - 1) * texels.length, texels);
      assertArrayEquals(expected, texels);
    }
  }
}
