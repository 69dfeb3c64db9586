package fulmar.game.home;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoldersTest {
  @TempDir Path user;

  @ParameterizedTest
  @CsvSource({
    "Linux, .local/share/fulmar, .cache/fulmar",
    "Mac OS X, Library/Application Support/Fulmar, Library/Caches/Fulmar",
    "Windows 11, AppData/Roaming/Fulmar, AppData/Local/Fulmar/cache"
  })
  void blankVariablesLeaveThePlatformsUsualFolders(String system, String home, String cache) {
    Map<String, String> unset = Map.of("FULMAR_HOME", "", "XDG_CACHE_HOME", "relative");

    assertEquals(
        new Folders(user.resolve(home), user.resolve(cache)), Folders.of(unset, system, user));
  }

  @Test
  void theGamesOwnVariablesComeBeforeTheDesktops() {
    Map<String, String> set =
        Map.of(
            "FULMAR_HOME", "\"my games\"",
            "XDG_DATA_HOME", user.resolve("data").toString(),
            "XDG_CACHE_HOME", user.resolve("scratch").toString());

    assertEquals(
        new Folders(Path.of("my games").toAbsolutePath(), user.resolve("scratch/fulmar")),
        Folders.of(set, "Linux", user));
  }

  @Test
  void aLongLogIsSetAside() throws IOException {
    var log = new Log(new Folders(user, user).logFile());

    log.write("x".repeat(2 << 20));
    log.write("fresh");

    assertEquals(1, Files.readAllLines(log.file()).size());
    assertTrue(Files.size(user.resolve("logs/fulmar.log.old")) > 2 << 20);
  }
}
