package fulmar.game.sortie;

import static fulmar.systems.menu.MenuActions.DOWN;
import static fulmar.systems.menu.MenuActions.NEXT;
import static fulmar.systems.menu.MenuActions.SELECT;
import static fulmar.systems.menu.MenuActions.THIRD;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.mission.Errand;
import fulmar.ecs.World;
import fulmar.game.input.Prompts;
import fulmar.game.ui.Ui;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.jobs.JobsPlugin;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.mission.Run;
import fulmar.systems.progress.Profile;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.sortie.FreeFlight;
import fulmar.systems.sortie.Sorties;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The job board's screen. */
class BoardTest {
  private final Sitting sitting = new Sitting();
  private final World world = sitting.world;

  @AfterEach
  void close() {
    sitting.close();
  }

  @Test
  void itIsOfferedOnlyToAPlayerWhoHasStoppedAtAFieldWithNoMission() {
    Sorties.begin(world, Sitting.flight("wren", "harbour").from(FreeFlight.Outset.AIR));
    sitting.tap(JobsPlugin.OPEN);
    assertFalse(sitting.screens.anyOpen());

    Sorties.begin(world, Sitting.flight("wren", "harbour"));
    sitting.frames(60);
    assertTrue(sitting.shows("jobs.offer"));
    assertEquals(0, sitting.allocation());
    sitting.tap(JobsPlugin.OPEN, DOWN, DOWN, THIRD, DOWN, MenuActions.UP);
    assertEquals(0, sitting.allocation());
    sitting.tap(SELECT);
    assertEquals(Id.parse("job:harbour-wren-7"), world.resource(Run.class).plan().spec().id());
    assertTrue(sitting.isOnRunwayAt("harbour"));

    sitting.tap(JobsPlugin.OPEN);
    assertFalse(sitting.screens.anyOpen());
  }

  @Test
  void aDockTellsALandplanesOwnerWhyItIsBare() {
    sitting.open(Screens.JOBS);
    sitting.tap(NEXT);
    sitting.frames(6);
    assertTrue(sitting.shows("airport.aloe-dock") && sitting.shows("jobs.none"));
    sitting.tap(SELECT);
    assertEquals(Run.Status.NONE, world.resource(Run.class).status());
  }

  @Test
  void noTextOfAnyJobIsClippedInAnyLanguage() {
    Content content = Sitting.STAGE.content();
    for (String type : List.of("albatross", "puffin", "heron")) {
      world.resource(Profile.class).buy(Id.base(type), 0, 0);
    }
    var ui = new Ui(content.translations(), sitting.input, Prompts.US_KEYBOARD);
    Settings settings = world.resource(Settings.class);
    settings.set(GameSettings.UI_SCALE, 125);
    sitting.game.fit(1280, 800);
    sitting.open(Screens.JOBS);
    sitting.frames(6);
    Set<String> faults = new TreeSet<>();
    Set<Id> unread = new HashSet<>(content.errands().ids());
    for (int i = 0; i < (Sitting.FULL ? 400 : 10) && !unread.isEmpty(); i++) {
      for (String language : content.translations().languages()) {
        settings.set(GameSettings.LANGUAGE, language);
        ui.speak(language);
        sitting.frames(1);
        ui.paint(sitting.canvas, 1280, 800, new RenderFrame().ui);
        faults.addAll(ui.faults(sitting.canvas));
      }
      unread.removeIf(errand -> sitting.shows(Errand.textKey(errand, "briefing")));
      sitting.tap(THIRD, DOWN);
    }
    assertEquals(Set.of(), faults);
    assertTrue(unread.size() <= (Sitting.FULL ? 0 : content.errands().size() - 5), "" + unread);
  }
}
