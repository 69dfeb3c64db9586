package fulmar.game.audio;

import java.lang.System.Logger.Level;
import org.jspecify.annotations.Nullable;

/** The system's default device, through all its comings and goings. It is for one thread. */
final class Speakers implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(Speakers.class.getName());

  /** The seconds between two looks for a device, or for a new default. */
  private static final float LOOK_SECONDS = 1;

  private final Bank bank;
  private @Nullable Device device;
  private @Nullable Mixer mixer;
  private int knownDefault;
  private float untilLook;
  private boolean sounding;

  Speakers(Bank bank) {
    this.bank = bank;
    SoundDevices.hushAlsa();
  }

  /** Plays a score for so many seconds more, and returns whether it could. */
  boolean step(Score score, float seconds) {
    if (sounding && device != null && !device.connected()) {
      LOG.log(Level.INFO, "The sound device is lost.");
      sounding = false;
      untilLook = 0;
    }
    untilLook -= seconds;
    if (untilLook <= 0) {
      untilLook = LOOK_SECONDS;
      look(score);
    }
    if (sounding && mixer != null) {
      mixer.step(score, seconds);
    }
    return sounding;
  }

  private void look(Score score) {
    int wanted = SoundDevices.defaultDevice();
    if (sounding && wanted == knownDefault) {
      return;
    }
    if (device == null) {
      device = Device.open();
      if (device == null) {
        return;
      }
      mixer = new Mixer(bank);
    } else if (!device.moveToDefault()) {
      return;
    }
    LOG.log(Level.INFO, "Sound goes to " + device.name() + ".");
    if (mixer != null) {
      mixer.skip(score);
    }
    knownDefault = wanted;
    sounding = true;
  }

  @Override
  public void close() {
    if (mixer != null) {
      mixer.close();
    }
    if (device != null) {
      device.close();
    }
  }
}
