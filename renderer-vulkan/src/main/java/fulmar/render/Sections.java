package fulmar.render;

import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Label;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Stopwatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The parts of a frame that a developer sees: each has a name, a label, a time and a switch. */
final class Sections {
  /** One part. A frame may enter it several times, and its time is the sum. */
  final class Section {
    private final int index = all.size();
    private final String name;
    private final Label label;
    private boolean shown = true;

    private Section(String name) {
      this.name = name;
      label = new Label(name);
    }

    boolean shown() {
      return shown;
    }

    void enter(Commands commands) {
      commands.enter(label);
    }

    /** Ends its label, and charges it with all that has been recorded since the last charge. */
    void leave(Commands commands) {
      commands.leave();
      if (timing) {
        stopwatch.lap(commands, index);
      }
    }
  }

  private final List<Section> all = new ArrayList<>();
  private final List<String> names;
  private final Stopwatch stopwatch;

  /** A rehearsal is not timed. */
  private boolean timing;

  Sections(Resources resources, List<String> names) {
    this.names = List.copyOf(names);
    if (Set.copyOf(names).size() < names.size()) {
      throw new IllegalArgumentException("Two passes have the same name: " + names);
    }
    names.forEach(name -> all.add(new Section(name)));
    stopwatch = new Stopwatch(resources, names.size());
  }

  List<String> names() {
    return names;
  }

  Section get(String name) {
    if (!names.contains(name)) {
      throw new IllegalArgumentException(
          "There is no pass '" + name + "'. The passes are " + String.join(", ", names) + ".");
    }
    return all.get(names.indexOf(name));
  }

  /** Starts a frame. */
  void start(Set<String> hidden, Commands commands) {
    for (int i = 0; i < all.size(); i++) {
      all.get(i).shown = !hidden.contains(all.get(i).name);
    }
    timing = true;
    stopwatch.start(commands);
  }

  /** Reads the times of the current frame, which has finished. */
  void read() {
    stopwatch.read();
  }

  double milliseconds(int section) {
    return stopwatch.milliseconds(section);
  }
}
