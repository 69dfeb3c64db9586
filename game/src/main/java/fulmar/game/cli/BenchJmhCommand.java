package fulmar.game.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/** {@code fulmar bench jmh}. */
@Command(
    name = "jmh",
    description =
        "Runs JMH with the arguments that follow: -l lists the benchmarks, and -h JMH's options.",
    preprocessor = BenchJmhCommand.TakeAll.class)
final class BenchJmhCommand implements Job {
  private final List<String> arguments = new ArrayList<>();

  @Override
  public Report run(Invocation invocation) {
    try {
      return BenchCommand.report(BenchCommand.suites().jmh(arguments));
    } catch (IllegalArgumentException e) {
      throw new CommandException(
          ExitStatus.USAGE,
          e.getMessage() + " 'fulmar bench jmh -h' lists JMH's options, and -l the benchmarks.");
    }
  }

  /** Every word but {@code --json} is JMH's, even those that look like this program's options. */
  static final class TakeAll implements IParameterPreprocessor {
    @Override
    @SuppressWarnings("JdkObsolete") // The signature is picocli's.
    public boolean preprocess(
        Stack<String> words, CommandSpec command, ArgSpec option, Map<String, Object> info) {
      ((BenchJmhCommand) command.userObject())
          .arguments.addAll(
              words.reversed().stream().filter(word -> !word.equals(FulmarCommand.JSON)).toList());
      words.clear();
      return true;
    }
  }
}
