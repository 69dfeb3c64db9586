package fulmar.game.loop;

import fulmar.assets.Content;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.game.home.Folders;
import fulmar.systems.body.BodyPlugin;
import fulmar.systems.daytime.DaytimePlugin;
import fulmar.systems.lod.LodPlugin;
import fulmar.systems.present.PresentPlugin;

/** The content, and the landscape made from it: all that a game is played on. */
public record Stage(Content content, Landscape landscape) {
  /** Reads the content's landscape from the cache, or generates it. */
  public static Stage load(Content content, Folders folders, int threads) {
    return new Stage(content, Landscape.load(content.world(), folders.cache(), threads));
  }

  /** This stage with a share, from 0 to 1, of its trees. */
  public Stage thinned(double density) {
    return new Stage(content, landscape.withForest(landscape.forest().thinned(density)));
  }

  /** An application with the base game's rules. Add what is to fly, and how it is watched. */
  public App app(int threads) {
    return new App()
        .threads(threads)
        .provide(Content.class, content)
        .provide(Landscape.class, landscape)
        .add(new BodyPlugin())
        .add(new PresentPlugin())
        .add(new DaytimePlugin())
        .add(new LodPlugin(landscape.forest()));
  }
}
