package fulmar.render.internal.pass;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.night.Illumination;
import fulmar.assets.night.LampPost;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.render.frame.LightList;
import fulmar.render.frame.Quality;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.pass.lamps.Casters;
import fulmar.render.internal.pass.lamps.Dusk;
import fulmar.render.internal.pass.lamps.Ground;
import fulmar.render.internal.pass.lamps.LampGrid;
import fulmar.render.internal.pass.lamps.LampRecords;
import fulmar.render.internal.pass.lamps.LightMap;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The bindings of {@code lamplight.glsl} and {@code lamps.glsl}. */
public final class LampInputs implements SharedPart {
  static final int HEAD_BYTES = 64;

  /** The coarsest level of the map has texels of about 500 m. */
  private static final int MAP_LEVELS = 6;

  private final Dusk dusk = new Dusk();
  private final Casters casters;
  private final LampGrid grid;
  private final List<LampPost> posts;
  private final int fixedCount;

  /** The lamps that show by day come first. */
  private final int dayCount;

  private final Texture map;
  private final Sampler sampler;
  private final Buffer cells;
  private final Buffer fixed;
  private final Buffer moving;
  private int movingCount;
  private int shafts;
  private int beams;

  LampInputs(Resources resources, Quality quality, @Nullable Landscape landscape) {
    Landscape land = landscape != null ? landscape : Landscape.of(Terrain.flat(0));
    var illumination = Illumination.of(land);
    var ground = new Ground(land);
    List<Luminaire> seen =
        illumination.lamps().stream()
            .filter(lamp -> lamp.glare() > 0)
            .sorted(Comparator.comparing(lamp -> !LampRecords.showsByDay(lamp)))
            .toList();
    posts = illumination.posts();
    fixedCount = seen.size();
    dayCount = (int) seen.stream().filter(LampRecords::showsByDay).count();
    casters = new Casters(quality);
    grid = new LampGrid(illumination.lamps());

    var baked = new LightMap(grid, ground, quality == Quality.LOW ? 1 : 2);
    map =
        resources.texture(
            TextureSpec.of(PassSetup.COLOUR_FORMAT, baked.width(), baked.height())
                .withMips(MAP_LEVELS),
            4 * Short.BYTES,
            baked::write);
    sampler = resources.sampler(Sampler.Kind.CLAMP);
    cells = resources.buffer(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, grid.bytes(), grid::write);
    fixed =
        resources.buffer(
            VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
            Math.max(fixedCount, 1) * LampRecords.BYTES,
            out -> seen.forEach(lamp -> LampRecords.write(lamp, ground, out)));
    moving =
        resources.perFrameBuffer(
            VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, LightList.CAPACITY * LampRecords.BYTES);
  }

  @Override
  public String macro() {
    return "LAMP_BINDING";
  }

  @Override
  public void bind(Bindings.Builder bindings) {
    bindings.sampled(map, sampler).storage(cells).storage(fixed).storage(moving);
  }

  @Override
  public void write(FrameState frame, SharedValues values) {
    dusk.update(frame.data());
    casters.clear();
    shafts = 0;
    beams = 0;
    LightList lights = frame.data().lights;
    movingCount = lights.count();
    ByteBuffer records = moving.data();
    for (int i = 0; i < movingCount; i++) {
      LampRecords.write(lights.get(i), frame.data().camera, records);
      if (dusk.power() > 0) {
        consider(lights.get(i), frame.eye(0));
      }
    }

    ByteBuffer out = values.open(SharedValues.Member.LAMPS);
    grid.writePlace(frame.data().camera, out);
    out.putInt(fixedSprites()).putInt(casters.count());
    out.putFloat(dusk.progress()).putFloat(dusk.power()).putFloat(dusk.glare());
    out.putFloat(frame.data().steadyLamps ? 1 : 0);
    Vector3fc pilot = frame.data().pilot;
    out.putFloat(pilot.x()).putFloat(pilot.y()).putFloat(pilot.z());
    casters.write(out.position(HEAD_BYTES));
  }

  private void consider(LightList.Entry light, Camera eye) {
    if (light.kind == LightList.Kind.GLOW
        || !eye.seesSphere(light.position.x, light.position.y, light.position.z, light.size)) {
      return;
    }
    shafts += light.kind == LightList.Kind.POINT ? 0 : 1;
    if (light.kind == LightList.Kind.BEAM) {
      beams++;
    } else {
      casters.offer(light);
    }
  }

  /** Returns how many lamps {@code lampAt} has in this frame: the landscape's, then the frame's. */
  public int sprites() {
    return fixedSprites() + movingCount;
  }

  /** Returns how many of those are the landscape's. */
  public int fixedSprites() {
    return dusk.progress() > 0 ? fixedCount : dayCount;
  }

  /** Returns the most that any frame has. */
  public int mostSprites() {
    return fixedCount + LightList.CAPACITY;
  }

  /** Returns whether a spot or a beam may be in sight. */
  public boolean hasShafts() {
    return shafts > 0;
  }

  /** Returns whether a beam may be. */
  public boolean hasBeams() {
    return beams > 0;
  }

  /** Returns how far the lamps have come on in this frame. */
  public Dusk dusk() {
    return dusk;
  }

  /** Returns the posts that carry the landscape's lamps. */
  public List<LampPost> posts() {
    return posts;
  }
}
