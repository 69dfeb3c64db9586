package fulmar.render.internal.pass.lights;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SINT;

import fulmar.assets.cars.internal.Cars;
import fulmar.assets.cars.internal.Cars.Car;
import fulmar.assets.cars.internal.Coachwork;
import fulmar.assets.mesh.Color;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.pass.Camera;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.PassSetup;
import java.nio.ByteBuffer;
import org.joml.Vector3dc;

/**
 * Draws cars: every one's lamps, and the bodies of those near enough to see, in one draw for each
 * kind and view. The shaders move them; this only lists which are where.
 */
final class Traffic {
  private static final float USUAL_LENGTH = 4.5f;

  /** The metres at which a car of that length is gone, if pixels allow so many. */
  private static final float FURTHEST = 2200;

  /** It is gone where a pixel is this many metres wide. */
  private static final float LAST_PIXEL = 3;

  /** How much further the longest is seen. */
  private static final float LONGEST = 1.6f;

  /** Coarser cascades could not hold a car's shadow. Metres. */
  private static final float COARSEST_TEXEL = 1.3f;

  /** Metres from a place that is kept to any part of a car that has last passed it. */
  private static final float RADIUS = 20;

  private static final int LAMPS = 4;
  private static final int CAR_BYTES = 48;
  private static final int KINDS = Coachwork.values().length;

  private final Car[] cars;
  private final float[] places;
  private final CarMeshes meshes;
  private final Bindings bindings;
  private final Buffer listed;
  private final Pipeline scene;
  private final Pipeline shadows;
  private final Pipeline sprites;
  private final Pipeline pools;
  private final float furthest;

  // The cars that are within reach, and their places from the eye.
  private final int[] near;
  private final float[] offsets;

  /** Where each kind's cars start in {@link #listed}: for the eye, and then for each cascade. */
  private final int[] starts;

  private int slot;
  private float through;
  private float reach;

  Traffic(PassSetup setup, Cars all) {
    Resources resources = setup.resources();
    cars = all.all().toArray(Car[]::new);
    places = all.places();
    meshes = new CarMeshes(resources);
    near = new int[cars.length];
    offsets = new float[3 * cars.length];
    int views = 1 + setup.quality().shadowCascades();
    starts = new int[views * KINDS + 1];
    furthest = FURTHEST * setup.quality().detail();
    listed =
        resources.perFrameBuffer(
            VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, views * cars.length * Integer.BYTES);
    int usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
    bindings =
        resources
            .bindings()
            .storage(resources.buffer(usage, CAR_BYTES * cars.length, this::pack))
            .storage(resources.buffer(usage, places))
            .build();
    scene = body(setup.scenePipeline(Traffic.class, "car.vert.glsl", "car.frag.glsl")).build();
    shadows = body(setup.shadowPipeline(Traffic.class, "car.vert.glsl", null)).twoSided().build();
    sprites = moving(LightPass.blended(setup, "car_lamp.vert.glsl", "sprite.frag.glsl")).build();
    pools = moving(LightPass.blended(setup, "car_pool.vert.glsl", "car_pool.frag.glsl")).build();
  }

  private void pack(ByteBuffer out) {
    for (Car car : cars) {
      Color paint = car.paint();
      out.putFloat(paint.red()).putFloat(paint.green()).putFloat(paint.blue()).putInt(car.first());
      out.putInt(car.slots()).putInt(car.start());
      out.putFloat(car.body().length()).putFloat(car.body().width());
      out.putFloat(car.body().width() / 2 - Coachwork.LAMP_INSET)
          .putFloat(Coachwork.LAMP_HEIGHT)
          .putLong(0);
    }
  }

  private PipelineBuilder body(PipelineBuilder pipeline) {
    return CarMeshes.inputs(moving(pipeline))
        .perInstance(Integer.BYTES)
        .attribute(VK_FORMAT_R32_SINT, 0);
  }

  /** Gives a pipeline what {@code cars.glsl} needs. */
  private PipelineBuilder moving(PipelineBuilder pipeline) {
    return pipeline
        .bindings(bindings)
        .define("SAMPLES", Cars.SAMPLES)
        .define("USUAL_LENGTH", USUAL_LENGTH)
        .define("LONGEST", LONGEST);
  }

  /** Returns the quads that its lamps take. */
  int quads() {
    return LAMPS * cars.length;
  }

  @SuppressWarnings("EnumOrdinal") // The kinds' meshes are in that order.
  void prepare(FrameState frame) {
    double slots = Math.max(0, frame.data().seconds) / Cars.SLOT_SECONDS;
    slot = (int) slots;
    through = (float) (slots - slot);
    reach = Math.min(furthest, LAST_PIXEL / frame.eye(0).pixelSize());
    int count = gather(frame.data().camera);
    ByteBuffer out = listed.data();
    for (int view = 0, total = 0; view <= frame.cascadeCount(); view++) {
      Camera camera = view == 0 ? frame.eye(0) : frame.cascade(view - 1);
      int i = view == 0 || camera.pixelSize() < COARSEST_TEXEL ? 0 : count;
      for (int kind = 0; kind < KINDS; kind++) {
        for (; i < count && cars[near[i]].body().ordinal() == kind; i++) {
          if (camera.seesSphere(offsets[3 * i], offsets[3 * i + 1], offsets[3 * i + 2], RADIUS)) {
            out.putInt(near[i]);
            total++;
          }
        }
        starts[view * KINDS + kind + 1] = total;
      }
    }
  }

  private int gather(Vector3dc eye) {
    int sample = Math.min((int) (through * Cars.SAMPLES), Cars.SAMPLES - 1);
    int count = 0;
    for (int i = 0; i < cars.length; i++) {
      int at = (cars[i].slot(slot) * Cars.SAMPLES + sample) * Cars.FLOATS;
      float x = (float) (places[at] - eye.x());
      float y = (float) (places[at + 1] - eye.y());
      float z = (float) (places[at + 2] - eye.z());
      float within = reach * Math.min(cars[i].body().length() / USUAL_LENGTH, LONGEST) + RADIUS;
      if (x * x + y * y + z * z < within * within) {
        offsets[3 * count] = x;
        offsets[3 * count + 1] = y;
        offsets[3 * count + 2] = z;
        near[count++] = i;
      }
    }
    return count;
  }

  /** Draws every car's lamps, and their light on the road. */
  void drawLamps(Buffer quadIndices, Commands commands) {
    drawQuads(pools, cars.length, quadIndices, commands);
    drawQuads(sprites, quads(), quadIndices, commands);
  }

  private void drawQuads(Pipeline pipeline, int count, Buffer quadIndices, Commands commands) {
    commands.bind(pipeline);
    push(commands);
    commands.indices(quadIndices);
    commands.drawIndexed(6 * count, 1, 0, 0, 0);
  }

  private void push(Commands commands) {
    commands.push(commands.constants().putInt(slot).putFloat(through).putFloat(reach));
  }

  /** View 0 is the eye, and the cascades follow. */
  void draw(int view, Commands commands) {
    if (starts[(view + 1) * KINDS] == starts[view * KINDS]) {
      return;
    }
    commands.bind(view == 0 ? scene : shadows);
    push(commands);
    commands.vertices(1, listed);
    for (int kind = 0; kind < KINDS; kind++) {
      int first = starts[view * KINDS + kind];
      meshes.draw(kind, first, starts[view * KINDS + kind + 1] - first, commands);
    }
  }
}
