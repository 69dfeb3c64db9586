package fulmar.render.internal.pass;

import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The frame being drawn, and what the renderer has worked out from it. */
public final class FrameState {
  private final Camera[] eyes = new Camera[RenderFrame.MAX_VIEWS];
  private final Daylight daylight = new Daylight();
  private final Cascades cascades;
  private @Nullable RenderFrame data;
  private int width;
  private int height;

  /** Creates it, with the cascades of a quality level. */
  public FrameState(Quality quality) {
    cascades = new Cascades(quality);
    Arrays.setAll(eyes, _ -> new Camera());
  }

  /** Takes on the next frame, for a picture of some size. */
  public void update(RenderFrame frame, int pictureWidth, int pictureHeight) {
    data = frame;
    width = pictureWidth;
    height = pictureHeight;
    for (int i = 0; i < eyes.length; i++) {
      eyes[i].perspective(frame.view(i), width, height);
    }
    daylight.update(frame);
    cascades.fit(frame, eyes[0], daylight.light());
  }

  /** Returns what the game asked for. */
  public RenderFrame data() {
    return Objects.requireNonNull(data, "No frame has been given yet.");
  }

  /** Returns an eye, by view index. */
  public Camera eye(int view) {
    return eyes[view];
  }

  /** Returns the number of shadow cascades. */
  public int cascadeCount() {
    return cascades.count();
  }

  /** Returns a cascade; 0 is the nearest. Cull casters against it, and not against the eye. */
  public Camera cascade(int index) {
    return cascades.camera(index);
  }

  /** Returns the sun, the moon and the exposure. */
  public Daylight daylight() {
    return daylight;
  }

  /** Returns the picture's width in pixels. */
  public int width() {
    return width;
  }

  /** Returns the picture's height in pixels. */
  public int height() {
    return height;
  }

  Cascades cascades() {
    return cascades;
  }
}
