package fulmar.systems.present;

import fulmar.assets.Content;
import fulmar.assets.content.Catalog;
import fulmar.assets.particles.ParticleKind;
import fulmar.ecs.App;
import fulmar.systems.present.internal.Emission;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * The resource through which PRESENT systems emit particles. Ask for it with {@code
 * writesResource}. An entity that always emits needs only an {@link Emitter}.
 *
 * <pre>{@code
 * int splash = particles.kind("splash"); // while the system is set up
 * particles.at(x, 0, z).scaled(2).burst(splash);
 * particles.at(tail).strength(valve).emit(smoke, aircraft, 0); // in every frame
 * }</pre>
 */
public final class Particles {
  /** The most emissions that are kept. Beyond it, trails grow coarser and new ones are dropped. */
  public static final int CAPACITY = 4096;

  /** Metres a second beyond which an emitter has been put elsewhere, and has not flown there. */
  private static final double TELEPORT_SPEED = 1200;

  // A moving emitter's past is cut into so many stretches, none shorter than so many seconds.
  private static final double STRETCHES = 160;
  private static final double SHORTEST_STRETCH = 0.06;

  /** A still emitter starts a new stretch when its strength or scale has changed by this share. */
  private static final float NOTICEABLE = 0.1f;

  private final Catalog<ParticleKind> kinds;
  private final Emission[] emissions = new Emission[CAPACITY];
  private final OpenEmissions open = new OpenEmissions(CAPACITY);
  private final Nozzle nozzle = new Nozzle(this);
  private int count;
  private int bursts;
  private long frame;
  private double seconds = Double.POSITIVE_INFINITY;
  private boolean firstFrame;

  private Particles(Catalog<ParticleKind> kinds) {
    this.kinds = kinds;
    Arrays.setAll(emissions, _ -> new Emission());
  }

  /**
   * The application's particles. It needs the {@link Content}, which the flight plugin provides.
   */
  public static Particles of(App app) {
    Content content = app.resource(Content.class);
    return app.resource(Particles.class, () -> new Particles(content.particles()));
  }

  /** Every kind. */
  public Catalog<ParticleKind> kinds() {
    return kinds;
  }

  /** The index of a kind such as "smoke" or "my-mod:foam". Look it up once, before play. */
  public int kind(String id) {
    return kinds.indexOf(kinds.resolve(id));
  }

  /** Starts to describe particles at a place in the world. */
  public Nozzle at(double x, double y, double z) {
    return nozzle.reset(x, y, z, seconds);
  }

  /** Starts to describe particles at a place in the world. */
  public Nozzle at(Vector3dc position) {
    return at(position.x(), position.y(), position.z());
  }

  /** Removes at once all that an owner has emitted. */
  public void clear(long owner) {
    for (int i = count - 1; i >= 0; i--) {
      if (emissions[i].owner == owner) {
        remove(i);
      }
    }
  }

  /** Starts afresh with the next frame, as a change of scene should. */
  public void clear() {
    seconds = Double.POSITIVE_INFINITY;
  }

  /** The number of emissions that may still have particles alive. */
  public int count() {
    return count;
  }

  /** One of them, until the next frame. Like its type, no part of the API. */
  public Emission get(int index) {
    return emissions[Objects.checkIndex(index, count)];
  }

  /**
   * Begins a frame that shows a simulated time. The particles plugin calls this before any other
   * PRESENT system runs. If time has gone back, as after a restore, everything starts afresh.
   */
  public void beginFrame(double shownSeconds) {
    firstFrame = shownSeconds < seconds;
    seconds = shownSeconds;
    open.clear();
    for (int i = count - 1; i >= 0; i--) {
      Emission emission = emissions[i];
      if (firstFrame) {
        remove(i);
      } else if (emission.open && emission.frame == frame) {
        open.add(emission);
      } else if (emission.open) {
        taper(emission);
      } else if (seconds - emission.to.seconds > kinds.get(emission.kind).life()) {
        remove(i);
      }
    }
    frame++;
  }

