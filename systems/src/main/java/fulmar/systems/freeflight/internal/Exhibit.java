package fulmar.systems.freeflight.internal;

import fulmar.assets.Content;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Planform;
import fulmar.assets.content.Id;
import fulmar.ecs.App;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.present.Models;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A type of aircraft as it is put on show.
 *
 * @param type its index in the content's catalog
 * @param look its index among the {@link Models}
 * @param role the key of its class, such as "Floatplane"
 * @param about the key of a line on its character; empty if it has none
 * @param middle the z of the middle of its length
 * @param radius metres from there to the furthest tip, as seen from above
 */
public record Exhibit(
    int type, FlightModel model, int look, String role, String about, float middle, float radius) {

  /** Returns every type, from the lightest to the heaviest. */
  public static List<Exhibit> all(App app) {
    return IntStream.range(0, app.resource(Content.class).aircraft().size())
        .mapToObj(type -> of(app, type))
        .sorted(Comparator.comparingDouble(exhibit -> exhibit.model.mass()))
        .toList();
  }

  /** Returns a type's place among them. */
  public static int place(List<Exhibit> all, int type) {
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).type == type) {
        return i;
      }
    }
    throw new IllegalArgumentException("There is no aircraft of type " + type + ".");
  }

  private static Exhibit of(App app, int type) {
    Content content = app.resource(Content.class);
    Id id = content.aircraft().ids().get(type);
    FlightModel model = app.resource(FlightModels.class).get(type);
    Hull hull = model.airframe().hull();
    Planform wing = model.airframe().wing();
    Planform tail = model.airframe().tailplane();
    float middle = hull.z(0.5f);
    float radius = Math.max(hull.length() / 2, Math.max(reach(wing, middle), reach(tail, middle)));
    String role = "aircraft." + id + ".class";
    String about = "aircraft." + id + ".about";
    return new Exhibit(
        type,
        model,
        Models.of(app).indexOf(new Id(id.mod(), "aircraft-" + id.name())),
        content.translations().has(role)
            ? role
            : "hangar.class." + Choice.word(model.spec().engines().kind()),
        content.translations().has(about) ? about : "",
        middle,
        radius);
  }

  private static float reach(Planform surface, float middle) {
    float tip = surface.quarterChordAt(surface.reach()) + surface.tipChord() / 4;
    return (float) Math.hypot(surface.reach(), Math.abs(tip - middle) + surface.tipChord() / 2);
  }

  /** What players call it, in any language. */
  public String name() {
    return model.spec().name();
  }
}
