package fulmar.assets.plants.internal;

import fulmar.assets.mesh.Image;
import fulmar.assets.plants.Species;
import java.util.List;
import java.util.stream.IntStream;

/** A species made visible: its textures, and the mesh and impostor of each variant. */
public final class Grown {
  /** Texture layers in one species: leaves, then bark. */
  public static final int LAYERS = 2;

  /** Texels along a side of a texture. */
  public static final int TEXTURE_SIZE = Painter.SIZE;

  /** Mip levels in a texture. They stop at 4 texels, below which a card would become a square. */
  public static final int TEXTURE_LEVELS = 7;

  private final List<List<Picture>> layers;
  private final List<TreeMesh> meshes;

  /** Paints and grows a species from its seed. */
  public Grown(Species species) {
    layers =
        List.of(
            Painter.leaves(species).mips(TEXTURE_LEVELS),
            Painter.bark(species).mips(TEXTURE_LEVELS));
    meshes = IntStream.range(0, Species.VARIANTS).mapToObj(i -> grow(species, i)).toList();
  }

  /** Returns one variant's mesh. */
  public TreeMesh mesh(int variant) {
    return meshes.get(variant);
  }

  /** Returns a layer's mip levels: sRGB albedo multiplied by coverage, and coverage. */
  public List<Image> texture(int layer) {
    return layers.get(layer).stream().map(Picture::colours).toList();
  }

  /** Bakes one variant's impostor, with views of {@code side} texels: a multiple of 16. */
  public Impostor bake(int variant, int side) {
    return ImpostorBaker.bake(meshes.get(variant), layers, side);
  }

  private static TreeMesh grow(Species species, int variant) {
    var shape = species.shape();
    var dice = new Dice(species.seed() * Species.VARIANTS + variant);
    TreeMesh mesh =
        switch (shape.form()) {
          case PALM -> Palm.grow(shape, variant, dice);
          case DOME, UMBRELLA -> Broadleaf.grow(shape, variant, dice);
        };
    mesh.fit(shape.crownRadius() + shape.lean(), shape.height());
    mesh.setPivot(shape.lean(variant), 0.6f * shape.height() + 0.4f * shape.crownBase());
    return mesh;
  }
}
