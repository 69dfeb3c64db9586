package fulmar.game.campaign;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import fulmar.assets.mission.MissionSpec;
import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.game.home.Folders;
import fulmar.game.loop.Stage;
import fulmar.systems.mission.Missions;
import java.util.Optional;
import java.util.function.Function;

/** The real world, for tests of missions. */
final class Islands {
  static final Stage STAGE = Stage.load(Content.load(Mods.base()), Folders.of(System.getenv()), 2);
  static final boolean FULL = Boolean.getBoolean("fulmar.full");

  /** What a file needs beside its steps. */
  private static final String ENDING = "\n[[star]]\n[[star]]\n[[star]]\n";

  private Islands() {}

  /** A world that is never shown, with no traffic. */
  static World open() {
    return STAGE.app(1).headless().start();
  }

  /**
   * Adds a mission to an app from a file's text, and returns its id. It can name only the texts of
   * language files, and has three stars for completion unless it names its own.
   */
  static Id add(App app, String toml) {
    Id id = new Id("test", "trial");
    MissionSpec spec = head(id, toml);
    Missions.of(app).generate(asked -> asked.equals(id) ? Optional.of(spec) : Optional.empty());
    return id;
  }

  static MissionSpec head(Id id, String toml) {
    String text = toml.contains("[[star]]") ? toml : toml + ENDING;
    var source =
        new MissionSpec.Source() {
          @Override
          public <T> T read(Function<Table, T> reader) {
            return Table.parse("trial.toml", text, reader);
          }
        };
    return MissionSpec.read(id, source, STAGE.content().aircraft(), STAGE.content().world());
  }
}
