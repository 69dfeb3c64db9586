package fulmar.game.save;

import static fulmar.systems.menu.MenuActions.DOWN;
import static fulmar.systems.menu.MenuActions.RIGHT;
import static fulmar.systems.menu.MenuActions.SECOND;
import static fulmar.systems.menu.MenuActions.SELECT;
import static fulmar.systems.menu.MenuActions.THIRD;
import static fulmar.systems.menu.MenuActions.UP;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.text.Translations;
import fulmar.ecs.Entity;
import fulmar.game.home.DurableFile;
import fulmar.game.input.Prompts;
import fulmar.game.loop.Stage;
import fulmar.game.ui.Ui;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.bulletin.Bulletin;
import fulmar.systems.bulletin.Bulletins;
import fulmar.systems.flight.Start;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Canvas;
import fulmar.systems.progress.Career;
import fulmar.systems.saves.internal.Card;
import fulmar.systems.saves.internal.Request;
import fulmar.systems.sortie.Sorties;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutosaveTest {
  private static final Stage STAGE = Stage.bare(Content.load(Mods.base()));

  @TempDir Path folder;
  private final AtomicReference<DurableFile.Watcher> disk =
      new AtomicReference<>(DurableFile.Watcher.NONE);

  private Sitting sit() {
    return new Sitting(STAGE, new Shelf(folder, (step, file) -> disk.get().before(step, file)));
  }

  private Career onDisk(String id) throws Exception {
    Path file = folder.resolve(id).resolve(Save.NAME);
    return new SaveFormat().read(file, Files.readAllBytes(file)).career();
  }

  private static List<String> names(Sitting sitting) {
    return sitting.desk.cards.stream().map(card -> card.career().name()).toList();
  }

  @Test
  void itSavesSoonAfterAChangeEachMinuteOfAFlightAndOnQuittingWhileFramesGoOn() throws Exception {
    try (Sitting sitting = sit()) {
      sitting.play(Autosave.PERIOD + 1);
      assertEquals(0, sitting.desk.saves, "with nothing new");

      var diskAnswers = new CompletableFuture<Boolean>();
      disk.set((_, _) -> diskAnswers.join());
      try {
        sitting.profile.earn(5, 0);
        for (int i = 0; i < 4 * Autosave.REST; i++) {
          sitting.frame(0.25);
        }
        assertEquals(1, sitting.desk.saves);
        assertEquals(0, onDisk("1").coins());
      } finally {
        diskAnswers.complete(true);
      }
      sitting.settle();
      assertEquals(5, onDisk("1").coins());

      Sorties.beginAt(sitting.world, Id.base("wren"), Start.aloft(0, 2000, 0, 0));
      sitting.play(Autosave.PERIOD);
      assertNotNull(onDisk("1").bookmark());
      sitting.profile.earn(1, 0);
    }
    assertEquals(6, onDisk("1").coins());
    assertEquals(Autosave.PERIOD, onDisk("1").totals().seconds(), 0.1);
  }

  @Test
  void aFullDiskIsToldOnceKeepsThePlayerFromSwitchingAwayAndIsTriedAgain() throws Exception {
    String other = "2";
    try (Sitting sitting = sit()) {
      assertEquals(other, new Shelf(folder).create("Other"));
      disk.set(
          (_, _) -> {
            throw new IOException("No space left on device");
          });
      sitting.profile.earn(9, 0);
      sitting.save();
      assertEquals("save.unwritable", sitting.bulletin());
      sitting.play(2 * Autosave.RETRY);
      assertTrue(sitting.desk.failing);
      assertEquals(1, sitting.log.size(), sitting.log::toString);

      sitting.desk.requests.add(new Request.Switch(other));
      sitting.settle();
      assertEquals("1", sitting.desk.current);

      disk.set(DurableFile.Watcher.NONE);
      sitting.play(Autosave.RETRY + 1);
      assertFalse(sitting.desk.failing);
      assertEquals(9, onDisk("1").coins());
    }
  }

  @Test
  void aRestoredBackupAndANewerSaveAreToldOnScreenAndTheNewerIsNeverWritten() throws Exception {
    new Shelf(folder).create("Ana");
    Path file = folder.resolve("1").resolve(Save.NAME);
    Files.writeString(file, "");
    try (Sitting sitting = sit()) {
      assertEquals("save.restored", sitting.bulletin());
      assertEquals("Ana", sitting.profile.name());
    }
    Files.writeString(file, "{\"version\": 2}");
    try (Sitting sitting = sit()) {
      assertEquals("save.newer", sitting.bulletin());
      sitting.profile.earn(1, 1);
      sitting.save();
      assertTrue(sitting.desk.failing);
      assertEquals(Card.State.NEWER, sitting.desk.cards.getFirst().state());

      sitting.desk.requests.add(new Request.Create("Ben"));
      sitting.settle();
      assertFalse(sitting.desk.failing);
    }
    assertEquals("{\"version\": 2}", Files.readString(file));
  }

  @Test
  void everyBulletinFitsInEveryLanguageAndSteadyFramesAllocateNothing() {
    Translations english = STAGE.content().translations();
    try (Sitting sitting = sit()) {
      var ui = new Ui(english, sitting.input, Prompts.US_KEYBOARD);
      Canvas canvas = sitting.world.resource(Canvas.class);
      sitting.world.resource(Screens.class).open(Screens.PROFILES);
      for (String title : english.keys()) {
        if (title.matches("(save|file)\\..*\\.title")) {
          String key = title.substring(0, title.lastIndexOf('.'));
          sitting
              .world
              .resource(Bulletins.class)
              .post(Bulletin.warning(key, "settings.toml", 7, "x"));
          sitting.play(1);
          assertEquals(key, sitting.bulletin());
          for (String language : english.languages()) {
            ui.speak(language);
            ui.paint(canvas, 1280, 720, new RenderFrame().ui);
            assertEquals(0, ui.clippedTexts() + ui.missingGlyphs(), key + " in " + language);
          }
          assertEquals(0, leastAllocated(sitting));
          sitting.play(11);
        }
      }
      sitting.press(SECOND);
      assertEquals(0, leastAllocated(sitting));
    }
  }

  private static long leastAllocated(Sitting sitting) {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 20 && least > 0; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      sitting.frame(0.001);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    return least;
  }

  @Test
  void profilesAreMadeRenamedSwitchedAndDeletedFromTheirScreen() throws Exception {
    try (Sitting sitting = sit()) {
      Screens screens = sitting.world.resource(Screens.class);
      Sorties.beginAt(sitting.world, Id.base("wren"), Start.aloft(0, 2000, 0, 0));
      sitting.profile.earn(40, 0);
      sitting.play(1);
      screens.open(Screens.PROFILES);
      sitting.settle();

      // With a gamepad: "A", "s", and up past the top to Shift, then along to Done.
      sitting.press(DOWN, SELECT, SELECT, RIGHT, SELECT, UP, UP, UP);
      sitting.press(RIGHT, RIGHT, RIGHT, RIGHT, SELECT);
      assertEquals(List.of("", "As"), names(sitting));
      assertEquals("2", new Shelf(folder).current());
      assertEquals(0, sitting.profile.coins());
      assertEquals(Entity.NONE, Sorties.aircraft(sitting.world));
      assertNull(sitting.profile.bookmark());
      assertNotNull(onDisk("1").bookmark());

      // With a keyboard.
      screens.open(Screens.PROFILES);
      sitting.settle();
      sitting.press(SECOND);
      sitting.input.typing().type("\b\b\b  <Jump>  {0}\t飞🛩\b ");
      sitting.settle();
      sitting.press(SELECT);
      assertEquals("<Jump> {0}飞", onDisk("2").name());

      // Enter in the very frame of the last letter.
      sitting.press(SECOND);
      sitting.input.typing().type("!");
      sitting.press(SELECT);
      assertEquals("<Jump> {0}飞!", onDisk("2").name());

      sitting.press(UP, SELECT);
      assertEquals(40, sitting.profile.coins());
      sitting.press(THIRD, SELECT);
      assertEquals(2, names(sitting).size(), "the question opens on Keep");
      sitting.press(THIRD, RIGHT, SELECT);
      assertEquals(List.of("<Jump> {0}飞!"), names(sitting));
      assertEquals(0, sitting.profile.coins());

      sitting.press(THIRD, RIGHT, SELECT);
      assertEquals(List.of(""), names(sitting), "a newcomer takes the last one's place");
      assertEquals(List.of(), sitting.log);
    }
  }
}
