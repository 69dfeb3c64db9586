package fulmar.render;

import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.Scenery;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Device;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Stopwatch;
import fulmar.render.internal.device.Target;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.SharedInputs;
import fulmar.render.internal.pass.Tally;
import fulmar.render.internal.pass.post.DistancePass;
import fulmar.render.internal.pass.post.PostPass;
import fulmar.render.internal.pass.post.UiPass;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/** The passes for one scenery, quality and sample count, and the order of a frame. */
final class Painter implements AutoCloseable {
  private final Resources resources;
  private final int samples;
  private final SharedInputs shared;
  private final FrameState state;
  private final Pass[] passes;
  private final Target[] cascades;
  private final DistancePass distances;
  private final UiPass ui;
  private final PostPass post;
  private final List<String> timings;
  private final boolean[] shown;
  private final Stopwatch stopwatch;
  private Canvases canvases;

  Painter(
      Device device,
      Scenery scenery,
      RenderOptions options,
      int format,
      Function<PassSetup, List<Pass>> makePasses) {
    resources = device.resources();
    samples = device.limits().samples(options.msaa());
    state = new FrameState(options.quality());
    canvases = new Canvases(device, 1, 1, samples);
    try {
      shared =
          new SharedInputs(resources, options.quality(), scenery.landscape(), canvases.distances);
      var setup = new PassSetup(resources, scenery, options.quality(), samples, shared);
      passes = scenery.uiOnly() ? new Pass[0] : makePasses.apply(setup).toArray(Pass[]::new);
      cascades = new Target[scenery.uiOnly() ? 0 : state.cascadeCount()];
      Arrays.setAll(cascades, layer -> new Target(layer, shared.shadows().maps()));
      distances = new DistancePass(setup, canvases.sceneDepth);
      for (Pass pass : passes) {
        pass.resize(canvases.resources, 1, 1);
      }
      ui = new UiPass(setup);
      post = new PostPass(setup, canvases.sceneColour, canvases.uiColour, format);
      List<String> names = new ArrayList<>(Arrays.stream(passes).map(Pass::name).toList());
      names.addAll(List.of("shadows", "ui", "post", "distances"));
      timings = List.copyOf(names);
      shown = new boolean[timings.size()];
      stopwatch = new Stopwatch(resources, timings.size());
    } catch (RuntimeException e) {
      canvases.close();
      resources.close();
      throw e;
    }
  }

  /** Records a whole frame. */
  void paint(RenderFrame frame, Set<String> hidden, Target picture, Commands commands) {
    for (int i = 0; i < shown.length; i++) {
      shown[i] = !hidden.contains(timings.get(i));
    }
    fit(picture);
    state.update(frame, picture.width(), picture.height());
    shared.write(state);
    stopwatch.start(commands);
    for (int i = 0; i < passes.length; i++) {
      passes[i].prepare(state, commands);
      stopwatch.lap(commands, i);
    }
    drawShadows(commands);
    stopwatch.lap(commands, passes.length);
    drawScene(commands);
    drawOverScene(commands);
    ui.draw(frame.ui, canvases.ui, commands);
    stopwatch.lap(commands, passes.length + 1);
    post.draw(frame.post, picture, commands);
    stopwatch.lap(commands, passes.length + 2);
  }

  /**
   * Draws a frame that nobody sees, a small submission at a time, so that a driver that compiles at
   * the first draw has done so. The canvases are still one pixel large.
   */
  void rehearse(RenderFrame frame, int width, int height) {
    Device device = resources.device();
    state.update(frame, width, height);
    device.run(_ -> shared.write(state));
    for (Pass pass : passes) {
      var more = new AtomicBoolean(true);
      while (more.get()) {
        device.run(commands -> more.set(pass.warmUp(state, commands)));
      }
      device.run(commands -> pass.prepare(state, commands));
    }
    for (int index = 0; index < cascades.length; index++) {
      int cascade = index;
      for (Pass pass : passes) {
        device.run(
            commands -> {
              commands.share(shared.forCascade(cascade));
              commands.begin(cascades[cascade]);
              commands.viewport(0, 0, 1, 1);
              pass.drawShadow(state, cascade, commands);
              commands.end();
            });
      }
    }
    for (Pass pass : passes) {
      device.run(
          commands -> {
            commands.use(shared.shadows().maps(), Use.SHADER_READ);
            commands.begin(canvases.scene);
            pass.drawScene(state, commands);
            pass.drawTransparent(state, commands);
            commands.end();
            distances.draw(canvases.distancesTarget, canvases.distances, commands);
            pass.afterScene(state, commands);
            commands.begin(canvases.overScene);
            pass.drawOverScene(state, commands);
            commands.end();
          });
    }
  }

  private void drawShadows(Commands commands) {
    for (int cascade = 0; cascade < cascades.length; cascade++) {
      commands.share(shared.forCascade(cascade));
      commands.begin(cascades[cascade]);
      for (int i = 0; i < passes.length; i++) {
        if (shown[i] && shown[passes.length]) {
          passes[i].drawShadow(state, cascade, commands);
        }
      }
      commands.end();
    }
    commands.share(shared.forEyes());
    commands.use(shared.shadows().maps(), Use.SHADER_READ);
  }

  private void drawScene(Commands commands) {
    commands.begin(canvases.scene);
    for (int step = 0; step < 2; step++) {
      for (int i = 0; i < passes.length; i++) {
        int before = commands.drawCalls();
        if (!shown[i]) {
          continue;
        }
        if (step == 0) {
          passes[i].drawScene(state, commands);
        } else {
          passes[i].drawTransparent(state, commands);
        }
        if (commands.drawCalls() > before) {
          stopwatch.lap(commands, i);
        }
      }
    }
    commands.end();
  }

  private void drawOverScene(Commands commands) {
    if (passes.length == 0) {
      return;
    }
    distances.draw(canvases.distancesTarget, canvases.distances, commands);
    stopwatch.lap(commands, passes.length + 3);
    for (int i = 0; i < passes.length; i++) {
      if (shown[i]) {
        passes[i].afterScene(state, commands);
      }
      stopwatch.lap(commands, i);
    }
    commands.begin(canvases.overScene);
    for (int i = 0; i < passes.length; i++) {
      int before = commands.drawCalls();
      if (shown[i]) {
        passes[i].drawOverScene(state, commands);
      }
      if (commands.drawCalls() > before) {
        stopwatch.lap(commands, i);
      }
    }
    commands.end();
  }

  private void fit(Target picture) {
    if (picture.width() != canvases.scene.width() || picture.height() != canvases.scene.height()) {
      canvases.close();
      canvases = new Canvases(resources.device(), picture.width(), picture.height(), samples);
      post.readFrom(canvases.sceneColour, canvases.uiColour);
      distances.readFrom(canvases.sceneDepth);
      shared.distances().replace(canvases.distances);
      for (Pass pass : passes) {
        pass.resize(canvases.resources, picture.width(), picture.height());
      }
    }
  }

  /** Reads the counts and times of the current frame, which has finished. */
  void collect(Tally tally) {
    stopwatch.read();
    for (Pass pass : passes) {
      pass.count(tally);
    }
  }

  int samples() {
    return samples;
  }

  List<String> timings() {
    return timings;
  }

  double milliseconds(int timing) {
    return stopwatch.milliseconds(timing);
  }

  @Override
  public void close() {
    canvases.close();
    resources.close();
  }
}
