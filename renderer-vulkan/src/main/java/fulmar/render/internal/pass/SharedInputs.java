package fulmar.render.internal.pass;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;

import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Texture;
import java.nio.ByteBuffer;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Descriptor set 0, which every pass reads: the frame, its views, and each {@link SharedPart}. */
public final class SharedInputs {
  /** The periods at which position and time wrap, as in {@code view.glsl}. */
  private static final double WRAP_METRES = 4096;

  private static final double WRAP_SECONDS = 3600;
  private static final int LAND_OFFSET = 192;

  private final SharedValues values = new SharedValues();
  private final SkyInputs sky;
  private final ShadowInputs shadows;
  private final CloudInputs clouds;
  private final LampInputs lamps;
  private final SharedPart[] parts;
  private final int[] firstBindings;
  private final SceneDistances distances;
  private final @Nullable Terrain terrain;

  /** Entry 0 is the eyes', and the cascades' follow. They differ only in their views. */
  private final Buffer[] blocks;

  private final Bindings[] sets;

  /** Creates the buffers and textures. */
  public SharedInputs(
      Resources resources, Quality quality, @Nullable Landscape landscape, Texture distances) {
    terrain = landscape == null ? null : landscape.terrain();
    this.distances = new SceneDistances(resources, distances);
    sky = new SkyInputs(resources, quality);
    shadows = new ShadowInputs(resources, quality, terrain, values);
    clouds = new CloudInputs(resources, quality);
    lamps = new LampInputs(resources, quality, landscape);
    parts = new SharedPart[] {sky, shadows, clouds, lamps, new StainInputs(resources)};
    firstBindings = new int[parts.length];
    blocks = new Buffer[1 + quality.shadowCascades()];
    sets = new Bindings[blocks.length];
    for (int i = 0; i < blocks.length; i++) {
      blocks[i] = resources.perFrameBuffer(VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, values.bytes());
      Bindings.Builder set = resources.bindings().uniform(blocks[i]);
      for (int part = 0; part < parts.length; part++) {
        firstBindings[part] = set.next();
        parts[part].bind(set);
      }
      sets[i] = set.build();
    }
  }

  /** Gives a pipeline this set, and the numbers of the parts' bindings. */
  PipelineBuilder offerTo(PipelineBuilder pipeline) {
    for (int part = 0; part < parts.length; part++) {
      pipeline.define(parts[part].macro(), firstBindings[part]);
    }
    return pipeline.shared(forEyes());
  }

  /** Fills the current frame's buffers. */
  public void write(FrameState frame) {
    ByteBuffer data = values.open(SharedValues.Member.FRAME);
    Vector3dc camera = frame.data().camera;
    data.putFloat((float) camera.x()).putFloat((float) camera.y()).putFloat((float) camera.z());
    data.putFloat(wrap(frame.data().seconds, WRAP_SECONDS));
    for (int axis = 0; axis < 3; axis++) {
      data.putFloat(wrapMetres(camera.get(axis)));
    }
    data.putFloat(0);
    data.putFloat(frame.width())
        .putFloat(frame.height())
        .putFloat(1f / frame.width())
        .putFloat(1f / frame.height());
    frame.daylight().write(data);
    frame.cascades().write(data);
    writeLand(camera, data.position(LAND_OFFSET));

    ByteBuffer eyes = blocks[0].data().position(Bindings.UNREAD_BYTES);
    for (int view = 0; view < RenderFrame.MAX_VIEWS; view++) {
      frame.eye(view).write(eyes);
    }
    for (int cascade = 0; cascade < frame.cascadeCount(); cascade++) {
      frame.cascade(cascade).write(blocks[1 + cascade].data().position(Bindings.UNREAD_BYTES));
    }
    for (SharedPart part : parts) {
      part.write(frame, values);
    }
    WeatherInputs.write(frame.data().weather, values.open(SharedValues.Member.WEATHER));
  }

  /** Gives the GPU the frame's values, once the passes have added theirs. */
  public void publish() {
    for (Buffer block : blocks) {
      values.copyTo(block.data());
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

  static float wrapMetres(double metres) {
    return wrap(metres, WRAP_METRES);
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

  /** Returns the sky's tables. */
  public SkyInputs sky() {
    return sky;
  }

  /** Returns the shadow maps. */
  public ShadowInputs shadows() {
    return shadows;
  }

  /** Returns the clouds' shadow. */
  public CloudInputs clouds() {
    return clouds;
  }

  /** Returns the light of lamps. */
  public LampInputs lamps() {
    return lamps;
  }

  /** Returns how far away the scene is at each pixel, for what is drawn over it. */
  public SceneDistances distances() {
    return distances;
  }
}
