package fulmar.render.internal.pass;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import java.nio.ByteBuffer;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Descriptor set 0, which every pass reads: the frame, its views, the sky's light and shadows. */
public final class SharedInputs {
  static final int SHADOW_FORMAT = VK_FORMAT_D32_SFLOAT;

  /** The periods at which position and time wrap, as in {@code view.glsl}. */
  private static final double WRAP_METRES = 4096;

  private static final double WRAP_SECONDS = 3600;
  private static final int FRAME_BYTES = 256;
  private static final int LAND_OFFSET = 192;
  private static final int SKY_LIGHT_BYTES = 128;

  private final Buffer frameData;
  private final Buffer skyLight;
  private final Texture shadowMaps;
  private final Texture skyTable;
  private final Texture hazeTable;
  private final Texture landShadow;
  private final @Nullable Terrain terrain;

  /** Entry 0 is the eyes', and the cascades' follow. They differ only in their views. */
  private final Buffer[] views;

  private final Bindings[] sets;

  /** Creates the buffers and textures, with nothing in them yet. */
  public SharedInputs(Resources resources, Quality quality, @Nullable Landscape landscape) {
    terrain = landscape == null ? null : landscape.terrain();
    landShadow = blankLandShadow(resources, quality, terrain);
    frameData = resources.perFrameBuffer(VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, FRAME_BYTES);
    skyLight =
        resources.buffer(
            VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
            SKY_LIGHT_BYTES);
    shadowMaps =
        resources.texture(
            TextureSpec.of(SHADOW_FORMAT, quality.shadowSize(), quality.shadowSize())
                .withLayers(quality.shadowCascades())
                .asTarget(1));
    int scale =
        switch (quality) {
          case LOW -> 1;
          case MEDIUM -> 2;
          case HIGH -> 3;
          case ULTRA -> 4;
        };
    TextureSpec table =
        TextureSpec.of(PassSetup.COLOUR_FORMAT, 24 * scale, 32 + 32 * scale).asStorage();
    skyTable = resources.texture(table);
    hazeTable = resources.texture(table);
    Sampler comparing = resources.sampler(Sampler.Kind.SHADOW);
    Sampler linear = resources.sampler(Sampler.Kind.TABLE);
    views = new Buffer[1 + quality.shadowCascades()];
    sets = new Bindings[views.length];
    for (int i = 0; i < views.length; i++) {
      views[i] =
          resources.perFrameBuffer(
              VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, Camera.BYTES * RenderFrame.MAX_VIEWS);
      sets[i] =
          resources
              .bindings()
              .uniform(frameData)
              .uniform(views[i])
              .uniform(skyLight)
              .sampled(shadowMaps, comparing)
              .sampled(skyTable, linear)
              .sampled(hazeTable, linear)
              .sampled(landShadow, linear)
              .build();
    }
  }

  /** Fills the current frame's buffers. */
  public void write(FrameState frame) {
    ByteBuffer data = frameData.data();
    Vector3dc camera = frame.data().camera;
    data.putFloat((float) camera.x()).putFloat((float) camera.y()).putFloat((float) camera.z());
    data.putFloat(wrap(frame.data().seconds, WRAP_SECONDS));
    for (int axis = 0; axis < 3; axis++) {
      data.putFloat(wrap(camera.get(axis), WRAP_METRES));
    }
    data.putFloat(0);
    data.putFloat(frame.width())
        .putFloat(frame.height())
        .putFloat(1f / frame.width())
        .putFloat(1f / frame.height());
    frame.daylight().write(data);
    frame.cascades().write(data);
    writeLand(camera, data.position(LAND_OFFSET));

    ByteBuffer eyes = views[0].data();
    for (int view = 0; view < RenderFrame.MAX_VIEWS; view++) {
      frame.eye(view).write(eyes);
    }
    for (int cascade = 0; cascade < frame.cascadeCount(); cascade++) {
      frame.cascade(cascade).write(views[1 + cascade].data());
    }
  }

  /** The maps have a texel centred on each of the terrain's samples. */
  private void writeLand(Vector3dc camera, ByteBuffer data) {
    if (terrain == null) {
      data.putFloat(-1).putFloat(-1).putFloat(0);
      return;
    }
    double width = (terrain.cells() + 1) * Terrain.CELL;
    data.putFloat((float) ((camera.x() - terrain.originX() + Terrain.CELL / 2) / width));
    data.putFloat((float) ((camera.z() - terrain.originZ() + Terrain.CELL / 2) / width));
    data.putFloat((float) (1 / width));
  }

  private static Texture blankLandShadow(
      Resources resources, Quality quality, @Nullable Terrain terrain) {
    int cellsPerTexel = quality == Quality.LOW ? 4 : 2;
    int size = terrain == null ? 1 : Math.ceilDiv(terrain.cells(), cellsPerTexel);
    return resources.texture(
        TextureSpec.of(PassSetup.COLOUR_FORMAT, size, size).asStorage(),
        4 * Short.BYTES,
        (_, _) -> {});
  }

  private static float wrap(double value, double period) {
    return (float) (value - period * Math.floor(value / period));
  }

  /** Returns the set whose views are the eyes. */
  public Bindings forEyes() {
    return sets[0];
  }

  /** Returns the set whose view is a cascade. */
  public Bindings forCascade(int cascade) {
    return sets[1 + cascade];
  }

  /** Returns the shadow maps, a layer for each cascade. */
  public Texture shadowMaps() {
    return shadowMaps;
  }

  /** Returns the height below which mountains hide the light, which the terrain pass writes. */
  public Texture landShadow() {
    return landShadow;
  }

  /** Returns the colours of the light and of the ambient light, which the sky pass writes. */
  public Buffer skyLight() {
    return skyLight;
  }

  /** Returns the sky's radiance by direction, which the sky pass writes. */
  public Texture skyTable() {
    return skyTable;
  }

  /** Returns the colour that distance fades to, by direction, which the sky pass writes. */
  public Texture hazeTable() {
    return hazeTable;
  }
}
