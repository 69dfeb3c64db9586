package fulmar.render;

import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Target;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.post.BloomPass;
import fulmar.render.internal.pass.post.PostPass;
import fulmar.render.internal.pass.post.ResolvePass;
import fulmar.render.internal.pass.post.UiPass;
import org.jspecify.annotations.Nullable;

/** Makes the picture from the scene's samples and the UI. */
final class Finisher {
  static final String BLOOM = "bloom";
  static final String UI = "ui";
  static final String POST = "post";

  /** What only a scene needs. */
  private record Lens(ResolvePass resolve, BloomPass bloom, Sections.Section bloomSection) {}

  private final @Nullable Lens lens;
  private final UiPass uiPass;
  private final PostPass postPass;
  private final Sections.Section ui;
  private final Sections.Section post;
  private Canvases canvases;

  Finisher(PassSetup setup, Sections sections, Canvases canvases, int format) {
    this.canvases = canvases;
    ui = sections.get(UI);
    post = sections.get(POST);
    uiPass = new UiPass(setup);
    postPass = new PostPass(setup, canvases.uiColour, format);
    lens =
        setup.scenery().uiOnly()
            ? null
            : new Lens(
                new ResolvePass(setup, canvases.sceneColour),
                new BloomPass(setup),
                sections.get(BLOOM));
  }

  /** Draws from other canvases from now on. The GPU must be idle. */
  void resize(Canvases next) {
    canvases = next;
    if (lens == null) {
      postPass.readFrom(next.uiColour, next.uiColour, next.uiColour);
      return;
    }
    lens.resolve.resize(next.resources, next.sceneColour);
    lens.bloom.resize(next.resources, lens.resolve.light());
    postPass.readFrom(lens.resolve.light(), lens.bloom.glow(), next.uiColour);
  }

  void draw(FrameState frame, Target picture, Commands commands) {
    float glow = 0;
    if (lens != null) {
      post.enter(commands);
      lens.resolve.draw(commands);
      post.leave(commands);
      lens.bloomSection.enter(commands);
      glow = lens.bloom.draw(lens.bloomSection.shown() ? frame.data().post.bloom : 0, commands);
      lens.bloomSection.leave(commands);
    }
    ui.enter(commands);
    uiPass.draw(frame.data().ui, canvases.ui, ui.shown(), commands);
    ui.leave(commands);
    post.enter(commands);
    postPass.draw(frame.data().post, glow, post.shown(), picture, commands);
    post.leave(commands);
  }
}
