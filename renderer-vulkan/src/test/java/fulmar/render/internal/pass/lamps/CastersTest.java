package fulmar.render.internal.pass.lamps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import fulmar.assets.mesh.Color;
import fulmar.render.frame.LightList;
import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CastersTest {
  @Test
  void ofTooManyLightsTheNearestAreKept() {
    LightList lights = new RenderFrame().lights;
    var casters = new Casters(Quality.LOW);
    for (float metres : new float[] {500, 30, 900, 10, 700, 40, 20, 600}) {
      casters.offer(lights.add(LightList.Kind.POINT, metres, 0, 0, Color.WHITE, 1, 20));
    }
    ByteBuffer out = ByteBuffer.allocate(Casters.MOST * Casters.BYTES);
    casters.write(out);

    assertEquals(
        List.of(10f, 20f, 30f, 40f),
        IntStream.range(0, casters.count())
            .mapToObj(i -> out.getFloat(i * Casters.BYTES))
            .toList());
  }
}
