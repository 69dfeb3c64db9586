package fulmar.game.audio;

import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_NONE;
import static org.lwjgl.openal.AL10.alDistanceModel;
import static org.lwjgl.openal.AL10.alGetInteger;
import static org.lwjgl.openal.AL10.alListenerf;
import static org.lwjgl.openal.EXTEfx.AL_FILTER_LOWPASS;
import static org.lwjgl.openal.EXTEfx.AL_FILTER_TYPE;
import static org.lwjgl.openal.EXTEfx.alDeleteFilters;
import static org.lwjgl.openal.EXTEfx.alFilteri;
import static org.lwjgl.openal.EXTEfx.alGenFilters;
import static org.lwjgl.openal.SOFTDeferredUpdates.alDeferUpdatesSOFT;
import static org.lwjgl.openal.SOFTDeferredUpdates.alProcessUpdatesSOFT;
import static org.lwjgl.openal.SOFTSourceResampler.AL_DEFAULT_RESAMPLER_SOFT;
import static org.lwjgl.openal.SOFTSourceResampler.AL_NUM_RESAMPLERS_SOFT;
import static org.lwjgl.openal.SOFTSourceResampler.AL_RESAMPLER_NAME_SOFT;
import static org.lwjgl.openal.SOFTSourceResampler.alGetStringiSOFT;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Gives the notes of a score their voices, on the thread whose {@link Device} is open. */
final class Mixer implements AutoCloseable {
  /** The most sounds that are heard at once. The least important give way. */
  static final int VOICES = 48;

  /** The seconds between two steps. */
  static final float STEP_SECONDS = 0.005f;

  /** More sources, on which those that have given way fade. */
  private static final int FADING = 16;

  /** A note takes another's voice only if it is so many times as important. */
  private static final float USURPING = 1.5f;

  /** Clips are made with headroom, and a sound in the middle is shared between two speakers. */
  private static final float MAKE_UP_GAIN = 2;

  /** The share by which a sound with several takes is played higher or lower. */
  private static final float DETUNE = 0.035f;

  private final Voice[] voices = new Voice[VOICES + FADING];
  private final SplittableRandom chance = new SplittableRandom(7);
  private final int filter = alGenFilters();
  private final Buffers buffers;
  private final Jukebox jukebox;

  /** One-shots up to this serial have had their turn. */
  private long heard;

  Mixer(Bank bank) {
    // The score's gains already have distance in them.
    alDistanceModel(AL_NONE);
    alListenerf(AL_GAIN, MAKE_UP_GAIN);
    alFilteri(filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    int resampler = resampler();
    Arrays.setAll(voices, _ -> new Voice(filter, resampler));
    buffers = new Buffers(bank);
    jukebox = new Jukebox(bank.files());
  }

  /** The cheapest that is band-limited: with the usual one, a clip that is sped up aliases. */
  private static int resampler() {
    for (int i = 0; i < alGetInteger(AL_NUM_RESAMPLERS_SOFT); i++) {
      if (String.valueOf(alGetStringiSOFT(AL_RESAMPLER_NAME_SOFT, i)).contains("Sinc")) {
        return i;
      }
    }
    return alGetInteger(AL_DEFAULT_RESAMPLER_SOFT);
  }

  void step(Score score, float seconds) {
    alDeferUpdatesSOFT();
    for (Voice voice : voices) {
      if (voice.busy()) {
        voice.follow(score.find(voice.serial()), seconds);
      }
    }
    for (int i = 0; i < score.count; i++) {
      Score.Note note = score.notes[i];
      boolean due = note.loops ? !hasVoice(note) : note.serial > heard;
      if (due && note.gain >= Voice.FAINTEST && buffers.takes(note.kind) > 0) {
        start(note);
      }
    }
    skip(score);
    jukebox.step(score, seconds);
    alProcessUpdatesSOFT();
    buffers.collect();
  }

  /** Lets a score's one-shots go by, so that they do not all sound when a device comes. */
  void skip(Score score) {
    for (int i = 0; i < score.count; i++) {
      heard = Math.max(heard, score.notes[i].serial);
    }
  }

  private boolean hasVoice(Score.Note note) {
    for (Voice voice : voices) {
      if (voice.serial() == note.serial) {
        return true;
      }
    }
    return false;
  }

  private void start(Score.Note note) {
    Voice voice = voiceFor(note);
    if (voice == null) {
      return;
    }
    // Two loops of one clip must not run in step, or they would sound as one.
    float from = note.loops ? chance.nextFloat() * 0.99f * buffers.seconds(note.kind) : 0;
    float detune = buffers.takes(note.kind) > 1 ? DETUNE * (2 * chance.nextFloat() - 1) : 0;
    voice.start(note, buffers.pick(note.kind, chance), from, 1 + detune);
  }

  private @Nullable Voice voiceFor(Score.Note note) {
    Voice idle = null;
    Voice least = null;
    int singing = 0;
    for (Voice voice : voices) {
      if (!voice.busy()) {
        idle = voice;
      } else if (voice.serial() != 0) {
        singing++;
        least = least == null || voice.importance() < least.importance() ? voice : least;
      }
    }
    if (singing < VOICES || least == null || idle == null) {
      return idle;
    }
    if (note.importance < USURPING * least.importance()) {
      return null;
    }
    least.release();
    return idle;
  }

  @Override
  public void close() {
    jukebox.close();
    for (Voice voice : voices) {
      voice.close();
    }
    buffers.close();
    alDeleteFilters(filter);
  }
}
