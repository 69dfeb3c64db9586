package fulmar.assets.structures;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.mesh.Model;
import java.util.List;

/**
 * A model that stands still in the world. Props of one kind share a model. Its joints may follow
 * the {@link #CLOCK} and the {@link #CYCLE}, for eye and wing alike; its other channels are zero.
 *
 * @param y the height of the ground, where the model's origin is
 * @param heading where the model's -z axis points, in radians clockwise from north
 * @param lamps its lights, in the model's axes
 */
public record Prop(
    Model model, double x, double y, double z, double heading, Kind kind, List<Luminaire> lamps) {
  /** The channel that counts seconds. It wraps each hour, so a turn's time should divide that. */
  public static final int CLOCK = Model.CHANNELS - 1;

  /** The channel that runs from 0 to 1 in every {@link #CYCLE_SECONDS}. */
  public static final int CYCLE = Model.CHANNELS - 2;

  /** The seconds that the {@link #CYCLE} takes. */
  public static final double CYCLE_SECONDS = 20;

  private static final double CLOCK_SECONDS = 3600;

  /** What a pilot who hits it is told that it was. */
  public enum Kind {
    BUILDING,
    BRIDGE,
    SHIP,
    ROCK,
    /** Anything else. */
    STRUCTURE
  }

  /** Copies the list. */
  public Prop {
    lamps = List.copyOf(lamps);
  }

  /** One with no lights of its own. */
  public Prop(Model model, double x, double y, double z, double heading, Kind kind) {
    this(model, x, y, z, heading, kind, List.of());
  }

  /** A plain {@link Kind#STRUCTURE}. */
  public Prop(Model model, double x, double y, double z, double heading) {
    this(model, x, y, z, heading, Kind.STRUCTURE);
  }

  /** Returns what a channel of every prop holds, after so many seconds of simulated time. */
  public static float channel(int channel, double seconds) {
    return switch (channel) {
      case CLOCK -> (float) (seconds - CLOCK_SECONDS * Math.floor(seconds / CLOCK_SECONDS));
      case CYCLE -> (float) (seconds / CYCLE_SECONDS - Math.floor(seconds / CYCLE_SECONDS));
      default -> 0;
    };
  }

  /** Returns the most that a channel ever holds. */
  static double peak(int channel) {
    return channel == CLOCK ? CLOCK_SECONDS : channel == CYCLE ? 1 : 0;
  }
}
