package fulmar.systems.cockpit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.cockpit.Cockpit;
import fulmar.assets.aircraft.cockpit.Speeds;
import fulmar.assets.aircraft.loft.Loft;
import fulmar.assets.content.Id;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.systems.flight.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

/** Casts rays from the seat, through both the cockpit and what is left of the outside. */
class SightLinesTest {
  private static final Speeds SPEEDS = new Speeds(45, 50, 120);

  static List<Id> types() {
    List<Id> all = Rig.withTestFleet().aircraft().ids();
    return Boolean.getBoolean("fulmar.full")
        ? all
        : IntStream.range(0, all.size()).filter(i -> i % 3 == 0).mapToObj(all::get).toList();
  }

  @Test
  void everyPilotSeesTheRunwayAndTheInstrumentsAndHasAFloor() {
    Content content = Rig.withTestFleet();
    List<String> faults = new ArrayList<>();
    for (Id type : types()) {
      AircraftSpec spec = content.aircraft().get(type);
      var cockpit = new Cockpit(spec, Airframe.of(spec));
      Model inside = cockpit.model(SPEEDS);
      Model outside = Loft.model(spec);
      Vector3f eye = new Vector3f(cockpit.eye()).sub(cockpit.origin()).div(cockpit.scale());
      Function<Vector3fc, Hit> look =
          way -> {
            Hit within = first(inside, eye, way, cockpit.scale());
            Hit without = first(outside, cockpit.eye(), way, 1);
            return within.metres < without.metres ? within : without;
          };
      // Just right of the nose, to miss a head-up display's cross.
      for (double down : new double[] {1, 3, 5}) {
        Hit hit = look.apply(new Vector3f(0.016f, (float) -Math.toRadians(down), -1).normalize());
        if (hit.metres < Float.MAX_VALUE) {
          faults.add(type + ": " + hit.part + " hides the runway " + down + " degrees down");
        }
      }
      Part horizon =
          inside.parts().stream()
              .filter(part -> part.name().equals("horizon"))
              .findFirst()
              .orElseThrow();
      float[] rim = horizon.mesh().positions();
      for (int at = 0; at < rim.length; at += 3) {
        Vector3f to = new Vector3f(rim[at], rim[at + 1], rim[at + 2]).sub(eye);
        float metres = to.length() * cockpit.scale();
        Hit hit = look.apply(to.normalize());
        if (hit.metres < metres - 0.005) {
          faults.add(type + ": " + hit.part + " hides the horizon");
          break;
        }
      }
      if (look.apply(new Vector3f(0.05f, -1, -0.6f).normalize()).metres > 1.6) {
        faults.add(type + " has no floor");
      }
    }
    assertEquals(List.of(), faults);
  }

  private record Hit(String part, float metres) {}

  private static Hit first(Model model, Vector3fc from, Vector3fc way, float scale) {
    var first = new Hit("nothing", Float.MAX_VALUE);
    for (Part part : model.parts()) {
      if (part.translucent() || part.dial().equals(new Dial.Hidden(Channels.INSIDE))) {
        continue;
      }
      float[] p = part.mesh().positions();
      int[] corners = part.mesh().indices();
      for (int i = 0; i < corners.length; i += 3) {
        int a = 3 * corners[i];
        int b = 3 * corners[i + 1];
        int c = 3 * corners[i + 2];
        float reach =
            Intersectionf.intersectRayTriangleFront(
                from.x(), from.y(), from.z(), way.x(), way.y(), way.z(), p[a], p[a + 1], p[a + 2],
                p[b], p[b + 1], p[b + 2], p[c], p[c + 1], p[c + 2], 1e-10f);
        if (reach > 0 && reach * scale < first.metres) {
          first = new Hit(part.name(), reach * scale);
        }
      }
    }
    return first;
  }
}
