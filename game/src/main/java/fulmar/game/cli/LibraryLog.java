package fulmar.game.cli;

import fulmar.game.home.Log;
import java.io.PrintWriter;
import java.util.logging.Formatter;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/**
 * Takes what modules and libraries give to {@link System.Logger}. All of it goes to the log file,
 * and a person sees the words of a warning without its stack trace.
 */
final class LibraryLog extends Handler {
  private final Formatter formatter = new SimpleFormatter();
  private final PrintWriter err;
  private final Log log;

  LibraryLog(PrintWriter err, Log log) {
    this.err = err;
    this.log = log;
  }

  /** Takes the place of the JDK's console handler, for the whole process. */
  void install() {
    Logger root = Logger.getLogger("");
    for (Handler handler : root.getHandlers()) {
      root.removeHandler(handler);
    }
    root.addHandler(this);
  }

  @Override
  public void publish(LogRecord entry) {
    String message = formatter.formatMessage(entry);
    if (entry.getLevel().intValue() >= Level.WARNING.intValue()) {
      err.println(message);
    }
    String line = entry.getLoggerName() + ": " + message;
    if (entry.getThrown() == null) {
      log.write(line);
    } else {
      log.write(line, entry.getThrown());
    }
  }

  @Override
  public void flush() {
    err.flush();
  }

  @Override
  public void close() {
    flush();
  }
}
