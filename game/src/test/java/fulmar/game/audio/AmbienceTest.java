package fulmar.game.audio;

import static fulmar.game.audio.Tape.decibels;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.Mods;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Viewpoint;
import fulmar.game.home.Folders;
import fulmar.game.loop.Stage;
import fulmar.systems.daytime.Clock;
import fulmar.systems.weather.Weather;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector2d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The real islands, heard from the ground. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class AmbienceTest {
  private static final List<String> SONGBIRDS =
      List.of("blackbird", "chaffinch", "great-tit", "willow-warbler", "cuckoo");

  private final Stage stage = Stage.load(Content.load(Mods.base()), Folders.of(System.getenv()), 2);
  private final Terrain terrain = stage.landscape().terrain();
  private final Studio studio = new Studio(stage);

  @AfterAll
  void close() {
    studio.close();
  }

  /** The first place that fits, on the way out from a view along its heading. */
  private Vector2d ahead(String view, Predicate<Vector2d> fits) {
    Viewpoint from = stage.landscape().views().get(view);
    var at = new Vector2d(from.x(), from.z());
    for (int step = 0; !fits.test(at); step++) {
      assertTrue(step < 1000, "Nothing fits ahead of " + view);
      at.add(4 * Math.sin(from.heading()), -4 * Math.cos(from.heading()));
    }
    return at;
  }

  private void stand(Vector2d at, double height, double hour, String weather) {
    double ground = Math.max(0, terrain.height(at.x, at.y));
    studio.camera.place(at.x, ground + height, at.y, 0, 0);
    studio.world.resource(Clock.class).setTimeOfDay(hour * 3600);
    studio.world.resource(Weather.class).set(stage.content().weather().get(weather));
    studio.record(0.5);
  }

  private Vector2d forest() {
    return ahead("bracken-forest", at -> terrain.layer(Layer.CANOPY, at.x, at.y) > 0.8);
  }

  /** Ground this high is a kilometre and more from the sea. */
  private Vector2d inland() {
    return ahead("cairn-snow", at -> terrain.height(at.x, at.y) > 0.7 * terrain.highest());
  }

  @Test
  void aForestHasBirdsByDayAndOwlsAtNight() {
    stand(forest(), 2, 9, "clear");
    Tape day = studio.record(10);
    assertTrue(studio.begun.stream().filter(SONGBIRDS::contains).count() >= 4, studio.begun + "");
    assertFalse(studio.begun.contains("tawny-owl") || studio.loops().contains("crickets"));

    stand(forest(), 2, 0.5, "clear");
    studio.record(3);
    Tape night = studio.record(12);
    assertTrue(studio.begun.contains("tawny-owl") && studio.loops().contains("crickets"));
    assertTrue(Collections.disjoint(studio.begun, SONGBIRDS), studio.begun.toString());
    // Song lies from 2 to 4 kHz, under the crickets. An owl hoots under 1 kHz.
    double songOverHoot = day.band(2000, 3800) / day.band(600, 1000);
    assertTrue(decibels(songOverHoot * night.band(600, 1000) / night.band(2000, 3800)) > 10);
  }

  @Test
  void surfIsLoudAtTheShoreAndIsLeftBehindInlandAndAloft() {
    Viewpoint view = stage.landscape().views().get("aloe-coast");
    boolean wet = terrain.height(view.x(), view.z()) < 0;
    Vector2d shore = ahead("aloe-coast", at -> (terrain.height(at.x, at.y) < 0) != wet);
    stand(shore, 2, 12, "clear");
    double beach = studio.record(3).band(100, 1500);
    assertTrue(studio.loops().contains("surf"));
    stand(shore, 1200, 12, "clear");
    assertTrue(decibels(beach / studio.settled(1).band(100, 1500)) > 10);
    assertFalse(studio.loops().contains("surf"));
    stand(inland(), 2, 12, "clear");
    studio.record(2);
    assertFalse(studio.loops().contains("surf") || studio.loops().contains("lapping"));
  }

  @Test
  void rainIsHeardUnderItsCloudsAndStopsTheBirds() {
    stand(forest(), 2, 12, "storm");
    studio.record(3);
    assertTrue(studio.loops().contains("rain") && Collections.disjoint(studio.begun, SONGBIRDS));
    stand(forest(), 9000, 12, "storm");
    assertFalse(studio.loops().contains("rain"));
  }
}
