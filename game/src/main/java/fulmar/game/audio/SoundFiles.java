package fulmar.game.audio;

import fulmar.assets.content.Id;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.assets.sound.Clip;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The files in every mod's {@code sounds} and {@code music} folders. */
final class SoundFiles {
  /** The largest file that is read. An hour of music at a high quality is less. */
  private static final long MOST_BYTES = 128 << 20;

  /** The longest clip, since it is kept whole. */
  static final int MOST_SECONDS = 120;

  private record File(String mod, String stem, Path path) {}

  private final List<File> clips;
  private final List<File> music;

  SoundFiles(Mods mods) {
    clips = list(mods, "sounds", ".+\\.(ogg|wav)");
    music = list(mods, "music", ".+\\.ogg");
  }

  /**
   * The file for a sound: its own mod's, or for the base game's, the last mod's to have one. What
   * follows two hyphens in a name tells its variants apart, which one file stands for.
   */
  Optional<Path> clip(Id id) {
    String stem = id.name().replaceFirst("--.*", "");
    return clips.reversed().stream()
        .filter(file -> id.mod().equals(Id.BASE_MOD) || id.mod().equals(file.mod))
        .filter(file -> file.stem.equals(stem))
        .map(File::path)
        .findFirst();
  }

  /** The name of each playlist: what comes before the first hyphen of a file's. */
  List<String> playlists() {
    return music.stream()
        .map(file -> file.stem.replaceFirst("-.*", ""))
        .filter(name -> name.matches("[a-z0-9][a-z0-9_]*"))
        .distinct()
        .toList();
  }

  /** The pieces of a playlist, in load order. */
  List<Path> playlist(String name) {
    return music.stream()
        .filter(file -> file.stem.equals(name) || file.stem.startsWith(name + "-"))
        .map(File::path)
        .toList();
  }

  /** Decodes a whole file to one channel. An exception's message says what is wrong with it. */
  static Clip read(Path file) throws IOException {
    byte[] bytes = bytes(file);
    if (name(file).endsWith(".wav")) {
      return WaveFile.read(bytes);
    }
    try (var vorbis = new Vorbis(bytes)) {
      return vorbis.clip();
    }
  }

  static byte[] bytes(Path file) throws IOException {
    if (Files.size(file) > MOST_BYTES) {
      throw new IOException("it is larger than " + (MOST_BYTES >> 20) + " MB.");
    }
    return Files.readAllBytes(file);
  }

  private static List<File> list(Mods mods, String folder, String pattern) {
    List<File> found = new ArrayList<>();
    for (Mod mod : mods.all()) {
      for (Path path : mod.find(folder).map(SoundFiles::children).orElse(List.of())) {
        String name = name(path);
        if (name.matches(pattern) && !name.startsWith(".")) {
          found.add(new File(mod.id(), name.substring(0, name.lastIndexOf('.')), path));
        }
      }
    }
    return List.copyOf(found);
  }

  private static List<Path> children(Path folder) {
    try (Stream<Path> listing = Files.list(folder)) {
      return listing.sorted(Comparator.comparing(SoundFiles::name)).toList();
    } catch (IOException e) {
      System.getLogger(SoundFiles.class.getName())
          .log(Level.WARNING, folder + " cannot be listed, so its sounds are not played.", e);
      return List.of();
    }
  }

  private static String name(Path path) {
    return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
  }
}
