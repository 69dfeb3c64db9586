package fulmar.game.cli;

/** How a command ended. */
enum ExitStatus {
  SUCCESS(0),
  /** The flight, mission or check failed. */
  FAILED(1),
  /** Wrong usage, or an unknown id. */
  USAGE(2),
  /** The machine lacks something. */
  MACHINE(3);

  private final int code;

  ExitStatus(int code) {
    this.code = code;
  }

  int code() {
    return code;
  }
}
