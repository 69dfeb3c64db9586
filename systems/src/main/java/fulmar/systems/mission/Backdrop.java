package fulmar.systems.mission;

import fulmar.ecs.Stateful;
import fulmar.ecs.World;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Wind;
import fulmar.systems.weather.Weather;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Keeps the clock, the weather and the wind that a mission takes the place of. */
final class Backdrop {
  private static final List<Class<? extends Stateful>> KEPT =
      List.of(Clock.class, Weather.class, Wind.class);

  private Backdrop() {}

  static byte[] keep(World world) {
    var bytes = new ByteArrayOutputStream();
    try (var out = new DataOutputStream(bytes)) {
      for (Class<? extends Stateful> type : KEPT) {
        world.resource(type).write(out);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static void restore(World world, byte[] kept) {
    try (var in = new DataInputStream(new ByteArrayInputStream(kept))) {
      for (Class<? extends Stateful> type : KEPT) {
        world.resource(type).read(in);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
