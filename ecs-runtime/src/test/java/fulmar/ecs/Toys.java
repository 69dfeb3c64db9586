package fulmar.ecs;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.function.Executable;

/** Components and assertions that the tests share. */
final class Toys {
  static final Component NUMBER = Component.named("test:number");
  static final IntField VALUE = NUMBER.intField("value", 7);
  static final Component PLACE = Component.named("test:place").chunkRows(64);
  static final Vec3Field POSITION = PLACE.vec3Field("position", 1, 2, 3);
  static final Component CHARGE = Component.named("test:charge").sparse();
  static final DoubleField VOLTS = CHARGE.doubleField("volts", 1.5);
  static final Component TAG = Component.named("test:tag");
  static final Component LINK = Component.named("test:link");
  static final EntityField TARGET = LINK.entityField("target");
  static final Component GLOW = Component.named("test:glow").presentation();
  static final FloatField BRIGHTNESS = GLOW.floatField("brightness", 0);
  static final Event PING = Event.named("test:ping");
  static final IntField CODE = PING.intField("code", 0);
  static final EntityField SENDER = PING.entityField("sender");
  static final Prefab EMPTY = Prefab.named("test:empty");
  static final Prefab COUNTER = Prefab.named("test:counter").with(NUMBER);

  record Name(String text) {}

  record Score(int points) {}

  private Toys() {}

  /** A body that handles each row. */
  static Body each(IntConsumer row) {
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        row.accept(i);
      }
    };
  }

  static List<Long> entities(Query query) {
    List<Long> seen = new ArrayList<>();
    query.forEach(rows -> IntStream.range(0, rows.count()).forEach(i -> seen.add(rows.entity(i))));
    return seen;
  }

  static void assertFails(Executable action, String... words) {
    String message = assertThrows(RuntimeException.class, action).getMessage();
    for (String word : words) {
      assertTrue(message.contains(word), "'" + word + "' is missing from: " + message);
    }
  }

  /** Takes long enough that the scheduler hands the phase to its workers. */
  static void burn(long nanos) {
    for (long end = System.nanoTime() + nanos; System.nanoTime() < end; ) {
      Thread.onSpinWait();
    }
  }
}
