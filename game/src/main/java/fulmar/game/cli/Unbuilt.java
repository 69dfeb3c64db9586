package fulmar.game.cli;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Commands and options that are planned. Typing one is no slip, so it gets no suggestion. */
final class Unbuilt {
  /** For each command, the words after it that this version cannot act on. */
  private static final Map<String, String> WORDS =
      Map.of(
          "fulmar",
          "game check new-mod package --game --vr",
          "fulmar shot",
          "--stereo",
          "fulmar bench",
          "soak");

  private static final String IN_EVERY_COMMAND = "--trust";

  private Unbuilt() {}

  /** Says so, if {@code word} is planned for a command such as "fulmar shot". */
  static Optional<String> explain(String command, String word) {
    boolean planned =
        word.equals(IN_EVERY_COMMAND)
            || List.of(WORDS.getOrDefault(command, IN_EVERY_COMMAND).split(" ")).contains(word);
    return planned
        ? Optional.of("This version does not have '" + command + " " + word + "'.")
        : Optional.empty();
  }
}
