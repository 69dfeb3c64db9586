package fulmar.systems.assist;

/** How much help the player has. */
public enum AssistLevel {
  /** It cannot stall or be upset, levels itself, helps with landing and works the levers. */
  ARCADE("assists.arcade"),
  /** It goes to any attitude and stays there, in balance and in trim, but does not stall. */
  SPORT("assists.sport"),
  /** The stick moves the surfaces. */
  REALISTIC("assists.realistic");

  private final String translationKey;

  AssistLevel(String translationKey) {
    this.translationKey = translationKey;
  }

  /** Returns the key of its name for players. */
  public String translationKey() {
    return translationKey;
  }

  AssistLevel next() {
    return switch (this) {
      case ARCADE -> SPORT;
      case SPORT -> REALISTIC;
      case REALISTIC -> ARCADE;
    };
  }
}
