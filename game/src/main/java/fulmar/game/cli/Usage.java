package fulmar.game.cli;

import fulmar.assets.content.UnknownIdException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Puts a mistake in the command line into words. */
final class Usage {
  private static final List<String> LAUNCHER_COMMANDS = List.of("test", "format");

  private Usage() {}

  static String explain(ParameterException mistake) {
    for (CommandLine level : levels(mistake.getCommandLine())) {
      // A word that was not understood explains any complaint about the words after it.
      List<String> strays = level.getUnmatchedArguments();
      if (!strays.isEmpty()) {
        return stray(level.getCommandSpec(), strays.getFirst()) + seeHelp(level);
      }
    }
    return cause(mistake) + seeHelp(mistake.getCommandLine());
  }

  static ParameterException missingCommand(CommandLine group) {
    String commands = String.join(", ", group.getSubcommands().keySet());
    return new ParameterException(group, "'" + name(group) + "' needs one of: " + commands + ".");
  }

  /** Otherwise {@code fulmar --msaa 8 shot} would set an option of playing, and ignore it. */
  static void refuseOptionsBeforeCommand(ParseResult parsed) {
    CommandLine command = parsed.asCommandLineList().getLast();
    for (ParseResult level = parsed; level.hasSubcommand(); level = level.subcommand()) {
      for (OptionSpec option : level.matchedOptions()) {
        if (option.scopeType() != CommandLine.ScopeType.INHERIT) {
          throw new ParameterException(
              command, "Put " + option.longestName() + " after '" + name(command) + "'.");
        }
      }
    }
  }

  private static List<CommandLine> levels(CommandLine command) {
    return Stream.iterate(command, Objects::nonNull, CommandLine::getParent).toList().reversed();
  }

  private static String seeHelp(CommandLine command) {
    return "\nSee '" + name(command) + " --help'.";
  }

  private static String stray(CommandSpec command, String typed) {
    String word = typed.startsWith("-") ? typed.replaceFirst("=.*", "") : typed;
    return Unbuilt.explain(command.qualifiedName(), word).orElseGet(() -> slip(command, word));
  }

  private static String slip(CommandSpec command, String word) {
    if (word.matches("--?\\p{L}.*")) {
      return unknown(
          "option", word, command.options().stream().map(OptionSpec::longestName).toList());
    }
    if (command.subcommands().isEmpty()) {
      return "'" + command.qualifiedName() + "' has no use for \"" + word + "\".";
    }
    List<String> commands = new ArrayList<>(command.subcommands().keySet());
    if (command.parent() == null) {
      commands.addAll(LAUNCHER_COMMANDS);
    }
    return command.parent() == null && LAUNCHER_COMMANDS.contains(word)
        ? "'fulmar " + word + "' needs a checkout: run it with the launcher at its root."
        : unknown("command", word, commands);
  }

  private static String cause(ParameterException mistake) {
    ArgSpec argument = mistake.getArgSpec();
    if (argument != null && argument.type().isEnum() && mistake.getValue() != null) {
      String noun =
          argument
              .type()
              .getSimpleName()
              .replaceAll("(?<=.)(?=[A-Z])", " ")
              .toLowerCase(Locale.ROOT);
      Object[] choices = argument.type().getEnumConstants();
      return unknown(noun, mistake.getValue(), Stream.of(choices).map(PlainText::value).toList());
    }
    return String.valueOf(mistake.getMessage());
  }

  /** A slip in a command or an option is answered in the same way as a slip in an id. */
  private static String unknown(String noun, String typed, List<String> known) {
    return String.valueOf(new UnknownIdException(noun, typed, known).getMessage());
  }

  private static String name(CommandLine command) {
    return command.getCommandSpec().qualifiedName();
  }
}
