package fulmar.game.loop;

/**
 * The step of loading that is under way.
 *
 * @param key the translation key of its name
 * @param seconds how long it usually takes
 * @param secondsAfter how long all that follows usually takes
 */
record Chore(String key, double seconds, double secondsAfter) {}
