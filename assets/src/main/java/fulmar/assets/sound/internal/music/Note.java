package fulmar.assets.sound.internal.music;

/**
 * One note of a performance.
 *
 * @param start seconds from the beginning
 * @param held for so many seconds
 * @param force from 0 to 1
 */
record Note(Instrument instrument, double start, double held, int pitch, double force) {}
