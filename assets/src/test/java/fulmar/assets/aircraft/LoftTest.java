package fulmar.assets.aircraft;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.aircraft.Airframe.Wheel;
import fulmar.assets.aircraft.loft.Fixtures;
import fulmar.assets.aircraft.loft.Loft;
import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Intersectiond;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LoftTest {
  private static final AircraftSpec WREN = Content.load(Mods.base()).aircraft().get("wren");
  private static final Model WREN_MODEL = Loft.model(WREN);

  static Stream<Named<AircraftSpec>> fleet() {
    LongStream seeds = new Random(7).longs(Boolean.getBoolean("fulmar.full") ? 200 : 12);
    var fleet = Content.load(Mods.base()).aircraft();
    return Stream.concat(
            fleet.ids().stream().map(fleet::get),
            seeds.mapToObj(seed -> seed % 2 == 0 ? Hangar.random(seed) : Hangar.eccentric(seed)))
        .map(spec -> Named.of(spec.name(), spec));
  }

  @ParameterizedTest
  @MethodSource("fleet")
  void anyAircraftMakesASoundModel(AircraftSpec spec) {
    Model model = Loft.model(spec);

    model.parts().forEach(LoftTest::assertNormalsFollowTheWinding);
    assertOnlyOuterFacesShow(posed(model, part -> !part.translucent(), 0, 0), spec);
    assertSymmetric(model);
    Airframe airframe = Airframe.of(spec);
    if (spec.retractable() || airframe.floats().isEmpty()) {
      assertWheelsAtTheirContacts(model, airframe.wheels());
    } else {
      assertTrue(model.parts().stream().noneMatch(part -> part.name().endsWith("tyre")));
    }
    if (spec.retractable()) {
      assertGearIsGoneWhenUp(model);
    }
    assertLightAndSmokeComeFromItsParts(model, spec);
    airframe.hook().ifPresent(tip -> assertHookReaches(model, tip));
    List<Vector3f> wing = points(posed(model, named("wing"), 0, 0));
    double reach = wing.stream().mapToDouble(point -> point.x).max().orElseThrow();
    assertEquals(spec.span(), 2 * reach, 1e-3);
  }

  @Test
  void surfacesMoveTheWayThatTurnsTheAircraft() {
    assertTrue(shift("right aileron", Channels.AILERONS).y > 0.05);
    assertTrue(shift("left aileron", Channels.AILERONS).y < -0.05);
    assertTrue(shift("rudder", Channels.RUDDER).x > 0.05);
    for (String side : List.of("left ", "right ")) {
      assertTrue(shift(side + "elevator", Channels.ELEVATOR).y > 0.05);
      assertTrue(shift(side + "flap", Channels.FLAPS).y < -0.1);
      assertTrue(shift(side + "tyre", Channels.WHEEL_ANGLE).y > 0.1);
    }
    assertTrue(shift("left door", Channels.DOORS).x < -0.5);
    assertTrue(shift("right door", Channels.DOORS).x > 0.5);
    assertTrue(shift("steered spat", Channels.STEERING).x < -0.1);
  }

  @Test
  void theWingShadesTheDoorsBeneathIt() {
    double door = openness("right door", new Vector3f(1, 0, 0));

    assertTrue(door > 0.4 && door < 0.8, "the door's openness is " + door);
    assertTrue(openness("wing", new Vector3f(0, 1, 0)) > 0.95);
    assertTrue(openness("cabin", new Vector3f(0, 1, 0)) < 0.3);
  }

  /** The mean share of the sky seen by a part's vertices that face a given way. */
  private static double openness(String part, Vector3f facing) {
    Mesh mesh = posed(WREN_MODEL, named(part), 0, 0);
    return IntStream.range(0, mesh.vertexCount())
        .filter(i -> at(mesh.normals(), i).dot(facing) > 0.9)
        .mapToDouble(i -> mesh.colors()[4 * i + 3])
        .average()
        .orElseThrow();
  }

  /** How far a part's rearmost point moves when a channel goes to 1. */
  private static Vector3f shift(String part, int channel) {
    List<Vector3f> rest = points(posed(WREN_MODEL, named(part), channel, 0));
    int rearmost =
        rest.indexOf(rest.stream().max(Comparator.comparingDouble(Vector3f::z)).orElseThrow());
    return points(posed(WREN_MODEL, named(part), channel, 1)).get(rearmost).sub(rest.get(rearmost));
  }

  private static void assertNormalsFollowTheWinding(Part part) {
    Mesh mesh = part.mesh();
    int[] corners = mesh.indices();
    double area = 0;
    double contrary = 0;
    for (int i = 0; i < corners.length; i += 3) {
      Vector3f smooth = new Vector3f();
      for (int corner = i; corner < i + 3; corner++) {
        Vector3f normal = at(mesh.normals(), corners[corner]);
        assertEquals(1, normal.length(), 1e-3, part.name());
        smooth.add(normal);
      }
      Vector3f flat = areaVector(mesh, i);
      area += flat.length();
      contrary += flat.dot(smooth) < 0 ? flat.length() : 0;
    }
    assertTrue(contrary <= 1e-3 * area, part.name() + " is inside out over " + contrary / area);
  }

  /** A hole, or a part that is inside out, would let a ray meet a back face first. */
  private static void assertOnlyOuterFacesShow(Mesh mesh, AircraftSpec spec) {
    Random random = new Random(3);
    List<Vector3f> points = points(mesh);
    int[] corners = mesh.indices();
    for (int ray = 0; ray < 60; ray++) {
      Vector3f way =
          new Vector3f(
                  (float) random.nextGaussian(),
                  (float) random.nextGaussian(),
                  (float) random.nextGaussian())
              .normalize();
      int aim = 3 * random.nextInt(mesh.triangleCount());
      Vector3f eye = new Vector3f(way).mul(-3 * (float) spec.span());
      for (int corner = aim; corner < aim + 3; corner++) {
        eye.fma(1 / 3f, points.get(corners[corner]));
      }
      // From three spans away, a ray in floats can slip between the triangles of a strobe.
      var from = new Vector3d(eye);
      var along = new Vector3d(way);
      double front = Double.MAX_VALUE;
      double back = Double.MAX_VALUE;
      for (int i = 0; i < corners.length; i += 3) {
        double hit =
            Intersectiond.intersectRayTriangle(
                from,
                along,
                new Vector3d(points.get(corners[i])),
                new Vector3d(points.get(corners[i + 1])),
                new Vector3d(points.get(corners[i + 2])),
                1e-9);
        if (hit > 0 && areaVector(mesh, i).dot(way) < 0) {
          front = Math.min(front, hit);
        } else if (hit > 0) {
          back = Math.min(back, hit);
        }
      }
      assertTrue(
          front <= back + 1e-4 * spec.span(), "a back face shows at " + from.fma(back, along));
    }
  }

  private static void assertSymmetric(Model model) {
    Mesh mesh =
        posed(model, part -> !part.translucent() && !part.name().equals("pitot tube"), 0, 0);
    List<Vector3f> points = points(mesh);
    for (int i = 0; i < points.size(); i += 101) {
      Vector3f twin = new Vector3f(points.get(i)).mul(-1, 1, 1);
      assertTrue(points.stream().anyMatch(point -> point.distance(twin) < 2e-3), "no " + twin);
    }
  }

  private static void assertWheelsAtTheirContacts(Model model, List<Wheel> wheels) {
    List<String> tyres = List.of("steered tyre", "left tyre", "right tyre");
    for (int i = 0; i < wheels.size(); i++) {
      Wheel wheel = wheels.get(i);
      for (float rise : new float[] {0, wheel.travel()}) {
        List<Vector3f> rubber =
            points(posed(model, named(tyres.get(i)), Channels.COMPRESSION + i, rise));
        assertEquals(
            0, footprint(rubber).sub(0, rise, 0).distance(wheel.contact()), 1e-3, tyres.get(i));
      }
    }
  }

  /** The middle of the lowest points, of which a leg has one for each of its wheels. */
  private static Vector3f footprint(List<Vector3f> points) {
    double floor = points.stream().mapToDouble(Vector3f::y).min().orElseThrow();
    List<Vector3f> lowest = points.stream().filter(point -> point.y < floor + 1e-4).toList();
    return lowest.stream().reduce(new Vector3f(), Vector3f::add).div(lowest.size());
  }

  private static void assertGearIsGoneWhenUp(Model model) {
    for (Part part : model.parts()) {
      if (part.name().matches(".*(tyre|hub|leg|piston|link|fork|well|gear door|leg door|bogie)")) {
        List<Vector3f> points = points(posed(model, part::equals, Channels.GEAR_UP, 1));
        assertTrue(
            points.stream().allMatch(each -> each.distance(points.getFirst()) < 0.02), part.name());
      }
    }
  }

  private static void assertHookReaches(Model model, Vector3fc tip) {
    List<Vector3f> hook = points(posed(model, named("hook"), Channels.HOOK, 1));
    assertTrue(hook.stream().anyMatch(point -> point.distance(tip) < 1e-3));
  }

  @Test
  void aBogieKeepsEveryWheelOnTheGroundWhileTheNoseIsUp() {
    float pitch = 0.15f;
    Model swan = Loft.model(Content.load(Mods.base()).aircraft().get("swan"));
    List<Double> floors =
        swan.parts().stream()
            .filter(named("right tyre"))
            .map(axle -> points(posed(swan, axle::equals, Channels.BOGIE_TILT, pitch)))
            .map(tyre -> tyre.stream().mapToDouble(at -> at.rotateX(pitch).y).min().orElseThrow())
            .toList();

    assertEquals(3, floors.size());
    floors.forEach(floor -> assertEquals(floors.getFirst(), floor, 1e-3));
  }

  private static void assertLightAndSmokeComeFromItsParts(Model model, AircraftSpec spec) {
    Fixtures at = Fixtures.of(spec);
    List<Vector3f> skin =
        points(posed(model, part -> part.dial().equals(Dial.NONE) && !part.translucent(), 0, 0));
    float near = 0.035f * Airframe.of(spec).hull().length();

    Stream.concat(
            Stream.of(at.tip(), at.strobe(), at.tail(), at.beacon(), at.belly(), at.wake()),
            at.exhausts().stream())
        .forEach(
            point ->
                assertTrue(
                    skin.stream().anyMatch(each -> each.distance(point) < near), "" + point));
  }

  private static Predicate<Part> named(String name) {
    return part -> part.name().equals(name);
  }

  private static Mesh posed(Model model, Predicate<Part> wanted, int channel, float value) {
    float[] channels = new float[Model.CHANNELS];
    channels[channel] = value;
    Matrix4f[] poses = new Matrix4f[model.parts().size()];
    Arrays.setAll(poses, _ -> new Matrix4f());
    model.pose(channels, poses);
    MeshBuilder all = new MeshBuilder();
    for (int i = 0; i < poses.length; i++) {
      if (wanted.test(model.parts().get(i))) {
        all.transform(poses[i]).add(model.parts().get(i).mesh());
      }
    }
    return all.build();
  }

  private static List<Vector3f> points(Mesh mesh) {
    return IntStream.range(0, mesh.vertexCount()).mapToObj(i -> at(mesh.positions(), i)).toList();
  }

  private static Vector3f areaVector(Mesh mesh, int firstCorner) {
    Vector3f a = at(mesh.positions(), mesh.indices()[firstCorner]);
    Vector3f b = at(mesh.positions(), mesh.indices()[firstCorner + 1]);
    return b.sub(a).cross(at(mesh.positions(), mesh.indices()[firstCorner + 2]).sub(a));
  }

  private static Vector3f at(float[] vectors, int index) {
    return new Vector3f(vectors[3 * index], vectors[3 * index + 1], vectors[3 * index + 2]);
  }
}
