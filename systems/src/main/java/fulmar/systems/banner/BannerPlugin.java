package fulmar.systems.banner;

import fulmar.assets.Content;
import fulmar.assets.mesh.Image;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.course.internal.Marks;
import fulmar.systems.course.internal.Stagehand;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Models;
import java.util.function.Function;

/**
 * Defines the steps {@code snatch}, {@code parade} and {@code cast-off}. A mission's banner bears
 * its text {@code banner}, in the player's language.
 */
public final class BannerPlugin implements Plugin {
  private final Function<String, Image> signwriter;

  /**
   * Creates the plugin.
   *
   * @param signwriter paints a line of words, as the alpha of a picture that they fill. It is
   *     called only if models are built, and then from several threads
   */
  public BannerPlugin(Function<String, Image> signwriter) {
    this.signwriter = signwriter;
  }

  @Override
  public void build(App app) {
    var marks = new Marks(Models.of(app));
    var looks = new Looks(Models.of(app), app.resource(Content.class), signwriter);
    Missions.of(app)
        .define("snatch", (table, script) -> new Snatch(table, script, marks, looks))
        .define("parade", (table, script) -> new Parade(table, script, marks, looks))
        .define("cast-off", (table, script) -> new CastOff(table, script, marks));
    Run run = app.resource(Run.class);
    // The banner flies on through whatever other steps come between those.
    app.afterTick(
        "fulmar:tow-banner",
        _ -> {
          Snatch snatch = Stagehand.first(run, Snatch.class);
          if (snatch != null) {
            snatch.tow.fly(run);
          }
        });
    app.system("fulmar:banner-flutter", Phase.PRESENT, Flutter::new);
    app.system("fulmar:crowd-cheers", Phase.PRESENT, Cheers::new);
  }
}
