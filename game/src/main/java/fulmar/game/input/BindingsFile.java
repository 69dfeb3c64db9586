package fulmar.game.input;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Problem;
import fulmar.assets.content.Table;
import fulmar.systems.devices.internal.Keymap;
import fulmar.systems.devices.internal.Stick;
import fulmar.systems.devices.internal.Sticks;
import fulmar.systems.present.Action;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Control.Family;
import fulmar.systems.present.Input;
import fulmar.systems.present.Response;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The text of {@code controls.toml}: the bindings that differ from their defaults, and the sticks
 * that have been seen. It keeps the lines of actions that no plugin declares.
 */
final class BindingsFile {
  static final int VERSION = 1;

  private static final String BASE = "fulmar:";
  private static final String PREFACE =
      """
      # Fulmar's controls. The game rewrites this file whenever they change.
      # A line that begins with # shows a default: take the # away to change it.
      # A minus drives an axis the other way. See docs/controls.md for the names.
      """;

  private final Input input;
  private final Sticks sticks;

  /** Each family's lines for the actions of mods that are not here. */
  private final Map<Family, Map<String, List<String>>> absent = new EnumMap<>(Family.class);

  private record Line(Action action, Family family, List<Binding> bindings, Problem ifStranding) {}

  private record Contents(
      int version,
      List<Line> lines,
      Map<Family, Map<String, List<String>>> absent,
      Map<Integer, Stick> sticks) {}

  BindingsFile(Input input, Sticks sticks) {
    this.input = input;
    this.sticks = sticks;
  }

  /**
   * Applies all that is right in a file, and adds the rest to {@code problems}.
   *
   * @return false, having applied nothing, if a newer game wrote it
   * @throws ContentException if it cannot be read at all
   */
  boolean read(Path file, List<Problem> problems) {
    List<Problem> found = new ArrayList<>();
    Contents contents = Table.salvage(file, this::contents, found);
    if (contents.version > VERSION) {
      return false;
    }
    absent.putAll(contents.absent);
    contents.sticks.forEach(sticks::remember);
    var keymap = new Keymap(input);
    // Lines that exchange two of the menus' controls are right only together.
    if (keymap.attempt(() -> contents.lines.forEach(this::apply)) != null) {
      for (Line line : contents.lines) {
        if (keymap.attempt(() -> apply(line)) != null) {
          found.add(line.ifStranding);
        }
      }
    }
    found.sort(Comparator.comparingInt(Problem::line));
    problems.addAll(found);
    return true;
  }

  private void apply(Line line) {
    List<Binding> all = new ArrayList<>();
    for (Family family : Family.values()) {
      all.addAll(
          family == line.family ? line.bindings : on(family, input.chosenBindings(line.action)));
    }
    input.rebind(line.action, all);
  }

  private Contents contents(Table root) {
    var contents =
        new Contents(
            root.integer("version", VERSION),
            new ArrayList<>(),
            new EnumMap<>(Family.class),
            new TreeMap<>());
    if (contents.version > VERSION) {
      root.keys().forEach(root::has);
      return contents;
    }
    for (Family family : Family.values()) {
      Table table = root.tableOrEmpty(heading(family));
      for (Action action : input.actions()) {
        for (String key : new LinkedHashSet<>(List.of(key(action), action.id()))) {
          // Only a key that is there is asked for in full, so that a slip is offered the short one.
          if ((key.equals(key(action)) || table.keys().contains(key)) && table.has(key)) {
            contents.lines.add(line(table, key, action, family));
          }
        }
      }
      Map<String, List<String>> others = new TreeMap<>();
      for (String key : table.keys()) {
        if (key.contains(":")
            && input.actions().stream().noneMatch(action -> action.id().equals(key))) {
          others.put(key, words(table, key));
        }
      }
      contents.absent.put(family, others);
    }
    Table devices = root.tableOrEmpty("device");
    for (String key : devices.keys()) {
      if (!key.matches("stick[1-9]\\d{0,2}")) {
        throw devices.problem(key, "head a device like [device.stick1]");
      }
      Table device = devices.table(key);
      contents.sticks.put(
          Integer.valueOf(key.substring("stick".length())),
          new Stick(
              device.text("name"),
              device.text("usb"),
              device.text("serial", ""),
              device.text("port", "")));
    }
    return contents;
  }

