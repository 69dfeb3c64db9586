package fulmar.game.save;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Id;
import fulmar.game.window.ChildJvm;
import fulmar.systems.progress.Career;
import fulmar.systems.progress.Profile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KillTest {
  /** Collects a coin and saves, for ever, and says when each save is done. */
  static final class Saver {
    private Saver() {}

    public static void main(String[] arguments) throws SaveException {
      try (Save save = new Shelf(Path.of(arguments[0])).open("1")) {
        var profile = new Profile();
        profile.load(save.career());
        while (profile.collect(Id.base("coin-" + profile.coins()), 1, 0)) {
          save.write(profile.career());
          System.out.println("saved " + profile.coins());
        }
      }
    }
  }

  @Test
  void aProcessKilledWhileSavingLosesAtMostThatSaveAndItsLockEndsWithIt(@TempDir Path folder)
      throws Exception {
    var shelf = new Shelf(folder);
    var random = new Random(200);
    Map<String, String> lean = Map.of("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
    for (int kill = 0; kill < (Boolean.getBoolean("fulmar.full") ? 200 : 3); kill++) {
      var saver = new ChildJvm(lean, Saver.class, folder.toString());
      try (saver) {
        saver.await("saved");
        try (Save rival = shelf.open("1", 1)) {
          var refusal = assertThrows(SaveException.class, () -> rival.write(Career.begin("")));
          assertEquals(SaveException.Reason.IN_USE, refusal.reason());
        }
        LockSupport.parkNanos(random.nextLong(30_000_000));
      }
      saver.exitStatus();
      String last = saver.transcript().lines().toList().getLast();
      long done = Long.parseLong(last.substring("saved ".length()));
      try (Save save = shelf.open("1", 1)) {
        long coins = save.career().coins();
        assertTrue(coins == done || coins == done + 1, coins + " coins after " + last);
        assertEquals(coins, save.career().collected().size());
        assertEquals(List.of(), save.mishaps());
        assertTrue(save.claim(1));
      }
    }
  }
}
