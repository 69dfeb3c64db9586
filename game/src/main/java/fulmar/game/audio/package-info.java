/**
 * Carries the frame's {@link fulmar.systems.present.Sounds} to OpenAL Soft: to a device in play
 * ({@link fulmar.game.audio.Audio}), or to memory ({@link fulmar.game.audio.Microphone}). The
 * frame's thread only writes a score. One other thread makes every call to OpenAL.
 */
@NullMarked
package fulmar.game.audio;

import org.jspecify.annotations.NullMarked;
