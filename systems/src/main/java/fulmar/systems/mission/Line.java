package fulmar.systems.mission;

/**
 * A line of dialogue.
 *
 * @param speaker a character, whose name is the text {@code character.SPEAKER}
 * @param text its translation key
 * @param seconds how long it is on the air, which is the same in every language
 */
public record Line(String speaker, String text, double seconds) {}
