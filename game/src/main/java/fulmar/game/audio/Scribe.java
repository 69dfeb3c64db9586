package fulmar.game.audio;

import fulmar.ecs.World;
import fulmar.systems.present.SoundChannel;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.internal.Sounding;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.sound.internal.Ear;
import org.joml.Vector3d;

/** Writes a presented frame's sounds into a score, on the frame's thread, allocating nothing. */
final class Scribe {
  /** Where OpenAL's low-pass filter is given its gain. */
  private static final double FILTER_HERTZ = 5000;

  /** The most metres a second that count for Doppler. Nearer to sound's own speed, it screams. */
  private static final float FASTEST = 130;

  /** Even a distant sound has this width, or it would be in one ear alone. */
  private static final float LEAST_WIDTH = 0.6f;

  /** A sound's radius, as a share of its reach. */
  private static final float RADIUS = 0.12f;

  /** The sine of the angle to which a sound with no place is panned. */
  private static final float WIDEST_PAN = 0.55f;

  // Factors on the claim to a voice of what tells the player something, and of the background.
  private static final float TELLING = 8;
  private static final float BACKGROUND = 0.5f;

  private final Sounds sounds;
  private final Settings settings;
  private final Ear ear;
  private final Bank bank;
  private final Vector3d offset = new Vector3d();
  private long frames;

  Scribe(World world, Bank bank) {
    this.bank = bank;
    sounds = world.resource(Sounds.class);
    settings = world.resource(Settings.class);
    ear = world.resource(Ear.class);
  }

  void write(Score score) {
    score.frame = ++frames;
    score.playlist = sounds.playlist();
    score.restSeconds = sounds.restSeconds();
    score.musicGain = volume(SoundChannel.MUSIC);
    score.count = 0;
    for (int i = 0; i < sounds.count(); i++) {
      Sounding sounding = sounds.get(i);
      if (sounding.sounds()) {
        sounding.length = bank.seconds(sounding.kind);
        note(sounding, score.notes[score.count++]);
      }
    }
  }

  private void note(Sounding sounding, Score.Note note) {
    SoundChannel channel = SoundChannel.ALL.get(sounding.channel);
    note.serial = sounding.serial;
    note.kind = sounding.kind;
    note.loops = sounding.loops;
    note.gain = ear.loudness(sounding) * ear.attention(channel) * volume(channel);
    note.pitch = sounding.pitch * (channel.worldly() ? ear.slowing() : 1);
    double ratio = FILTER_HERTZ / ear.cutoff(sounding, channel);
    note.treble = (float) (1 / Math.sqrt(1 + ratio * ratio * ratio * ratio));
    float claim = sounding.outside ? 1 : TELLING;
    note.importance = note.gain * (channel == SoundChannel.AMBIENCE ? BACKGROUND : claim);
    if (sounding.placed) {
      place(sounding, note);
    } else {
      float side = WIDEST_PAN * sounding.pan;
      note.direction.set(side, 0, (float) -Math.sqrt(1 - side * side));
      note.velocity.zero();
      note.width = 0;
    }
  }

  /** The subtraction is in doubles, so a sound is as steady far from the origin as near it. */
  private void place(Sounding sounding, Score.Note note) {
    double distance = Math.max(sounding.position.sub(ear.position(), offset).length(), 1e-3);
    ear.orientation().transformInverse(note.direction.set(offset.div(distance)));
    note.width = (float) Math.min(LEAST_WIDTH + RADIUS * sounding.reach / distance, 4);
    sounding.velocity.sub(ear.velocity(), note.velocity).mul(ear.pace());
    float speed = note.velocity.length();
    ear.orientation().transformInverse(note.velocity.mul(speed > FASTEST ? FASTEST / speed : 1));
  }

  /** The square of a slider's share follows the ear more evenly than the share itself. */
  private float volume(SoundChannel channel) {
    double own =
        settings.get(
            switch (channel) {
              case ENGINES -> GameSettings.ENGINE_VOLUME;
              case EFFECTS -> GameSettings.EFFECTS_VOLUME;
              case AMBIENCE -> GameSettings.AMBIENCE_VOLUME;
              case MUSIC -> GameSettings.MUSIC_VOLUME;
              case MENU -> GameSettings.MENU_VOLUME;
            });
    double share = own / 100 * settings.get(GameSettings.MASTER_VOLUME) / 100;
    return (float) (share * share);
  }
}
