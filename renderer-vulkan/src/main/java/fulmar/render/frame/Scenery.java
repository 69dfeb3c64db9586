package fulmar.render.frame;

import fulmar.assets.mesh.Image;
import fulmar.assets.mesh.Model;
import fulmar.assets.world.Landscape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is put on the GPU before play.
 *
 * @param landscape terrain, sea and forest; null leaves only the sky behind the models
 * @param models what mesh instances refer to, by index
 * @param uiAtlas what UI quads sample: sRGB, with straight alpha
 * @param uiPictures what UI quads show by index, in the same form
 * @param uiOnly whether the UI is all that is drawn, on black
 */
public record Scenery(
    @Nullable Landscape landscape,
    List<Model> models,
    Image uiAtlas,
    List<Image> uiPictures,
    boolean uiOnly) {
  /** Copies the lists. */
  public Scenery {
    models = List.copyOf(models);
    uiPictures = List.copyOf(uiPictures);
  }

  /** Creates scenery whose UI has no pictures. */
  public Scenery(@Nullable Landscape landscape, List<Model> models, Image uiAtlas) {
    this(landscape, models, uiAtlas, List.of(), false);
  }

  /** Returns scenery of sky alone, whose atlas is one white texel. */
  public static Scenery empty() {
    return new Scenery(null, List.of(), new Image(1, 1, new byte[] {-1, -1, -1, -1}));
  }

  /** Returns scenery with not even a sky, which is ready at once and costs little to draw. */
  public static Scenery blank() {
    return new Scenery(null, List.of(), empty().uiAtlas, List.of(), true);
  }

  /** Returns a copy with another landscape. */
  public Scenery withLandscape(Landscape landscape) {
    return new Scenery(landscape, models, uiAtlas, uiPictures, false);
  }

  /** Returns a copy with other models. */
  public Scenery withModels(List<Model> models) {
    return new Scenery(landscape, models, uiAtlas, uiPictures, false);
  }

  /** Returns a copy with another atlas. */
  public Scenery withUiAtlas(Image uiAtlas) {
    return new Scenery(landscape, models, uiAtlas, uiPictures, uiOnly);
  }

  /** Returns a copy with other pictures. */
  public Scenery withUiPictures(List<Image> uiPictures) {
    return new Scenery(landscape, models, uiAtlas, uiPictures, uiOnly);
  }
}
