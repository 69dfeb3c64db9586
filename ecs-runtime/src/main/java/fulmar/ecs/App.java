package fulmar.ecs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Collects plugins, systems and resources, and starts one {@link World} from them.
 *
 * {@snippet :
 * try (World world = new App().add(new FuelMod()).start()) {
 *   world.tick();
 * }
 * }
 */
public final class App {
  private static final int MAX_THREADS = 256;

  /** What plugins add to a prefab. */
  public static final class Extension {
    final Set<Component> components = new LinkedHashSet<>();

    private final App app;

    private Extension(App app) {
      this.app = app;
    }

    /** Gives these components to every entity that the prefab makes in this world. */
    public Extension with(Component... more) {
      app.requireUnstarted();
      Collections.addAll(components, more);
      return this;
    }
  }

  final Resources resources = new Resources();
  final Map<String, Extension> extensions = new LinkedHashMap<>();
  final Map<Class<?>, Codec<?>> codecs = new LinkedHashMap<>();
  final Set<Class<?>> presentationClasses = new HashSet<>();
  final Set<Schema> schemas = new LinkedHashSet<>();
  final Set<Class<?>> objectClasses = new LinkedHashSet<>();
  final List<Epilogue> epilogues = new ArrayList<>();
  int threads = Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS);
  int tickRate = 120;
  private final Map<String, SystemSpec> systems = new LinkedHashMap<>();
  private final List<Consumer<World>> startups = new ArrayList<>();
  private boolean headless;
  private boolean started;

  /** An application with nothing in it. */
  public App() {}

  /** Builds a plugin into this application, now. */
  public App add(Plugin plugin) {
    requireUnstarted();
    plugin.build(this);
    return this;
  }

  /** Sets how many threads run systems, the caller's included. The default is one for each core. */
  public App threads(int count) {
    requireUnstarted();
    if (count < 1 || count > MAX_THREADS) {
      throw new IllegalArgumentException(
          "The number of threads must be from 1 to " + MAX_THREADS + ", not " + count);
    }
    threads = count;
    return this;
  }

  /** Sets the ticks in a simulated second. The default is 120. */
  public App tickRate(int perSecond) {
    requireUnstarted();
    if (perSecond < 1) {
      throw new IllegalArgumentException("The tick rate must be at least 1, not " + perSecond);
    }
    tickRate = perSecond;
    return this;
  }

  /**
   * Leaves out every PRESENT system, for a world that is never shown. Events then do not wait for
   * them.
   */
  public App headless() {
    requireUnstarted();
    headless = true;
    return this;
  }

  /**
   * Adds a system.
   *
   * @param id unique in the world; by convention {@code mod:name}
   * @param setUp asks for handles and returns the body. It runs at start-up: once, or once for each
   *     worker if the system is parallel
   */
  public SystemSpec system(String id, Phase phase, Function<Access, Body> setUp) {
    requireUnstarted();
    SystemSpec spec = new SystemSpec(id, phase, setUp, this::requireUnstarted);
    if (systems.putIfAbsent(id, spec) != null) {
      throw new IllegalArgumentException(
          "There is already a system named '" + id + "'; to take its place, use App.replace");
    }
    return spec;
  }

  /** Gives an existing system new code. It keeps its id, its place in the order and its options. */
  public SystemSpec replace(String id, Function<Access, Body> setUp) {
    requireUnstarted();
    SystemSpec spec = systems.get(id);
    if (spec == null) {
      throw SystemSpec.unknown(id, systems.keySet());
    }
    spec.setUp = setUp;
    return spec;
  }

  /** Adds a resource: a singleton that systems ask for by class. */
  public <T> App provide(Class<T> type, T resource) {
    requireUnstarted();
    resources.put(type, resource);
    return this;
  }

  /** A resource that has already been provided. */
  public <T> T resource(Class<T> type) {
    return resources.get(type);
  }

  /** A resource that several plugins share, made by whichever asks first. */
  public <T> T resource(Class<T> type, Supplier<T> ifAbsent) {
    if (!resources.has(type)) {
      provide(type, ifAbsent.get());
    }
    return resources.get(type);
  }

  /** Adds components to a prefab, and to its variants, whichever plugin spawns it. */
  public Extension extend(Prefab prefab) {
    requireUnstarted();
    schemas.addAll(prefab.components);
    return extensions.computeIfAbsent(prefab.name(), _ -> new Extension(this));
  }

  /**
   * Makes known components that no system names, so that a snapshot that has them can be restored.
   */
  public App declare(Schema... more) {
    requireUnstarted();
    Collections.addAll(schemas, more);
    return this;
  }

  /** Makes known a class of object component that no system names, for the same reason. */
  public App declare(Class<?> type) {
    requireUnstarted();
    objectClasses.add(type);
    return this;
  }

  /**
   * Says how to snapshot and hash a class, as an object component or inside a record that is one.
   */
  public <T> App codec(Class<T> type, Codec<T> codec) {
    requireUnstarted();
    codecs.put(type, codec);
    return this;
  }

  /**
   * Makes a class of object component presentation, as {@link Component#presentation} does for
   * numbers. Only presentation entities can have such an object.
   */
  public App presentation(Class<?> type) {
    requireUnstarted();
    presentationClasses.add(type);
    return this;
  }

  /** Runs once when the world starts, before its first tick, in the order of these calls. */
  public App onStart(Consumer<World> startup) {
    requireUnstarted();
    startups.add(startup);
    return this;
  }

  /**
   * Runs at the end of every tick, alone and with the whole world, in the order of these calls. It
   * suits rules that touch few entities but cannot declare which. It is part of the simulation, so
   * it must keep its state where a snapshot finds it, and leave presentation alone.
   *
   * @param id the name that a {@link SystemException} gives it
   */
  public App afterTick(String id, Consumer<World> work) {
    requireUnstarted();
    epilogues.add(new Epilogue(id, work));
    return this;
  }

  /**
   * Sets up every system, and starts the world. The caller closes it.
   *
   * @throws IllegalStateException if the order has a cycle or names an unknown system
   * @throws SystemException if a system cannot be set up
   */
  public World start() {
    requireUnstarted();
    started = true;
    World world = new World(this);
    try {
      startups.forEach(startup -> startup.accept(world));
    } catch (RuntimeException | Error e) {
      world.close();
      throw e;
    }
    return world;
  }

  List<SystemSpec> systemsToRun() {
    return SystemOrder.of(systems).stream()
        .filter(spec -> !headless || spec.phase != Phase.PRESENT)
        .toList();
  }

  private void requireUnstarted() {
    if (started) {
      throw new IllegalStateException("This App has started its world; make a new App for another");
    }
  }
}
