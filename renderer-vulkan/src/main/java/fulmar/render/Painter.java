package fulmar.render;

import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.Scenery;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Device;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Target;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.SharedInputs;
import fulmar.render.internal.pass.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Owns all that draws one scenery at one quality and sample count. */
final class Painter implements AutoCloseable {
  private final Device device;
  private final Scenery scenery;
  private final Quality quality;
  private final int samples;
  private final Resources resources;
  private final SharedInputs shared;
  private final FrameState state;
  private final Sections sections;
  private final @Nullable Scene scene;
  private final Finisher finisher;
  private Canvases canvases;

  /** Its canvases are one pixel large until {@link #fit} is called. */
  Painter(
      Device device,
      Scenery scenery,
      RenderOptions options,
      int format,
      Function<PassSetup, List<Pass>> makePasses) {
    this.device = device;
    this.scenery = scenery;
    quality = options.quality();
    samples = device.limits().samples(options.msaa());
    resources = device.resources();
    state = new FrameState(quality);
    canvases = new Canvases(device, 1, 1, 1, samples);
    try {
      shared = new SharedInputs(resources, quality, scenery.landscape(), canvases.distances);
      shared.distances().replaceColour(canvases.sceneColour);
      var setup = new PassSetup(resources, scenery, quality, samples, shared);
      List<Pass> passes = scenery.uiOnly() ? List.of() : makePasses.apply(setup);
      List<String> names = new ArrayList<>(passes.stream().map(Pass::name).toList());
      if (!scenery.uiOnly()) {
        names.addAll(List.of(Scene.SHADOWS, Scene.DISTANCES, Finisher.BLOOM));
      }
      names.addAll(List.of(Finisher.UI, Finisher.POST));
      sections = new Sections(resources, names);
      scene = scenery.uiOnly() ? null : new Scene(setup, passes, sections, canvases);
      finisher = new Finisher(setup, sections, canvases, format);
      useCanvases();
    } catch (RuntimeException e) {
      canvases.close();
      resources.close();
      throw e;
    }
  }

  /** Returns whether it is what these would make. The render scale needs no other painter. */
  boolean suits(Scenery wanted, RenderOptions options) {
    return scenery.equals(wanted)
        && quality == options.quality()
        && samples == device.limits().samples(options.msaa());
  }

  /** Makes canvases for a picture, unless it has them. After a failure it can be called again. */
  void fit(Target picture, float scale) {
    // With no scene there is nothing to scale.
    float wanted = scene == null ? 0 : scale;
    if (!canvases.fit(picture, wanted)) {
      canvases.close();
      canvases = device.census().preparing(() -> refit(picture, wanted));
    }
  }

  private Canvases refit(Target picture, float scale) {
    canvases = new Canvases(device, picture.width(), picture.height(), scale, samples);
    try {
      useCanvases();
      return canvases;
    } catch (RuntimeException e) {
      canvases.close();
      throw e;
    }
  }

  private void useCanvases() {
    if (scene != null) {
      scene.resize(canvases);
    }
    finisher.resize(canvases);
  }

  /** Records a whole frame, to a picture that it has been made to {@link #fit}. */
  void paint(RenderFrame frame, Set<String> hidden, Target picture, Commands commands) {
    state.update(frame, canvases.scene.width(), canvases.scene.height());
    shared.write(state);
    sections.start(hidden, commands);
    if (scene != null) {
      scene.draw(state, commands);
    }
    finisher.draw(state, picture, commands);
    shared.publish();
  }

  /** Plans a rehearsal, whose pieces draw what {@link #pose} last gave. */
  Rehearsal rehearsal() {
    var rehearsal = new Rehearsal(device);
    if (scene != null) {
      scene.rehearse(state, rehearsal);
    }
    return rehearsal;
  }

  /** Takes on a frame to rehearse, for a scene of some size. */
  void pose(RenderFrame frame, int width, int height) {
    state.update(frame, width, height);
    device.run(
        _ -> {
          shared.write(state);
          shared.publish();
        });
  }

  /** Reads the counts and times of the current frame, which has finished. */
  void collect(Tally tally) {
    sections.read();
    if (scene != null) {
      scene.count(tally);
    }
  }

  int samples() {
    return samples;
  }

  Sections sections() {
    return sections;
  }

  @Override
  public void close() {
    canvases.close();
    resources.close();
  }
}
