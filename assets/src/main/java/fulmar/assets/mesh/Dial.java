package fulmar.assets.mesh;

import java.util.List;

/** How an instance's channels change the look of a part. */
public sealed interface Dial {
  /** Looks the same on every instance. */
  Dial NONE = new None();

  /** Looks the same on every instance. */
  record None() implements Dial {}

  /** Multiplies the material's emission by a channel: a lamp with a switch. */
  record Brightness(int channel) implements Dial {
    public Brightness {
      Model.requireChannel(channel);
    }
  }

  /** Multiplies the material's opacity by a factor that follows a channel from 0 to 1. */
  record Opacity(int channel, float atZero, float atOne) implements Dial {
    public Opacity {
      Model.requireChannel(channel);
    }
  }

  /** Takes the part away, shadow and all, while a channel is above a half. */
  record Hidden(int channel) implements Dial {
    public Hidden {
      Model.requireChannel(channel);
    }
  }

  /**
   * A lit face, whose colour and glow are multiplied by the {@code dimmer} channel. Its decals from
   * {@link Decal.View#BEHIND} move as if these joints carried them, while the face stays and crops
   * them: a tape, a compass card, a horizon. The joints must keep to the plane of x and y.
   */
  record Display(int dimmer, List<Joint> motion) implements Dial {
    public Display {
      Model.requireChannel(dimmer);
      motion = List.copyOf(motion);
    }
  }

  /** Multiplies the colour, and so its glow, by three channels in a row: red, green and blue. */
  record Tint(int firstChannel) implements Dial {
    public Tint {
      Model.requireChannel(firstChannel);
      Model.requireChannel(firstChannel + 2);
    }
  }
}
