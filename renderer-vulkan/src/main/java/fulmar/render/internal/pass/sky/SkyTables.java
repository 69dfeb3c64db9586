package fulmar.render.internal.pass.sky;

import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.SkyInputs;

/** Blends the {@link Keys} into this frame's light, sky and haze, and adds its weather. */
final class SkyTables {
  private final SkyInputs shared;
  private final Keys keys;
  private final Texture backdrop;
  private final Pipeline light;
  private final Pipeline tables;

  SkyTables(PassSetup setup, Bakery baked) {
    Resources resources = setup.resources();
    Sampler linear = resources.sampler(Sampler.Kind.TABLE);
    shared = setup.shared().sky();
    keys = new Keys(setup, baked);
    backdrop = resources.texture(shared.skyTable().spec());
    light =
        keys.reader(setup, "light.comp.glsl")
            .bindings(
                resources
                    .bindings()
                    .sampled(keys.atlas(), linear)
                    .sampled(baked.transmittance, linear)
                    .storage(shared.light())
                    .build())
            .build();
    tables =
        keys.reader(setup, "tables.comp.glsl")
            .bindings(
                resources
                    .bindings()
                    .sampled(keys.atlas(), linear)
                    .image(shared.skyTable())
                    .image(shared.hazeTable())
                    .image(backdrop)
                    .build())
            .build();
  }

  /** Returns the sky that is drawn behind the clouds. */
  Texture backdrop() {
    return backdrop;
  }

  void update(FrameState frame, Commands commands) {
    keys.update(frame, commands);

    commands.use(shared.light(), Use.COMPUTE_WRITE);
    commands.bind(light);
    keys.push(frame, commands);
    commands.dispatch(1, 1, 1);
    commands.use(shared.light(), Use.SHADER_READ);

    useTables(Use.COMPUTE_WRITE, commands);
    commands.bind(tables);
    keys.push(frame, commands);
    Bakery.cover(backdrop, commands);
    useTables(Use.SHADER_READ, commands);
  }

  private void useTables(Use use, Commands commands) {
    commands.use(shared.skyTable(), use);
    commands.use(shared.hazeTable(), use);
    commands.use(backdrop, use);
  }
}
