package fulmar.game.record;

import fulmar.systems.present.Action;
import fulmar.systems.present.Input;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Each change in what the ticks read of the player's actions. Ticks count from the tape's start.
 */
final class InputTape {
  /** Minutes of a stick that never rests, and hours of keys. */
  private static final int FIRST_CAPACITY = 1 << 16;

  private final List<String> actions;
  private final long[] latest;

  /** Two words for each change: its tick above its action, and the reading. */
  private long[] words;

  private int count;

  InputTape(Input input) {
    this(input.actions().stream().map(Action::id).toList(), new long[2 * FIRST_CAPACITY], 0);
  }

  private InputTape(List<String> actions, long[] words, int count) {
    this.actions = actions;
    this.words = words;
    this.count = count;
    latest = new long[actions.size()];
  }

  /**
   * Notes what a tick that has begun will read, and holds it to that as a replay will: a context
   * may be switched in the middle of the tick.
   */
  void note(int tick, Input input) {
    for (int action = 0; action < latest.length; action++) {
      if (input.reading(action) != latest[action]) {
        append(tick, action, input.reading(action));
      }
      input.dictate(action, latest[action]);
    }
  }

  private void append(int tick, int action, long reading) {
    if (2 * count == words.length) {
      words = Arrays.copyOf(words, 2 * words.length + 2);
    }
    words[2 * count] = (long) tick << 32 | action;
    words[2 * count++ + 1] = reading;
    latest[action] = reading;
  }

  /** Forgets this tick and all after it. */
  void cut(int tick) {
    int all = count;
    Arrays.fill(latest, 0);
    for (count = 0; count < all && tickOf(count) < tick; count++) {
      latest[actionOf(count)] = words[2 * count + 1];
    }
  }

  InputTape copy() {
    return new InputTape(actions, Arrays.copyOf(words, 2 * count), count);
  }

  private int tickOf(int change) {
    return (int) (words[2 * change] >> 32);
  }

  private int actionOf(int change) {
    return (int) words[2 * change];
  }

  /** Plays the tape to a game's actions, which are matched by id. */
  final class Head {
    private final Input input;
    private final int[] onTape;
    private final long[] readings = new long[actions.size()];
    private int next;

    Head(Input input) {
      this.input = input;
      onTape = input.actions().stream().mapToInt(action -> actions.indexOf(action.id())).toArray();
    }

    /** Dictates a tick's input. It is quickest when the ticks come in order. */
    void play(int tick) {
      if (next > 0 && tickOf(next - 1) > tick) {
        next = 0;
        Arrays.fill(readings, 0);
      }
      for (; next < count && tickOf(next) <= tick; next++) {
        readings[actionOf(next)] = words[2 * next + 1];
      }
      for (int action = 0; action < onTape.length; action++) {
        input.dictate(action, onTape[action] < 0 ? 0 : readings[onTape[action]]);
      }
    }
  }

  void write(DataOutput out) throws IOException {
    out.writeInt(actions.size());
    for (String action : actions) {
      out.writeUTF(action);
    }
    out.writeInt(count);
    for (int i = 0; i < 2 * count; i++) {
      out.writeLong(words[i]);
    }
  }

  static InputTape read(DataInput in) throws IOException {
    List<String> actions = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      actions.add(in.readUTF());
    }
    var tape = new InputTape(List.copyOf(actions), new long[0], 0);
    for (int left = in.readInt(); left > 0; left--) {
      int tick = in.readInt();
      int action = in.readInt();
      long reading = in.readLong();
      if (action < 0
          || action >= actions.size()
          || !(Math.abs(Float.intBitsToFloat((int) reading)) <= 1)) {
        throw new IOException("it has an input that cannot be");
      }
      tape.append(tick, action, reading);
    }
    return tape;
  }
}
