package fulmar.render.internal.pass.ground;

import fulmar.render.internal.device.PipelineBuilder;
import java.util.List;

/**
 * The builds of the terrain's shader, from the lightest. Each leaves out what its patches do not
 * hold, which saves a GPU registers, and a software device the work of every branch.
 */
enum Shading {
  DISTANT_WILD(Contents.CRAGS),
  DISTANT(Contents.CRAGS | Contents.WORKS),
  WILD(Contents.NEAR | Contents.CRAGS),
  LOWLAND(Contents.NEAR | Contents.WORKS),
  UPLAND(Contents.NEAR | Contents.CRAGS | Contents.WORKS),
  AIRFIELD(Contents.NEAR | Contents.WORKS | Contents.PAVED),
  EVERYTHING(Contents.ALL);

  static final List<Shading> ALL = List.of(values());

  /** From pixels this many metres wide, the distant builds draw the same as the others. */
  static final float DISTANT_PIXEL = 3;

  private final int contents;

  Shading(int contents) {
    this.contents = contents;
  }

  /** Returns the place in {@link #ALL} of the lightest that draws these {@link Contents}. */
  static int serving(int contents) {
    int index = 0;
    while ((contents & ~ALL.get(index).contents) != 0) {
      index++;
    }
    return index;
  }

  PipelineBuilder define(PipelineBuilder pipeline) {
    if ((contents & Contents.NEAR) == 0) {
      pipeline.define("NO_CASCADES", 1);
    }
    return pipeline
        .define("NEAR", (contents & Contents.NEAR) != 0 ? 1 : 0)
        .define("CRAGS", (contents & Contents.CRAGS) != 0 ? 1 : 0)
        .define("WORKS", (contents & Contents.WORKS) != 0 ? 1 : 0)
        .define("PAVED", (contents & Contents.PAVED) != 0 ? 1 : 0);
  }
}
