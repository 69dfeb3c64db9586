package fulmar.game.audio;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;

/** Plays a playlist's pieces in turn, with rests, and cross-fades to another list. */
final class Jukebox implements AutoCloseable {
  private static final float CROSS_FADE_SECONDS = 3;
  private static final float VOLUME_SECONDS = 0.05f;

  private final SoundFiles files;
  private final Map<String, ArrayDeque<Path>> queues = new HashMap<>();

  /** A third lets a change come in the middle of a cross-fade. */
  private final Deck[] decks = {new Deck(), new Deck(), new Deck()};

  private Deck front = decks[0];
  private String playlist = "";
  private ArrayDeque<Path> queue = new ArrayDeque<>();
  private float rested = Float.POSITIVE_INFINITY;
  private float volume;

  Jukebox(SoundFiles files) {
    this.files = files;
  }

  void step(Score score, float seconds) {
    if (!score.playlist.equals(playlist)) {
      change(score.playlist);
    }
    rested = front.playing() ? 0 : rested + seconds;
    if (!front.playing() && rested >= score.restSeconds && !queue.isEmpty()) {
      playNext();
    }
    volume += (score.musicGain - volume) * (1 - (float) Math.exp(-seconds / VOLUME_SECONDS));
    for (Deck deck : decks) {
      boolean rising = deck.equals(front);
      deck.fade = Math.clamp(deck.fade + (rising ? seconds : -seconds) / CROSS_FADE_SECONDS, 0, 1);
      if (!rising && deck.fade == 0) {
        deck.stop();
      }
      deck.step(volume);
    }
  }

  private void change(String name) {
    playlist = name;
    queue = queues.computeIfAbsent(name, _ -> new ArrayDeque<>(files.playlist(name)));
    rested = Float.POSITIVE_INFINITY;
    boolean silent = true;
    for (Deck deck : decks) {
      silent &= !deck.playing();
      deck.fade = deck.playing() ? deck.fade : 0;
      front = deck.fade < front.fade ? deck : front;
    }
    front.stop();
    // Out of silence a piece keeps its own beginning.
    front.fade = silent ? 1 : 0;
  }

  /** A piece that cannot be played leaves the list. */
  private void playNext() {
    Path file = queue.remove();
    try {
      front.load(new Vorbis(SoundFiles.bytes(file)));
      front.step(0);
      if (!front.playing()) {
        throw new IOException("it has no samples.");
      }
      queue.add(file);
    } catch (IOException e) {
      System.getLogger(Jukebox.class.getName())
          .log(Level.WARNING, file + " is not played: " + e.getMessage());
    }
  }

  @Override
  public void close() {
    for (Deck deck : decks) {
      deck.close();
    }
  }
}
