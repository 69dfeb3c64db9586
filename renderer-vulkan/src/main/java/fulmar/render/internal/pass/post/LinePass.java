package fulmar.render.internal.pass.post;

import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;

/** Draws the frame's debug lines. */
public final class LinePass implements Pass {
  /** Creates the pass. */
  public LinePass(PassSetup setup) {}

  @Override
  public String name() {
    return "lines";
  }
}
