package fulmar.systems.particles;

import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.Plugin;
import fulmar.ecs.World;
import fulmar.systems.body.BodyPlugin;
import fulmar.systems.body.Pose;
import fulmar.systems.control.ControlPlugin;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.FlightPlugin;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.ground.GroundPlugin;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Particles;
import fulmar.systems.present.PresentPlugin;
import fulmar.systems.present.internal.Emission;
import fulmar.systems.weather.Weather;
import fulmar.systems.weather.WeatherPlugin;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** A world with aircraft and particles, presented every few ticks. */
final class Show implements AutoCloseable {
  final World world;
  final Particles particles;
  long aircraft;
  int ticksPerFrame = 2;

  Show(Landscape landscape) {
    this(landscape, _ -> {});
  }

  Show(Landscape landscape, Plugin more) {
    world = flying(landscape).add(new ParticlesPlugin()).add(more).start();
    particles = world.resource(Particles.class);
  }

  /** The same application without particles. */
  static App flying(Landscape landscape) {
    return new App()
        .threads(1)
        .add(new BodyPlugin())
        .add(new PresentPlugin())
        .add(new ControlPlugin())
        .add(new FlightPlugin(Rig.CONTENT, landscape))
        .add(new WeatherPlugin(Rig.CONTENT.weather()))
        .add(new GroundPlugin());
  }

  /** Spawns an aircraft, and keeps the camera at its start. */
  Show with(Start start) {
    aircraft = world.resource(Fleet.class).spawn(world, Rig.WREN, start);
    Vector3d at = world.get(aircraft, Pose.POSITION, new Vector3d());
    world.resource(Camera.class).place(at.x, at.y, at.z, 0, 0);
    return this;
  }

  /** Sets the weather, but for its wind. */
  Show in(String weather) {
    world.resource(Weather.class).set(Rig.CONTENT.weather().get(weather));
    world.resource(Wind.class).set(0, 0);
    return this;
  }

  Show run(double seconds) {
    for (long ticks = Math.round(seconds * 120); ticks > 0; ticks -= ticksPerFrame) {
      for (int i = 0; i < ticksPerFrame; i++) {
        world.tick();
      }
      world.present(ticksPerFrame / 120f, 1);
    }
    return this;
  }

  /** A kind's emissions, oldest first. */
  List<Emission> of(String kind) {
    return IntStream.range(0, particles.count())
        .mapToObj(particles::get)
        .filter(emission -> emission.kind() == particles.kind(kind))
        .sorted(Comparator.comparingDouble(emission -> emission.from().seconds()))
        .toList();
  }

  /** The names of the kinds that are about, but for the airliners overhead. */
  Set<String> kinds() {
    return IntStream.range(0, particles.count())
        .mapToObj(i -> particles.kinds().get(particles.get(i).kind()).id().name())
        .filter(name -> !name.equals("airliner-trail"))
        .collect(Collectors.toSet());
  }

  @Override
  public void close() {
    world.close();
  }
}
