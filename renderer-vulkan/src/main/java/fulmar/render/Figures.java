package fulmar.render;

import fulmar.render.host.Gpu;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Device;
import fulmar.render.internal.device.Instance;
import fulmar.render.internal.pass.Tally;
import java.util.List;
import java.util.function.Supplier;

/** The renderer's running counts. */
final class Figures implements RenderStats, Tally {
  private final Instance instance;
  private final Device device;
  private final Supplier<Painter> painter;
  private int drawCalls;
  private long directTriangles;
  private long indirectTriangles;
  private long trees;
  private long treeTriangles;

  Figures(Instance instance, Device device, Supplier<Painter> painter) {
    this.instance = instance;
    this.device = device;
    this.painter = painter;
  }

  void recorded(Commands commands) {
    drawCalls = commands.drawCalls();
    directTriangles = commands.triangles();
  }

  void finished() {
    indirectTriangles = 0;
    trees = 0;
    treeTriangles = 0;
    painter.get().collect(this);
  }

  @Override
  public void addTriangles(long count) {
    indirectTriangles += count;
  }

  @Override
  public void addTrees(long count, long triangles) {
    treeTriangles += triangles;
    trees += count;
  }

  @Override
  public Gpu device() {
    return device.gpu();
  }

  @Override
  public int msaa() {
    return painter.get().samples();
  }

  @Override
  public int drawCalls() {
    return drawCalls;
  }

  @Override
  public long triangles() {
    return directTriangles + indirectTriangles + treeTriangles;
  }

  @Override
  public long treeTriangles() {
    return treeTriangles;
  }

  @Override
  public long treesDrawn() {
    return trees;
  }

  @Override
  public int validationMessages() {
    return instance.validationMessages();
  }

  @Override
  public int pipelinesCreatedInPlay() {
    return device.census().pipelines();
  }

  @Override
  public int texturesCreatedInPlay() {
    return device.census().textures();
  }

  @Override
  public List<String> passes() {
    return painter.get().sections().names();
  }

  @Override
  public double gpuMilliseconds(int pass) {
    return painter.get().sections().milliseconds(pass);
  }
}
