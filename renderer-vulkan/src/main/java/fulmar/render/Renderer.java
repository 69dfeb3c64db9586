package fulmar.render;

import fulmar.assets.mesh.Image;
import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.Scenery;
import fulmar.render.host.Gpu;
import fulmar.render.host.MissingRequirementException;
import fulmar.render.host.WindowSurface;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Device;
import fulmar.render.internal.device.Frames;
import fulmar.render.internal.device.GpuChoice;
import fulmar.render.internal.device.Instance;
import fulmar.render.internal.device.Offscreen;
import fulmar.render.internal.device.Output;
import fulmar.render.internal.device.Surface;
import fulmar.render.internal.device.Swapchain;
import fulmar.render.internal.device.Target;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Draws frames to a window or offscreen. Use it from one thread at a time, except that another may
 * {@link #prepare} and {@link #rehearse} the next scenery meanwhile.
 *
 * <pre>{@code
 * try (var renderer = Renderer.offscreen(RenderOptions.of(Quality.HIGH), scenery, 1280, 720)) {
 *   Image picture = renderer.capture(frame);
 * }
 * }</pre>
 *
 * <p>Creating one throws {@link MissingRequirementException} if the machine cannot run it, and
 * drawing throws {@link DeviceLostException} if the device stops working.
 */
public final class Renderer implements AutoCloseable {
  /** How long {@link #render} rests when there is nothing to draw to, in place of vsync. */
  private static final long HIDDEN_REST_NANOS = 20_000_000;

  private final Deque<Runnable> closers = new ArrayDeque<>();
  private final Function<PassSetup, List<Pass>> passes;
  private final Device device;
  private final Output output;
  private final Frames frames;
  private final Figures figures;
  private final Backstage backstage;
  private final Changeover changeover;
  private final Set<String> hidden = new HashSet<>();

  /** The options in use. */
  private RenderOptions options;

  /** The options that were last asked for. */
  private volatile RenderOptions wanted;

  private @Nullable MissingRequirementException refusal;
  private Scenery scenery;
  private @Nullable Painter painter;

  /** The size is used only if there is no window. */
  Renderer(
      RenderOptions options,
      Scenery scenery,
      @Nullable WindowSurface window,
      int width,
      int height,
      Function<PassSetup, List<Pass>> passes) {
    this.options = options;
    this.wanted = options;
    this.scenery = scenery;
    this.passes = passes;
    try {
      List<String> extensions = new ArrayList<>(options.requirements().instanceExtensions());
      extensions.addAll(window == null ? List.of() : window.instanceExtensions());
      var instance = new Instance(extensions, options.validate());
      closers.push(instance::close);
      Surface surface = window == null ? null : new Surface(instance, window);
      if (surface != null) {
        closers.push(surface::close);
      }
      String wish = options.gpu() != null ? options.gpu() : System.getenv("FULMAR_GPU");
      device = new Device(instance, surface, wish, options.requirements(), options.cacheFolder());
      closers.push(device::close);
      output =
          surface == null
              ? new Offscreen(device, width, height)
              : new Swapchain(device, surface, options.vsync());
      closers.push(output::close);
      frames = new Frames(device, !options.cpuOnly());
      closers.push(frames::close);
      changeover = new Changeover(this::makePainter);
      closers.push(changeover::close);
      backstage = new Backstage(device);
      closers.push(backstage::close);
      figures = new Figures(instance, device, this::painter);
      rebuild();
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Returns a renderer with no window, whose pictures {@link #capture} returns. */
  public static Renderer offscreen(RenderOptions options, Scenery scenery, int width, int height) {
    return new Renderer(options, scenery, null, width, height, Passes::create);
  }

  /** Returns a renderer that draws to a window, and follows its size. */
  public static Renderer windowed(RenderOptions options, Scenery scenery, WindowSurface window) {
    if (options.cpuOnly()) {
      throw new IllegalArgumentException("A window cannot show frames that are never submitted.");
    }
    return new Renderer(options, scenery, window, 0, 0, Passes::create);
  }

  /**
   * Returns this machine's Vulkan devices, usable or not.
   *
   * @throws MissingRequirementException if there is no Vulkan loader or driver
   */
  public static List<Gpu> devices() {
    try (var instance = new Instance(List.of(), false)) {
      return instance.gpus();
    }
  }

  /**
   * Returns the one of {@link #devices} that a renderer takes when its options name none.
   *
   * @throws MissingRequirementException if none will do
   */
  public static Gpu preferredDevice(List<Gpu> devices) {
    return preferredDevice(devices, null);
  }

  /** Returns the one that a renderer takes with this {@link RenderOptions#gpu}. */
  public static Gpu preferredDevice(List<Gpu> devices, @Nullable String wish) {
    return GpuChoice.choose(devices, wish != null ? wish : System.getenv("FULMAR_GPU"));
  }

  /**
   * Starts drawing a frame, and returns while the GPU works on it. Nothing is allocated unless the
   * size or a setting is changing.
   *
   * @return false if the window has nothing to draw to, as when minimised; the call has then rested
   *     for a moment, so that a loop around it does not spin
   */
  public boolean render(RenderFrame frame) {
    return render(frame, output);
  }

  private boolean render(RenderFrame frame, Output to) {
    Painter current = painter();
    if (frames.advance()) {
      figures.finished();
    }
    Target picture = to.acquire();
    if (picture == null) {
      LockSupport.parkNanos(HIDDEN_REST_NANOS);
      return false;
    }
    if (pending() || changeover.busy()) {
      current = changeSettings(current, frame, picture);
    }
    current.fit(picture, options.renderScale());
    Commands commands = frames.begin();
    device.census().painting(true);
    current.paint(frame, hidden, picture, commands);
    device.census().painting(false);
    to.deliver(frames);
    figures.recorded(commands);
    return true;
  }

  /** Goes on with a request, and returns the painter for this frame. */
  private Painter changeSettings(Painter current, RenderFrame frame, Target picture) {
    boolean needed = !current.suits(scenery, wanted);
    Painter next = null;
    try {
      next = changeover.advance(needed, scenery, wanted, frame, picture);
      if (next != null || !needed) {
        Objects.requireNonNullElse(next, current).fit(picture, wanted.renderScale());
        options = wanted;
      }
    } catch (MissingRequirementException e) {
      refusal = e;
      wanted = options;
      if (next != null) {
        next.close();
      }
      return current;
    }
    if (next != null) {
      replacePainter(next);
    }
    return painter();
  }

  /** Draws a frame offscreen, waits for it, and returns it in sRGB. */
  public Image capture(RenderFrame frame) {
    Offscreen offscreen = offscreenOutput();
    if (options.cpuOnly()) {
      throw new IllegalStateException("There is no picture, because frames are not submitted.");
    }
    render(frame);
    finish();
    return offscreen.read();
  }

  /** Draws a frame unseen, beside those of a window, waits for it, and returns it in sRGB. */
  public Image photograph(RenderFrame frame, int width, int height) {
    try (var still = new Offscreen(device, width, height, output.format())) {
      render(frame, still);
      finish();
      return still.read();
    }
  }

  /** Waits for the last frame, so that {@link #stats} describe it. */
  public void finish() {
    if (frames.await()) {
      figures.finished();
    }
    frames.drain();
  }

  /** Changes the size of an offscreen renderer's pictures. */
  public void resize(int width, int height) {
    offscreenOutput().resize(width, height);
  }

  /**
   * Uploads scenery and compiles its pipelines, in pieces small enough that another thread can go
   * on drawing the present scenery.
   *
   * @throws CancellationException if that thread closes the renderer
   */
  public void prepare(Scenery next) {
    RenderOptions now = wanted;
    backstage.prepare(() -> new Backstage.Ready(next, now, makePainter(next, now)));
  }

  /**
   * Draws the prepared scenery's first frame unseen and in pieces, so that the real one is no
   * slower than the second. Like {@link #prepare}, it may run beside the drawing of frames.
   */
  public void rehearse(RenderFrame first, int width, int height) {
    backstage.rehearse(first, width, height);
  }

  /** Draws the prepared scenery from now on, with the quality that it was prepared for. */
  public void showPrepared() {
    Backstage.Ready next = backstage.take();
    replacePainter(next.painter());
    scenery = next.scenery();
    options = next.options();
  }

  /** Replaces the scenery, and draws nothing meanwhile. It takes as long as loading does. */
  public void load(Scenery newScenery) {
    scenery = newScenery;
    rebuild();
  }

  /** Changes quality and MSAA, and draws nothing meanwhile. It takes as long as loading does. */
  public void configure(Quality quality, int msaa) {
    wanted = wanted.withQuality(quality).withMsaa(msaa);
    rebuild();
  }

  /**
   * Asks for other settings, and returns at once. Frames go on as they were until the new ones are
   * ready, which for the render scale alone is the next frame. The latest request counts.
   *
   * @see RenderOptions
   */
  public void request(Quality quality, int msaa, float renderScale) {
    wanted = wanted.withQuality(quality).withMsaa(msaa).withRenderScale(renderScale);
    refusal = null;
  }

  /** Has a window wait for the display, or not, from the next frame on. */
  public void setVsync(boolean vsync) {
    if (vsync != wanted.vsync() && output instanceof Swapchain swapchain) {
      wanted = wanted.withVsync(vsync);
      options = options.withVsync(vsync);
      swapchain.setVsync(vsync);
    }
  }

  /** Returns whether the last request is still to be met. Only {@link #render} meets it. */
  public boolean pending() {
    return options.quality() != wanted.quality()
        || options.msaa() != wanted.msaa()
        || options.renderScale() != wanted.renderScale();
  }

  /** Returns why the last request was dropped, if it was: for lack of memory, as a rule. */
  public @Nullable MissingRequirementException refusal() {
    return refusal;
  }

  /** Returns the options in use. {@link RenderStats#msaa} has the sample count as lowered. */
  public RenderOptions options() {
    return options;
  }

  /** Returns those of 1, 2, 4 and 8 samples that the device has. */
  public List<Integer> sampleCounts() {
    return Stream.of(1, 2, 4, 8).filter(count -> device.limits().samples(count) == count).toList();
  }

  /**
   * Switches one of {@link RenderStats#passes} on or off. What other passes read from it stays
   * valid.
   *
   * @throws IllegalArgumentException if the present scenery has no such pass
   */
  public void show(String pass, boolean shown) {
    Objects.requireNonNull(painter().sections().get(pass));
    if (shown) {
      hidden.remove(pass);
    } else {
      hidden.add(pass);
    }
  }

  /** Returns the live figures. */
  public RenderStats stats() {
    return figures;
  }

  private void rebuild() {
    frames.drain();
    closePainter();
    options = wanted;
    painter = makePainter(scenery, options);
  }

  private Painter makePainter(Scenery shown, RenderOptions settings) {
    Painter made =
        device
            .census()
            .preparing(() -> new Painter(device, shown, settings, output.format(), passes));
    device.savePipelines();
    return made;
  }

  private void replacePainter(Painter next) {
    frames.drain();
    closePainter();
    painter = next;
  }

  private Offscreen offscreenOutput() {
    if (output instanceof Offscreen offscreen) {
      return offscreen;
    }
    throw new IllegalStateException("Only an offscreen renderer can do this.");
  }

  private Painter painter() {
    if (painter == null) {
      throw new IllegalStateException("The renderer is closed, or its scenery failed to load.");
    }
    return painter;
  }

  private void closePainter() {
    if (painter != null) {
      painter.close();
      painter = null;
    }
  }

  @Override
  public void close() {
    closePainter();
    while (!closers.isEmpty()) {
      closers.pop().run();
    }
  }
}
