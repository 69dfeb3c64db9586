package fulmar.game.settings;

import fulmar.assets.content.Problem;
import fulmar.assets.text.Translations;
import fulmar.ecs.App;
import fulmar.game.home.Clerk;
import fulmar.game.home.Mistakes;
import fulmar.systems.bulletin.Bulletin;
import fulmar.systems.bulletin.Bulletins;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Setting;
import fulmar.systems.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the settings and their file in step. The file holds the player's wishes: what a flag or the
 * device makes of them for one run is {@linkplain #impose imposed}, and never written.
 */
public final class Preferences implements AutoCloseable {
  /** The window's width in the desktop's units, or 0 for most of the desktop. No menu has it. */
  public static final Setting.Range WINDOW_WIDTH = side("fulmar:window-width");

  /** The window's height, likewise. */
  public static final Setting.Range WINDOW_HEIGHT = side("fulmar:window-height");

  /** Seconds without a change after which the file is written, so that a drag is one write. */
  static final double QUIET = 0.5;

  private static final int MOST_LINES = 20;

  private final Path path;
  private final Translations translations;
  private final Consumer<String> log;
  private final SettingsFile file;
  private final Clerk clerk = new Clerk("settings");

  /** The base game's settings until there is an application, and the window's size for good. */
  private final Settings early = new Settings();

  private final Map<Setting, Object> wishes = new LinkedHashMap<>();
  private final Map<Setting, Object> seen = new HashMap<>();
  private final Set<Setting> stated = new HashSet<>();
  private final Set<Problem> told = new HashSet<>();
  private final Queue<Bulletin> news = new ConcurrentLinkedQueue<>();

  /** Wishes that have yet to go to the clerk. */
  private final Map<Setting, Object> changed = new HashMap<>();

  /** The clerk's own: those that have yet to reach the disk. */
  private final Map<Setting, Object> unwritten = new HashMap<>();

  private Settings settings = early;
  private @Nullable Bulletins bulletins;
  private int changes;
  private int declared;
  private boolean due;
  private double quiet;

  /** Reads the file, which need not exist, and tells {@code log} of its mistakes. */
  public Preferences(Path path, Translations translations, Consumer<String> log) {
    this.path = path;
    this.translations = translations;
    this.log = log;
    file = new SettingsFile(path);
    early.declare(WINDOW_WIDTH);
    early.declare(WINDOW_HEIGHT);
    early.offer(GameSettings.LANGUAGE, translations.languages());
    adopt();
    tell();
  }

  private static Setting.Range side(String id) {
    return new Setting.Range(id, Setting.Page.DISPLAY, 0, 0, 16384, 1);
  }

  /** The mistakes in a file, as far as the base game can tell. */
  public static List<Problem> check(Path path, Translations translations) {
    try (var preferences = new Preferences(path, translations, _ -> {})) {
      preferences.file.checkKeys(preferences.early.all());
      return preferences.file.problems();
    }
  }

  /** The settings in force: the application's, once there is one. */
  public Settings settings() {
    return settings;
  }

  /** Whether the file gives a setting a good value. */
  public boolean states(Setting setting) {
    return stated.contains(setting);
  }

  /** Gives a choice the value that suits this machine, unless the file has one. */
  public void suggest(Setting.Choice setting, String word) {
    if (!states(setting)) {
      settings.set(setting, word);
      wishes.put(setting, word);
      seen.put(setting, word);
    }
  }

  /**
   * Suggests the system's language, if the game has it. The variables come first, because the JVM
   * takes a locale that is not installed for English.
   */
  public void suggestLanguage(Map<String, String> environment, Locale system) {
    String code =
        Stream.of("LC_ALL", "LC_MESSAGES", "LANG")
            .map(name -> environment.getOrDefault(name, "").replaceFirst("[_.@-].*", ""))
            .filter(language -> language.matches("[a-z]{2,3}"))
            .findFirst()
            .orElse(system.getLanguage());
    if (translations.languages().contains(code)) {
      suggest(GameSettings.LANGUAGE, code);
    }
  }

  /** Changes settings for this run alone. One that the player changes later is saved as usual. */
  public void impose(Consumer<Settings> change) {
    collect();
    change.accept(settings);
    seen.replaceAll((setting, _) -> Values.get(holder(setting), setting));
  }

  /** One of the window's sides, as it was last left. */
  public int window(Setting.Range side) {
    return (int) early.get(side);
  }

  /** Notes the size that the player has given the window. */
  public void rememberWindow(int width, int height) {
    early.set(WINDOW_WIDTH, width);
    early.set(WINDOW_HEIGHT, height);
    collect();
  }

  /** Hands the values to an application that has yet to start, with those of its own settings. */
  public synchronized void join(App app) {
    settings = Settings.of(app);
    bulletins = Bulletins.of(app);
    settings.offer(GameSettings.LANGUAGE, translations.languages());
    for (Setting setting : settings.all()) {
      if (wishes.containsKey(setting)) {
        Values.set(settings, setting, Values.get(early, setting));
      }
    }
    adopt();
    file.checkKeys(List.copyOf(wishes.keySet()));
    tell();
    news.addAll(Mistakes.in(path, file.problems(), problem -> file.line(problem.line())));
    due |= !Files.exists(path);
  }

  /** Call it after each frame. */
  public void update(double seconds) {
    if (declared != settings.all().size()) {
      adopt();
      tell();
    }
    quiet += seconds;
    if (changes != settings.changes()) {
      collect();
    }
    if (due && quiet >= QUIET) {
      write();
    }
    if (bulletins != null && !news.isEmpty()) {
      bulletins.post(news.remove());
    }
  }

  private Settings holder(Setting setting) {
    return setting.equals(WINDOW_WIDTH) || setting.equals(WINDOW_HEIGHT) ? early : settings;
  }

  /** Gives each newly declared setting the file's value. */
  private void adopt() {
    declared = settings.all().size();
    for (Setting setting : settings.all()) {
      if (!wishes.containsKey(setting)) {
        Optional<Object> value = file.value(setting, words(setting));
        if (value.isPresent()) {
          Values.set(settings, setting, value.get());
          stated.add(setting);
        }
        wishes.put(setting, Values.get(settings, setting));
        seen.put(setting, Values.get(settings, setting));
      }
    }
  }

  private List<String> words(Setting setting) {
    if (setting.equals(GameSettings.LANGUAGE)) {
      return translations.languages();
    }
    return setting instanceof Setting.Choice choice
        ? Stream.concat(choice.choices().stream(), settings.offered(choice).stream())
            .distinct()
            .toList()
        : List.of();
  }

  /** Takes whatever has changed since it was last seen as the player's wish. */
  private void collect() {
    changes = settings.changes();
    for (var entry : seen.entrySet()) {
      Object now = Values.get(holder(entry.getKey()), entry.getKey());
      if (!now.equals(entry.setValue(now))) {
        wishes.put(entry.getKey(), now);
        changed.put(entry.getKey(), now);
        due = true;
        quiet = 0;
      }
    }
  }

  /** The file is read again first, so that an editor's changes, or another copy's, are kept. */
  private void write() {
    Map<Setting, Object> fresh = Map.copyOf(changed);
    Map<Setting, Object> all = new LinkedHashMap<>(wishes);
    Map<Setting, List<String>> words = new HashMap<>();
    all.keySet().forEach(setting -> words.put(setting, words(setting)));
    changed.clear();
    due = false;
    clerk.hand(
        () -> {
          unwritten.putAll(fresh);
          try {
            new SettingsFile(path)
                .write(unwritten, all, each -> comment(each, words.getOrDefault(each, List.of())));
            unwritten.clear();
          } catch (IOException e) {
            log.accept("The settings could not be saved in " + path + " (" + e.getMessage() + ").");
            news.add(Bulletin.warning("file.unwritable", name()));
          }
        });
  }

  private List<String> comment(Setting setting, List<String> words) {
    List<String> lines = new ArrayList<>();
    String help = setting.translationKey() + ".help";
    if (translations.has(help)) {
      translations.text(help).lines().forEach(lines::add);
    }
    String allowed = Values.allowed(setting, words);
    lines.add(Character.toUpperCase(allowed.charAt(0)) + allowed.substring(1) + ".");
    return lines;
  }

  private void tell() {
    for (Problem problem : file.problems()) {
      if (told.size() < MOST_LINES && told.add(problem)) {
        log.accept(problem.toString());
      }
    }
  }

  private String name() {
    return String.valueOf(path.getFileName());
  }

  /** Writes what is still to be written, and waits for that. */
  public synchronized void flush() {
    collect();
    clerk.await();
    if (due || !unwritten.isEmpty()) {
      write();
    }
    clerk.await();
  }

  @Override
  public void close() {
    flush();
    clerk.close();
  }
}
