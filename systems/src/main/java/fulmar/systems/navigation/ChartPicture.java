package fulmar.systems.navigation;

import fulmar.assets.chart.Chart;
import fulmar.assets.chart.Projection;
import fulmar.assets.content.Id;
import fulmar.assets.world.Landscape;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Pictures;
import org.jspecify.annotations.Nullable;

/** The resource that holds the square picture of the whole chart, with no letters or signs. */
public final class ChartPicture {
  private static final int PIXELS = 4096;

  /** The pixels in a fine line. */
  private static final double PEN = 2.5;

  private final Landscape landscape;
  private final int index;
  private @Nullable Chart chart;
  private @Nullable Projection projection;

  ChartPicture(Pictures pictures, Landscape landscape) {
    this.landscape = landscape;
    index =
        pictures.register(
            Id.base("map"),
            () ->
                chart().paintGround(projection(), PEN, Runtime.getRuntime().availableProcessors()));
  }

  /** Its index for {@link Canvas#picture}. */
  public int index() {
    return index;
  }

  /** The part of the world that it shows, in its pixels. */
  public synchronized Projection projection() {
    if (projection == null) {
      projection = chart().fit(PIXELS, PIXELS);
    }
    return projection;
  }

  /** Whether the {@link #projection} is known, so that asking for it costs nothing. */
  public synchronized boolean surveyed() {
    return projection != null;
  }

  /** The chart. It is surveyed at the first call, so that a world nobody sees does not pay. */
  public synchronized Chart chart() {
    if (chart == null) {
      chart = Chart.of(landscape);
    }
    return chart;
  }
}