  private static Line line(Table table, String key, Action action, Family family) {
    Set<Binding> bindings = new LinkedHashSet<>();
    for (String words : words(table, key)) {
      try {
        bindings.add(suited(action, BindingWords.read(words, family)));
      } catch (IllegalArgumentException e) {
        throw table.problem(key, "\"" + words + "\": " + e.getMessage());
      }
    }
    for (int direction : new int[] {-1, 1}) {
      if (bindings.stream().filter(binding -> binding.drives(direction)).count()
          > Keymap.MOST_BINDINGS) {
        throw table.problem(key, "give at most " + Keymap.MOST_BINDINGS + " controls");
      }
    }
    String locked =
        "the menus and Pause each need a key and a gamepad button of their own, and this would take one";
    return new Line(
        action, family, List.copyOf(bindings), table.problem(key, locked).problems().getFirst());
  }

  private static Binding suited(Action action, Binding binding) {
    boolean lever = action.kind() == Action.Kind.LEVER;
    boolean centred =
        binding.control().isAxis() && binding.response().travel() == Response.Travel.CENTRED;
    if (!Keymap.suits(action, binding.control())) {
      throw new IllegalArgumentException(
          lever
              ? "a lever needs an axis"
              : "menus take no chord, and mouse-left always clicks in them");
    } else if (lever && centred) {
      throw new IllegalArgumentException(
          "say how the lever moves: add whole, upper-half or lower-half");
    } else if (binding.negative() && action.kind() != Action.Kind.AXIS && !centred) {
      throw new IllegalArgumentException("this action has one direction, so take the minus away");
    }
    return binding;
  }

  /** One control may stand without its brackets. */
  private static List<String> words(Table table, String key) {
    try {
      return List.of(table.text(key));
    } catch (ContentException _) {
      return table.texts(key);
    }
  }

  /** The file as it should be now. */
  String text() {
    var text = new StringBuilder(PREFACE).append("version = " + VERSION + "\n");
    for (Family family : Family.values()) {
      text.append("\n[").append(heading(family)).append("]\n");
      for (Action action : input.actions()) {
        List<Binding> bindings = on(family, input.chosenBindings(action));
        boolean usual = bindings.equals(on(family, action.bindings()));
        if (!usual || family != Family.STICK) {
          append(
              text.append(usual ? "# " : ""),
              key(action),
              bindings.stream().map(BindingWords::write).toList());
        }
      }
      absent.getOrDefault(family, Map.of()).forEach((key, words) -> append(text, key, words));
    }
    for (Sticks.Slot slot : sticks.slots()) {
      Stick stick = slot.stick();
      text.append("\n[device.stick").append(slot.number()).append("]\n");
      text.append("name = ").append(quoted(stick.name())).append('\n');
      text.append("usb = ").append(quoted(stick.usb())).append('\n');
      text.append("serial = ").append(quoted(stick.serial())).append('\n');
      text.append("port = ").append(quoted(stick.port())).append('\n');
    }
    return text.toString();
  }

  private static void append(StringBuilder text, String key, List<String> words) {
    text.append(key.contains(":") ? quoted(key) : key).append(" = ");
    text.append(
        words.stream().map(BindingsFile::quoted).collect(Collectors.joining(", ", "[", "]\n")));
  }

  private static String quoted(String text) {
    var quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (Character.isISOControl(letter)) {
        quoted.append("\\u").append(HexFormat.of().toHexDigits(letter));
      } else {
        quoted.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
      }
    }
    return quoted.append('"').toString();
  }

  private static List<Binding> on(Family family, List<Binding> bindings) {
    return bindings.stream().filter(binding -> binding.control().family() == family).toList();
  }

  private static String key(Action action) {
    return action.id().startsWith(BASE) ? action.id().substring(BASE.length()) : action.id();
  }

  private static String heading(Family family) {
    return switch (family) {
      case KEYBOARD -> "keyboard";
      case GAMEPAD -> "gamepad";
      case STICK -> "sticks";
    };
  }
}
