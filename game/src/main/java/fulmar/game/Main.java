package fulmar.game;

import fulmar.game.cli.Cli;
import java.io.PrintWriter;

/** The program's entry point. */
public final class Main {
  private Main() {}

  /** Runs one command, or plays if there is none, and exits with its status. */
  public static void main(String[] args) {
    var out = new PrintWriter(System.out, true, System.out.charset());
    var err = new PrintWriter(System.err, true, System.err.charset());
    // Whatever a library or a mod prints must not end up inside a command's result.
    System.setOut(System.err);
    var cli = new Cli(out, err, System.getenv());
    cli.takeOverDiagnostics();
    System.exit(cli.run(args));
  }
}
