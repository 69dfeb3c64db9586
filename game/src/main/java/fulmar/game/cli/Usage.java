package fulmar.game.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Puts a mistake in the command line into words. */
final class Usage {
  private Usage() {}

  static String explain(ParameterException mistake) {
    String message = mistake.getMessage();
    if (mistake instanceof UnmatchedArgumentException unmatched) {
      List<String> near = unmatched.getSuggestions();
      message += near.isEmpty() ? "." : ". Did you mean " + near.getFirst() + "?";
    }
    return message + "\nSee '" + name(mistake.getCommandLine()) + " --help'.";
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

  private static String name(CommandLine command) {
    return command.getCommandSpec().qualifiedName();
  }
}
