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

  // The shares of a rock that lichen covers.
  private static final double TOP_LICHEN = 0.48;
  private static final double SIDE_LICHEN = 0.22;

  private final List<List<Picture>> layers;
  private final List<TreeMesh> meshes;

  /** Paints and grows a species from its seed. */
  public Grown(Species species) {
    List<Picture> pictures =
        switch (species.kind()) {
          case TREE, BUSH -> List.of(Painter.leaves(species), Painter.bark(species));
          case ROCK ->
              List.of(Mottle.stone(species, TOP_LICHEN), Mottle.stone(species, SIDE_LICHEN));
          case PROP -> List.of(Mottle.end(species), Painter.bark(species));
        };
    layers = pictures.stream().map(picture -> picture.mips(TEXTURE_LEVELS)).toList();
    meshes = IntStream.range(0, Species.VARIANTS).mapToObj(i -> grow(species, i)).toList();
  }

  /** Returns one variant's mesh. */
  public TreeMesh mesh(int variant) {
    return meshes.get(variant);
  }

  /** Returns a layer's mip levels: sRGB albedo, and coverage. */
  public List<Image> texture(int layer) {
    return Picture.spread(layers.get(layer)).stream().map(Picture::colours).toList();
  }

  /** Bakes one variant's impostor, with views of {@code side} texels: a multiple of 16. */
  public Impostor bake(int variant, int side) {
    return ImpostorBaker.bake(meshes.get(variant), layers, side);
  }

  static TreeMesh grow(Species species, int variant) {
    var shape = species.shape();
    var dice = new Dice(species.seed() * Species.VARIANTS + variant);
    TreeMesh mesh =
        switch (shape.form()) {
          case PALM -> Palm.grow(shape, variant, dice);
          case DOME, UMBRELLA, COLUMN, PINE, BUSH, HEDGE -> Broadleaf.grow(shape, variant, dice);
          case SPIRE -> Spire.grow(shape, variant, dice);
          case BOULDER, OUTCROP -> Stones.grow(shape, dice);
          case LOG -> Rolls.log(shape, dice);
          case BALE -> Rolls.bales(shape, variant, dice);
        };
    mesh.fit(shape.reach(), shape.height());
    // The pivot is where most of what is seen lies.
    float rise =
        switch (shape.form()) {
          case PALM, DOME, UMBRELLA, PINE -> 0.6f;
          case COLUMN, BUSH, HEDGE, BALE -> 0.5f;
          case SPIRE, BOULDER, OUTCROP, LOG -> 0.4f;
        };
    boolean straight = shape.form() == Species.Form.SPIRE || shape.form() == Species.Form.COLUMN;
    float y = shape.crownBase() + rise * (shape.height() - shape.crownBase());
    mesh.setPivot(shape.lean(variant) * (straight ? y / shape.height() : 1), y);
    return mesh;
  }
}
