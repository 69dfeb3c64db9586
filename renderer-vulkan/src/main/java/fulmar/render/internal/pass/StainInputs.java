package fulmar.render.internal.pass;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import fulmar.render.frame.StainList;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Resources;

/** The binding of {@code stains.glsl}. It is a buffer, for the terrain has no texture to spare. */
final class StainInputs implements SharedPart {
  private final Buffer cells;

  StainInputs(Resources resources) {
    cells =
        resources.perFrameBuffer(
            VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, StainList.WORDS * Integer.BYTES);
  }

  @Override
  public String macro() {
    return "STAIN_BINDING";
  }

  @Override
  public void bind(Bindings.Builder bindings) {
    bindings.storage(cells);
  }

  @Override
  public void write(FrameState frame, SharedValues values) {
    frame.data().stains.writeHead(values.open(SharedValues.Member.STAINS));
    frame.data().stains.writeCells(cells.data());
  }
}
