package fulmar.render.frame;

import fulmar.assets.particles.ParticleKind;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector2d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * What the particles of one frame follow from: their sources, and the wind that has carried them.
 */
public final class ParticleList {
  /** The most sources in a frame. */
  public static final int CAPACITY = 4096;

  /** The number of samples of the wind's past. */
  public static final int WIND_SAMPLES = 256;

  /** The seconds from one of them to the next. */
  public static final float WIND_INTERVAL = 0.5f;

  /** An emitter at one moment. */
  public static final class End {
    /** Its position relative to the camera. */
    public final Vector3f position = new Vector3f();

    /** Its velocity. */
    public final Vector3f velocity = new Vector3f();

    /** The moment, on the clock of {@link RenderFrame#seconds}. */
    public double seconds;

    /** The factor on the kind's sizes and speeds. */
    public float scale = 1;

    /** How thickly it emits, from 0 to 1. */
    public float strength = 1;

    End() {}
  }

  /** A burst at one end, or an emitter that moved steadily from one end to the other. */
  public static final class Source {
    /** Where it began, or burst. */
    public final End from = new End();

    /** Where it ended. A burst ignores it. */
    public final End to = new End();

    /** The unit vector along which it throws. */
    public final Vector3f aim = new Vector3f(0, 1, 0);

    /** Chooses its particles. Sources that continue one another share it. */
    public int seed;

    /** Whether all its particles were born at once. */
    public boolean burst;

    private @Nullable ParticleKind kind;

    Source() {}

    /** Returns what it emits. */
    public ParticleKind kind() {
      return Objects.requireNonNull(kind);
    }
  }

  /** The eye's velocity, which streaks rain and snow. */
  public final Vector3f eyeVelocity = new Vector3f();

  /** The metres that the air near the ground has moved east and south, gusts included. */
  public final Vector2d airTravel = new Vector2d();

  /** The metres that it has moved east and south since each sample, from the latest back. */
  public final float[] blown = new float[2 * WIND_SAMPLES];

  /** The seconds since the latest sample. */
  public float latestWindAge;

  private final Source[] sources = new Source[CAPACITY];
  private int count;

  ParticleList() {
    Arrays.setAll(sources, _ -> new Source());
  }

  /** Adds a source, of which every field is to be set. There must be room. */
  public Source add(ParticleKind kind) {
    Source source = sources[count];
    source.kind = kind;
    count++;
    return source;
  }

  /** Returns the number of sources. */
  public int count() {
    return count;
  }

  /** Returns one of them. */
  public Source get(int index) {
    return sources[Objects.checkIndex(index, count)];
  }

  /** Removes the sources. */
  public void clear() {
    count = 0;
  }
}
