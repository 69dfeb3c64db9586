package fulmar.render.internal.device;

import static org.lwjgl.vulkan.VK13.*;

import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;

/** Textures to draw to together. Colour starts as transparent black, and depth at infinity. */
public final class Target {
  private final Texture[] colours;
  private final @Nullable Texture depth;
  private final VkRenderingAttachmentInfo.Buffer colourInfo;
  private final VkRenderingAttachmentInfo depthInfo = VkRenderingAttachmentInfo.create();
  private final VkRenderingInfo info = VkRenderingInfo.create().sType$Default().layerCount(1);
  private final TextureSpec size;
  private boolean fresh = true;

  /**
   * Draws to the first level of one layer of each texture; a texture of one layer uses that one.
   */
  public Target(int layer, @Nullable Texture depth, Texture... colours) {
    this.colours = colours.clone();
    this.depth = depth;
    size = (depth != null ? depth : colours[0]).spec();
    colourInfo = VkRenderingAttachmentInfo.create(colours.length);
    for (int i = 0; i < colours.length; i++) {
      describe(colourInfo.get(i), colours[i], layer, Use.COLOUR_TARGET);
    }
    info.pColorAttachments(colourInfo).renderArea().extent().set(size.width(), size.height());
    if (depth != null) {
      info.pDepthAttachment(describe(depthInfo, depth, layer, Use.DEPTH_TARGET));
      if ((depth.spec().aspects() & VK_IMAGE_ASPECT_STENCIL_BIT) != 0) {
        info.pStencilAttachment(depthInfo);
      }
    }
  }

  private static VkRenderingAttachmentInfo describe(
      VkRenderingAttachmentInfo attachment, Texture texture, int layer, Use use) {
    // Depth that nothing samples need never leave a tiled GPU's own memory.
    boolean kept =
        use == Use.COLOUR_TARGET || (texture.spec().usage() & VK_IMAGE_USAGE_SAMPLED_BIT) != 0;
    return attachment
        .sType$Default()
        .imageView(texture.targetView(texture.spec().layers() > 1 ? layer : 0))
        .imageLayout(use.layout)
        .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
        .storeOp(kept ? VK_ATTACHMENT_STORE_OP_STORE : VK_ATTACHMENT_STORE_OP_DONT_CARE);
  }

  /** Sets what one of the colour textures starts as. */
  public Target clearTo(int index, float red, float green, float blue, float alpha) {
    colourInfo.get(index).clearValue().color().float32().put(new float[] {red, green, blue, alpha});
    return this;
  }

  /** Has it go on from what its textures hold, and clear nothing. */
  public Target continuing() {
    fresh = false;
    colourInfo.forEach(colour -> colour.loadOp(VK_ATTACHMENT_LOAD_OP_LOAD));
    depthInfo.loadOp(VK_ATTACHMENT_LOAD_OP_LOAD);
    return this;
  }

  /** Returns the width in pixels. */
  public int width() {
    return size.width();
  }

  /** Returns the height in pixels. */
  public int height() {
    return size.height();
  }

  void begin(VkCommandBuffer commands, Barriers barriers) {
    for (Texture colour : colours) {
      barriers.texture(commands, colour, Use.COLOUR_TARGET, fresh && colour.spec().layers() == 1);
    }
    if (depth != null) {
      barriers.texture(commands, depth, Use.DEPTH_TARGET, fresh && depth.spec().layers() == 1);
    }
    vkCmdBeginRendering(commands, info);
  }
}
