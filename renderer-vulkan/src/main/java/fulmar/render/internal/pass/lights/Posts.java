package fulmar.render.internal.pass.lights;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;

import fulmar.assets.night.LampPost;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.pass.Camera;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.PassSetup;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Draws the lamp posts that are near enough to see, in one draw for each view. */
final class Posts {
  private static final int FLOATS = 10;
  private static final int RINGS = 9;
  private static final int SIDES = 6;
  private static final double CHUNK_METRES = 128;

  /** The most that are drawn in a frame, over all views. */
  private static final int CAPACITY = 6000;

  /** The metres at which a post of {@link #USUAL_HEIGHT} is gone, if pixels allow so many. */
  private static final float FURTHEST = 520;

  private static final float USUAL_HEIGHT = 8;

  /** It is gone where a pixel is this many metres wide. */
  private static final float LAST_PIXEL = 0.5f;

  /** Coarser cascades could not hold a post's shadow. Metres. */
  private static final float COARSEST_TEXEL = 0.2f;

  /** Some posts, in a sphere, and how much further than usual the tallest is seen. */
  private record Chunk(
      double x, double y, double z, float radius, float tallness, int first, int count) {}

  private final Chunk[] chunks;
  private final Chunk[] near;
  private final float[] data;
  private final float furthest;
  private final Buffer listed;
  private final Buffer indices;
  private final Pipeline scene;
  private final Pipeline shadows;

  /** Where the eye's posts start in {@link #listed}, and then each cascade's. */
  private final int[] starts;

  private float reach;

  Posts(PassSetup setup, List<LampPost> posts) {
    var byChunk = new TreeMap<Long, List<LampPost>>();
    posts.forEach(post -> byChunk.computeIfAbsent(key(post), _ -> new ArrayList<>()).add(post));
    var packed = FloatBuffer.allocate(posts.size() * FLOATS);
    chunks = byChunk.values().stream().map(members -> pack(members, packed)).toArray(Chunk[]::new);
    near = new Chunk[chunks.length];
    data = packed.array();
    furthest = FURTHEST * setup.quality().detail();
    starts = new int[setup.quality().shadowCascades() + 2];
    listed =
        setup
            .resources()
            .perFrameBuffer(VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, CAPACITY * FLOATS * Float.BYTES);
    indices = setup.resources().buffer(VK_BUFFER_USAGE_INDEX_BUFFER_BIT, tube());
    scene = finish(setup.scenePipeline(Posts.class, "post.vert.glsl", "post.frag.glsl"));
    shadows = finish(setup.shadowPipeline(Posts.class, "post.vert.glsl", null));
  }

  private static long key(LampPost post) {
    return ((long) Math.floor(post.z() / CHUNK_METRES) << 24)
        + (long) Math.floor(post.x() / CHUNK_METRES);
  }

  @SuppressWarnings("EnumOrdinal") // The shader gets the ordinals as macros.
  private static Chunk pack(List<LampPost> posts, FloatBuffer out) {
    int first = out.position() / FLOATS;
    double x = posts.stream().mapToDouble(LampPost::x).average().orElseThrow();
    double y = posts.stream().mapToDouble(LampPost::y).average().orElseThrow();
    double z = posts.stream().mapToDouble(LampPost::z).average().orElseThrow();
    double radius = 0;
    double tallest = USUAL_HEIGHT;
    for (LampPost post : posts) {
      double wholeX = Math.floor(post.x());
      double wholeZ = Math.floor(post.z());
      out.put((float) wholeX).put((float) wholeZ);
      out.put((float) (post.x() - wholeX)).put((float) (post.z() - wholeZ));
      out.put((float) post.y())
          .put((float) post.height())
          .put((float) post.arm())
          .put(post.style().ordinal());
      out.put((float) Math.sin(post.heading())).put((float) -Math.cos(post.heading()));
      radius =
          Math.max(
              radius,
              Vector3d.length(post.x() - x, post.y() - y, post.z() - z) + post.height() + 2);
      tallest = Math.max(tallest, post.height());
    }
    return new Chunk(x, y, z, (float) radius, (float) tallest / USUAL_HEIGHT, first, posts.size());
  }

  private static int[] tube() {
    return IntStream.range(0, (RINGS - 1) * SIDES)
        .flatMap(
            at -> {
              int next = at / SIDES * SIDES + (at + 1) % SIDES;
              return IntStream.of(at, next, next + SIDES, at, next + SIDES, at + SIDES);
            })
        .toArray();
  }

  @SuppressWarnings("EnumOrdinal")
  private static Pipeline finish(PipelineBuilder pipeline) {
    for (LampPost.Style style : LampPost.Style.values()) {
      pipeline.define("STYLE_" + style.name(), style.ordinal());
    }
    return pipeline
        .define("RINGS", RINGS)
        .define("SIDES", SIDES)
        .perInstance(FLOATS * Float.BYTES)
        .attribute(VK_FORMAT_R32G32B32A32_SFLOAT, 0)
        .attribute(VK_FORMAT_R32G32B32A32_SFLOAT, 4 * Float.BYTES)
        .attribute(VK_FORMAT_R32G32_SFLOAT, 8 * Float.BYTES)
        .build();
  }

  void prepare(FrameState frame) {
    Vector3dc eye = frame.data().camera;
    reach = Math.min(furthest, LAST_PIXEL / frame.eye(0).pixelSize());
    int count = 0;
    for (Chunk chunk : chunks) {
      double within = reach * chunk.tallness + chunk.radius;
      if (eye.distanceSquared(chunk.x, chunk.y, chunk.z) < within * within) {
        near[count++] = chunk;
      }
    }
    ByteBuffer out = listed.data();
    for (int view = 0; view <= frame.cascadeCount(); view++) {
      Camera camera = view == 0 ? frame.eye(0) : frame.cascade(view - 1);
      boolean wanted = view == 0 || camera.pixelSize() < COARSEST_TEXEL;
      starts[view + 1] = starts[view];
      for (int i = 0; wanted && i < count; i++) {
        Chunk chunk = near[i];
        if (starts[view + 1] + chunk.count <= CAPACITY
            && camera.seesSphere(
                (float) (chunk.x - eye.x()),
                (float) (chunk.y - eye.y()),
                (float) (chunk.z - eye.z()),
                chunk.radius)) {
          starts[view + 1] += chunk.count;
          for (int at = chunk.first * FLOATS; at < (chunk.first + chunk.count) * FLOATS; at++) {
            out.putFloat(data[at]);
          }
        }
      }
    }
  }

  /** View 0 is the eye, and the cascades follow. */
  void draw(int view, Commands commands) {
    int count = starts[view + 1] - starts[view];
    if (count > 0) {
      commands.bind(view == 0 ? scene : shadows);
      commands.push(commands.constants().putFloat(reach));
      commands.vertices(0, listed);
      commands.indices(indices);
      commands.drawIndexed(6 * (RINGS - 1) * SIDES, count, 0, 0, starts[view]);
    }
  }
}
