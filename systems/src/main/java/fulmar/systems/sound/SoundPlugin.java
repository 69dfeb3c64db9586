package fulmar.systems.sound;

import fulmar.assets.Content;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.daytime.Clock;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Sounds;
import fulmar.systems.sound.internal.Ear;
import java.util.List;
import java.util.Optional;

/**
 * Makes the world heard. Add it after the mission plugin and all that places the camera, and before
 * the menu plugin, which hides its subtitles.
 */
public final class SoundPlugin implements Plugin {
  /**
   * The PRESENT system that writes the subtitles. Sounds that are played after it show a frame
   * late.
   */
  public static final String SUBTITLES = "fulmar:subtitles";

  // Seconds of quiet between two pieces of music.
  private static final float TITLE_REST = 8;
  private static final float FLIGHT_REST = 100;

  /** Creates the plugin. */
  public SoundPlugin() {}

  @Override
  public void build(App app) {
    Sounds sounds = Sounds.of(app);
    Screens.of(app);
    app.provide(Ear.class, new Ear());
    List<Optional<EngineSound>> engines =
        app.resource(Content.class).aircraft().values().stream()
            .map(spec -> EngineSound.register(spec, sounds))
            .toList();
    app.system("fulmar:listen", Phase.PRESENT, Listening::new);
    app.system("fulmar:engine-sounds", Phase.PRESENT, access -> new Engines(access, engines));
    app.system("fulmar:slipstream-sounds", Phase.PRESENT, Slipstream::new);
    app.system("fulmar:rolling-sounds", Phase.PRESENT, Rumbling::new);
    app.system("fulmar:mechanism-sounds", Phase.PRESENT, Mechanisms::new);
    app.system("fulmar:alerts", Phase.PRESENT, Alerts::new);
    app.system("fulmar:touchdown-sounds", Phase.PRESENT, Blows::touchdowns);
    app.system("fulmar:crash-sounds", Phase.PRESENT, Blows::crashes);
    app.system("fulmar:fire-sounds", Phase.PRESENT, Blows::fires);
    app.system("fulmar:catapult-sounds", Phase.PRESENT, Blows::launches);
    app.system("fulmar:wire-sounds", Phase.PRESENT, Blows::traps);
    app.system("fulmar:weather-sounds", Phase.PRESENT, Elements::new);
    app.system("fulmar:shore-sounds", Phase.PRESENT, Shore::new);
    app.system("fulmar:country-sounds", Phase.PRESENT, Countryside::new);
    app.system("fulmar:birdsong", Phase.PRESENT, Birds::new);
    app.system("fulmar:ship-sounds", Phase.PRESENT, Shipping::new);
    app.system("fulmar:music", Phase.PRESENT, SoundPlugin::music);
    app.system(SUBTITLES, Phase.PRESENT, Subtitles::new);
  }

  private static Body music(Access access) {
    Sounds sounds = access.writesResource(Sounds.class);
    Screens screens = access.resource(Screens.class);
    Clock clock = access.resource(Clock.class);
    return _ -> {
      if (screens.isOpen(Screens.TITLE)) {
        sounds.music("title", TITLE_REST);
      } else if (!sounds.musicAsked()) {
        sounds.music(clock.isNight() ? "night" : "day", FLIGHT_REST);
      }
    };
  }
}
