package fulmar.assets.aircraft;

import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.aircraft.loft.Loft;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExtremesTest {
  private static final int MOST_TRIANGLES = 150_000;

  static Stream<Named<AircraftSpec>> airworthy() {
    return new Random(11)
        .longs()
        .mapToObj(Hangar::extreme)
        .flatMap(Optional::stream)
        .limit(Boolean.getBoolean("fulmar.full") ? 400 : 20)
        .map(spec -> Named.of(spec.name(), spec));
  }

  @ParameterizedTest
  @MethodSource("airworthy")
  void whateverTheReaderAcceptsLoftsToFiniteGeometry(AircraftSpec spec) {
    Airframe airframe = Airframe.of(spec);
    Model model = Loft.model(spec);

    assertTrue(
        airframe.inertia().isFinite()
            && airframe.inertia().get(airframe.inertia().minComponent()) > 0);
    assertTrue(Float.isFinite(airframe.parkedHeight()), "parked height");
    assertTrue(model.triangleCount() < MOST_TRIANGLES, model.triangleCount() + " triangles");
    for (Part part : model.parts()) {
      assertFinite(part, part.mesh().positions());
      assertFinite(part, part.mesh().normals());
      assertFinite(part, part.mesh().colors());
      for (Decal decal : part.decals()) {
        assertFinite(part, decal.spread());
        decal
            .edges()
            .forEach(
                edge -> assertFinite(part, edge.fromU(), edge.fromV(), edge.toU(), edge.toV()));
      }
    }
  }

  private static void assertFinite(Part part, float... values) {
    for (float value : values) {
      assertTrue(Float.isFinite(value), part.name());
    }
  }
}