  void burst(Nozzle source, int kind, long owner) {
    requireKind(kind);
    if (source.now.strength > 0 && count < CAPACITY) {
      Emission burst = add(kind, owner, bursts++, source.now, source.aim);
      burst.burst = true;
      burst.seed = ~burst.seed;
    }
  }

  void emit(Nozzle source, int kind, long owner, int number) {
    requireKind(kind);
    Emission.Moment now = source.now;
    if (now.strength == 0) {
      return;
    }
    Emission last = open.find(kind, owner, number);
    if (last != null) {
      double elapsed = seconds - last.to.seconds;
      double reach = TELEPORT_SPEED * elapsed;
      if (elapsed == 0) {
        last.frame = frame;
        return;
      }
      if (now.position.distanceSquared(last.to.position) <= reach * reach) {
        extend(last, source, elapsed);
        return;
      }
      last.open = false;
    }
    if (count < CAPACITY) {
      Emission first = add(kind, owner, number, now, source.aim);
      first.open = true;
      if (source.established || firstFrame) {
        first.from.coast(-kinds.get(kind).life());
      } else {
        first.from.strength = 0;
      }
    }
  }

  private void extend(Emission last, Nozzle source, double elapsed) {
    Emission.Moment now = source.now;
    Vector3dc before = last.to.position;
    if (!source.knowsVelocity) {
      now.velocity
          .set(
              now.position.x - before.x(), now.position.y - before.y(), now.position.z - before.z())
          .div((float) elapsed);
      if (last.from.seconds == last.to.seconds) {
        last.from.velocity.set(now.velocity);
      }
    }
    Emission grown = last;
    if (last.to.seconds - last.from.seconds >= stretchSeconds(last)
        && differs(last, source)
        && count < CAPACITY) {
      last.open = false;
      grown = add(last.kind, last.owner, last.nozzle, last.to, source.aim);
      grown.open = true;
      open.add(grown);
    }
    grown.to.set(now);
    grown.frame = frame;
  }

  private static boolean differs(Emission last, Nozzle source) {
    Emission.Moment then = last.from;
    return !source.now.position.equals(then.position)
        || Math.abs(source.now.strength - then.strength) > NOTICEABLE
        || Math.abs(source.now.scale - then.scale) > NOTICEABLE * then.scale
        || source.aim.distance(last.aim) > NOTICEABLE;
  }

  private double stretchSeconds(Emission emission) {
    double crowding = count > CAPACITY * 3 / 4 ? 4 : 1;
    return crowding * Math.max(SHORTEST_STRETCH, kinds.get(emission.kind).life() / STRETCHES);
  }

  /** Lets an emitter that has stopped die away, so that its trail has no blunt end. */
  private void taper(Emission last) {
    last.open = false;
    if (count < CAPACITY) {
      Emission end = add(last.kind, last.owner, last.nozzle, last.to, last.aim);
      end.to.coast(stretchSeconds(last));
      end.to.strength = 0;
    }
  }

  private Emission add(int kind, long owner, int number, Emission.Moment at, Vector3fc aim) {
    Emission added = emissions[count++];
    added.from.set(at);
    added.to.set(at);
    added.aim.set(aim);
    added.kind = kind;
    added.owner = owner;
    added.nozzle = number;
    added.seed = OpenEmissions.hash(kind, owner, number);
    added.burst = false;
    added.open = false;
    added.frame = frame;
    return added;
  }

  private void remove(int index) {
    Emission removed = emissions[index];
    removed.open = false;
    emissions[index] = emissions[--count];
    emissions[count] = removed;
  }

  private void requireKind(int kind) {
    if (kind < 0 || kind >= kinds.size()) {
      throw new IllegalArgumentException(
          "There is no kind of particle " + kind + ": take its index from Particles.kind.");
    }
  }
}
