/**
 * The command line. A command is a picocli-annotated {@code Job} that returns a {@code Report} or
 * throws; {@link fulmar.game.cli.Cli} turns either into output and an exit status.
 */
@NullMarked
package fulmar.game.cli;

import org.jspecify.annotations.NullMarked;
