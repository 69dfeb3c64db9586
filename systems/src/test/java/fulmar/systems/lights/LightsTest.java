package fulmar.systems.lights;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.aircraft.loft.Loft;
import fulmar.assets.content.Id;
import fulmar.assets.lamps.Luminaire;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.structures.Prop;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.World;
import fulmar.systems.body.BodyPlugin;
import fulmar.systems.body.Pose;
import fulmar.systems.control.ControlPlugin;
import fulmar.systems.control.Controls;
import fulmar.systems.daytime.Clock;
import fulmar.systems.daytime.DaytimePlugin;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.FlightPlugin;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Light;
import fulmar.systems.present.Lights;
import fulmar.systems.present.PresentPlugin;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class LightsTest {
  private static final double NOON = 12 * 3600;
  private static final Luminaire LENS =
      Luminaire.of(Luminaire.Kind.LIGHTHOUSE, Color.WHITE)
          .at(0, 30, 0)
          .aimed(0, 0, -1, 0.2)
          .turning(new Vector3f(), new Vector3f(0, (float) Math.TAU / 20, 0));

  private static App app(Content content, Landscape landscape, double timeOfDay) {
    App app =
        new App()
            .add(new BodyPlugin())
            .add(new PresentPlugin())
            .add(new ControlPlugin())
            .add(new FlightPlugin(content, landscape))
            .add(new DaytimePlugin())
            .add(new LightsPlugin());
    Clock.of(app).setTimeOfDay(timeOfDay);
    return app;
  }

  private static List<Light> shown(World world, Light.Kind kind) {
    world.present(0, 1);
    Lights lights = world.resource(Lights.class);
    return IntStream.range(0, lights.count())
        .mapToObj(lights::get)
        .filter(light -> light.kind() == kind)
        .toList();
  }

  private static long fly(World world, Id type, double height) {
    world.resource(Camera.class).place(0, height, 80, 0, 0);
    return world.resource(Fleet.class).spawn(world, type, Start.aloft(0, height, 0, 0));
  }

  private static List<Light> landingLights(double timeOfDay, double height) {
    try (World world = app(Rig.CONTENT, Rig.PLAIN, timeOfDay).start()) {
      fly(world, Rig.WREN, height);
      return shown(world, Light.Kind.SPOT);
    }
  }

  @Test
  void theSwitchPutsOutAllOfAnAircraftsLights() {
    try (World world = app(Rig.CONTENT, Rig.PLAIN, 0).start()) {
      long aircraft = fly(world, Rig.WREN, 60);
      assertTrue(shown(world, Light.Kind.GLOW).size() >= 3);
      world.set(aircraft, Controls.LIGHTS, 0);
      assertEquals(List.of(), shown(world, Light.Kind.GLOW));
      assertEquals(List.of(), shown(world, Light.Kind.SPOT));
    }
  }

  @Test
  void landingLightsComeOnInTheDarkLowDownAndPointAhead() {
    List<Light> on = landingLights(0, 60);
    assertEquals(2, on.size());
    assertTrue(on.stream().allMatch(light -> light.direction().z() < -0.95));
    assertEquals(List.of(), landingLights(NOON, 60));
    assertEquals(List.of(), landingLights(0, 600));
  }

  @Test
  void everyAircraftsRedAndGreenLightsLieOnItsLensesWithRedToTheLeft() {
    Content fleet = Rig.withTestFleet();
    for (Id type : List.of(Rig.WREN, fleet.aircraft().ids().get(1))) {
      try (World world = app(fleet, Rig.PLAIN, 0).start()) {
        long aircraft = fly(world, type, 600);
        Light green =
            shown(world, Light.Kind.GLOW).stream()
                .filter(light -> light.color().red() < 0.1)
                .findFirst()
                .orElseThrow();
        float[] lenses =
            Loft.model(fleet.aircraft().get(type)).parts().stream()
                .filter(part -> part.name().equals("position lights"))
                .findFirst()
                .orElseThrow()
                .mesh()
                .positions();
        var attitude = world.get(aircraft, Pose.ORIENTATION, new Quaternionf());
        Vector3f own =
            attitude.transformInverse(
                new Vector3f().set(new Vector3d(green.position()).sub(0, 600, 0)));

        assertTrue(own.x > 0);
        assertTrue(
            IntStream.range(0, lenses.length / 3)
                .anyMatch(
                    i -> own.distance(lenses[3 * i], lenses[3 * i + 1], lenses[3 * i + 2]) < 0.1),
            type + ": " + own);
      }
    }
  }

  @Test
  void strobesFlashBrieflyAndAWreckIsDark() {
    try (World world = app(Rig.CONTENT, Rig.PLAIN, 0).start()) {
      long aircraft = fly(world, Rig.WREN, 600);
      int flashes = 0;
      for (int tick = 0; tick < 168; tick++) {
        world.tick();
        flashes +=
            shown(world, Light.Kind.GLOW).stream().anyMatch(light -> light.color().blue() == 1)
                ? 1
                : 0;
      }
      assertEquals(12, flashes, 2);

      world.add(aircraft, Aircraft.CRASHED);
      assertEquals(List.of(), shown(world, Light.Kind.GLOW));
    }
  }

  @Test
  void theBeamTurnsWithTheLens() {
    Model tower =
        Model.of(
            "tower",
            new MeshBuilder().box(-1, 0, -1, 1, 30, 1).build(),
            Material.matte(Color.WHITE));
    var lighthouse = new Prop(tower, 500, 10, 0, Math.PI / 2, Prop.Kind.BUILDING, List.of(LENS));
    try (World world = app(Rig.CONTENT, Rig.PLAIN.withProps(List.of(lighthouse)), 0).start()) {
      assertEquals(1, shown(world, Light.Kind.BEAM).getFirst().direction().x(), 0.01);
      for (int tick = 0; tick < 600; tick++) {
        world.tick();
      }
      Light beam = shown(world, Light.Kind.BEAM).getFirst();
      assertEquals(
          -1, beam.direction().z(), 0.01, "a quarter turn anticlockwise, from east to north");
      assertEquals(new Vector3d(500, 40, 0), beam.position());
    }
  }

  @Test
  void aPluginsLightsLastOneFrameAndThoseThatMakeNoSenseOrDoNotFitAreLeftOut() {
    var wanted = new int[] {Lights.CAPACITY + 5};
    App app = new App().add(new PresentPlugin());
    app.system(
        "test:lamps",
        Phase.PRESENT,
        access -> {
          Lights lights = access.writesResource(Lights.class);
          return _ -> {
            lights.point(new Vector3d(Double.NaN), Color.WHITE, 1, 10);
            lights.point(new Vector3d(), Color.WHITE, Float.NaN, 10);
            lights.spot(new Vector3d(), new Vector3f(), 0.3f, Color.WHITE, 1, 10);
            IntStream.range(0, wanted[0])
                .forEach(_ -> lights.glow(new Vector3d(), Color.WHITE, 1, 0.1f));
          };
        });
    try (World world = app.start()) {
      assertEquals(Lights.CAPACITY, shown(world, Light.Kind.GLOW).size());
      wanted[0] = 3;
      world.present(0, 1);
      assertEquals(3, world.resource(Lights.class).count());
    }
  }
}
