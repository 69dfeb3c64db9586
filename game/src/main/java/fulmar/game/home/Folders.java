package fulmar.game.home;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Where the game keeps its files. Neither folder need exist yet, or be writable.
 *
 * @param home profiles, settings, logs and mods
 * @param cache what can be generated again
 */
public record Folders(Path home, Path cache) {
  /** {@code FULMAR_HOME} and {@code FULMAR_CACHE}, or else this platform's usual folders. */
  public static Folders of(Map<String, String> environment) {
    return of(environment, System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
  }

  static Folders of(Map<String, String> environment, String osName, Path userHome) {
    Folders usual = usual(environment, osName, userHome);
    return new Folders(
        variable(environment, "FULMAR_HOME").orElse(usual.home).toAbsolutePath(),
        variable(environment, "FULMAR_CACHE").orElse(usual.cache).toAbsolutePath());
  }

  /** The folder that mods are dropped into. */
  public Path mods() {
    return home.resolve("mods");
  }

  /** The folder of the players' profiles. */
  public Path profiles() {
    return home.resolve("profiles");
  }

  /** The file of settings. */
  public Path settingsFile() {
    return home.resolve("settings.toml");
  }

  /** The folder that photo mode saves pictures in. */
  public Path photos() {
    return home.resolve("photos");
  }

  /** The file of the player's bindings. */
  public Path controlsFile() {
    return home.resolve("controls.toml");
  }

  /** The folder that flights are recorded in. */
  public Path recordings() {
    return home.resolve("recordings");
  }

  /** The file that takes stack traces and other detail. */
  public Path logFile() {
    return home.resolve("logs").resolve("fulmar.log");
  }

  private static Folders usual(Map<String, String> environment, String osName, Path userHome) {
    if (osName.startsWith("Windows")) {
      Path roaming = variable(environment, "APPDATA").orElse(userHome.resolve("AppData/Roaming"));
      Path local = variable(environment, "LOCALAPPDATA").orElse(userHome.resolve("AppData/Local"));
      return new Folders(roaming.resolve("Fulmar"), local.resolve("Fulmar/cache"));
    }
    // The JVM reads the home folder from the user database, where a container's user may not be.
    Path home = variable(environment, "HOME").orElse(userHome);
    if (osName.startsWith("Mac")) {
      return new Folders(
          home.resolve("Library/Application Support/Fulmar"),
          home.resolve("Library/Caches/Fulmar"));
    }
    Path data = xdg(environment, "XDG_DATA_HOME").orElse(home.resolve(".local/share"));
    Path cache = xdg(environment, "XDG_CACHE_HOME").orElse(home.resolve(".cache"));
    return new Folders(data.resolve("fulmar"), cache.resolve("fulmar"));
  }

  /** The XDG Base Directory specification has relative paths ignored. */
  private static Optional<Path> xdg(Map<String, String> environment, String name) {
    return variable(environment, name).filter(Path::isAbsolute);
  }

  /** The path that an environment variable holds, unless it is blank. */
  public static Optional<Path> variable(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get(name)).filter(v -> !v.isBlank()).map(Folders::path);
  }

  /** Windows keeps the quotes of {@code set NAME="C:\My Games"}, and no path there has any. */
  private static Path path(String value) {
    return Path.of(value.replaceFirst("^\"(.*)\"$", "$1"));
  }
}
