package fulmar.game.loop;

import fulmar.assets.mesh.Image;
import fulmar.assets.text.Translations;
import fulmar.assets.world.Landscape;
import fulmar.ecs.World;
import fulmar.game.extract.Extractor;
import fulmar.game.input.Prompts;
import fulmar.game.ui.Ui;
import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.Scenery;
import fulmar.systems.lod.LodSettings;
import fulmar.systems.present.Input;
import fulmar.systems.present.Models;
import fulmar.systems.present.Pictures;
import java.util.List;
import java.util.function.Function;

/** A game as it is seen: its UI, the scenery for its renderer, and a frame whenever one is due. */
public final class Screen {
  private final Game game;

  private final Ui ui;
  private final Extractor extractor;

  /** Bakes the UI, and sets the world's level of detail to suit the renderer's quality. */
  public Screen(Game game, Translations translations, Prompts prompts, Quality quality) {
    this(game, input -> new Ui(translations, input, prompts), quality);
  }

  /** Takes its UI from a function of the game's actions. */
  public Screen(Game game, Function<Input, Ui> makeUi, Quality quality) {
    World world = game.world();
    this.game = game;

    this.ui = makeUi.apply(world.resource(Input.class));
    this.extractor = new Extractor(world, ui);
    world.resource(LodSettings.class).setDetail(quality.detail());
  }

  /** Paints the HUD's pictures, such as the map. Scenery that lacks them just leaves them out. */
  public List<Image> pictures() {
    return game.world().resource(Pictures.class).paint();
  }

  /** Builds all that the renderer must hold before the first frame, but for the pictures. */
  public Scenery scenery() {
    World world = game.world();
    return new Scenery(
        world.resource(Landscape.class), world.resource(Models.class).build(), ui.atlas());
  }

  /** The game's last frame, for a picture of this many pixels. It holds until the next call. */
  public RenderFrame frame(int width, int height) {
    return extractor.extract(game.shownSeconds(), width, height);
  }

  /** The UI, which counts what it could not show. */
  public Ui ui() {
    return ui;
  }
}
