package fulmar.render;

import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Label;
import fulmar.render.internal.device.Target;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.SharedInputs;
import fulmar.render.internal.pass.Tally;
import fulmar.render.internal.pass.post.DistancePass;
import java.util.Arrays;
import java.util.List;

/** Draws the scene: the passes' steps in order, and the targets and barriers between them. */
final class Scene {
  static final String SHADOWS = "shadows";
  static final String DISTANCES = "distances";

  private final SharedInputs shared;
  private final Lineup lineup;
  private final Sections.Section shadows;
  private final Sections.Section distances;
  private final DistancePass distancePass;
  private final Target[] cascades;
  private final Label[] cascadeLabels;
  private Canvases canvases;

  Scene(PassSetup setup, List<Pass> passes, Sections sections, Canvases canvases) {
    this.canvases = canvases;
    shared = setup.shared();
    lineup = new Lineup(passes, sections);
    shadows = sections.get(SHADOWS);
    distances = sections.get(DISTANCES);
    distancePass = new DistancePass(setup, canvases.sceneDepth);
    cascades = new Target[setup.quality().shadowCascades()];
    cascadeLabels = new Label[cascades.length];
    Arrays.setAll(cascades, layer -> new Target(layer, shared.shadows().maps()));
    Arrays.setAll(cascadeLabels, layer -> new Label("cascade " + layer));
  }

  /** Draws to other canvases from now on. The GPU must be idle. */
  void resize(Canvases next) {
    canvases = next;
    distancePass.readFrom(next.sceneDepth);
    shared.distances().replace(next.distances);
    shared.distances().replaceColour(next.sceneColour);
    for (Pass pass : lineup.passes()) {
      pass.resize(next.resources, next.scene.width(), next.scene.height());
    }
  }

  void draw(FrameState frame, Commands commands) {
    lineup.take(Step.PREPARE, frame, commands);
    drawShadows(frame, commands);
    // A pass may hold the distances in its set, though this frame does not read them.
    commands.use(canvases.distances, Use.SHADER_READ);
    commands.begin(canvases.scene);
    lineup.take(Step.OCCLUDERS, frame, commands);
    lineup.take(Step.OPAQUE, frame, commands);
    if (lineup.readsScene(frame)) {
      commands.end();
      distances.enter(commands);
      distancePass.draw(canvases.distancesTarget, canvases.distances, distances.shown(), commands);
      distances.leave(commands);
      lineup.take(Step.AFTER_SCENE, frame, commands);
      commands.begin(canvases.overScene);
    }
    lineup.take(Step.WATER, frame, commands);
    lineup.take(Step.TRANSPARENT, frame, commands);
    lineup.take(Step.OVER_SCENE, frame, commands);
    commands.end();
  }

  /** With shadows off the maps are still cleared, since every lit pixel reads them. */
  private void drawShadows(FrameState frame, Commands commands) {
    shadows.enter(commands);
    for (int cascade = 0; cascade < cascades.length; cascade++) {
      commands.enter(cascadeLabels[cascade]);
      commands.share(shared.forCascade(cascade));
      commands.begin(cascades[cascade]);
      if (shadows.shown()) {
        lineup.castShadows(frame, cascade, commands);
      }
      commands.end();
      commands.leave();
    }
    commands.share(shared.forEyes());
    commands.use(shared.shadows().maps(), Use.SHADER_READ);
    shadows.leave(commands);
  }

  /** Adds all that {@link #draw} does to a rehearsal, a pass at a time. */
  void rehearse(FrameState frame, Rehearsal rehearsal) {
    List<Pass> passes = lineup.passes();
    for (Pass pass : passes) {
      rehearsal.repeat(commands -> pass.warmUp(frame, commands));
      rehearsal.add(commands -> pass.prepare(frame, commands));
    }
    for (int index = 0; index < cascades.length; index++) {
      int cascade = index;
      for (Pass pass : passes.stream().filter(Step.SHADOW::isTakenBy).toList()) {
        rehearsal.add(commands -> rehearseShadow(pass, frame, cascade, commands));
      }
    }
    for (Pass pass : passes) {
      rehearsal.add(commands -> rehearseScene(pass, frame, commands));
    }
  }

  private void rehearseShadow(Pass pass, FrameState frame, int cascade, Commands commands) {
    commands.share(shared.forCascade(cascade));
    commands.begin(cascades[cascade]);
    commands.viewport(0, 0, 1, 1);
    pass.drawShadow(frame, cascade, commands);
    commands.end();
  }

  private void rehearseScene(Pass pass, FrameState frame, Commands commands) {
    commands.use(shared.shadows().maps(), Use.SHADER_READ);
    commands.use(canvases.distances, Use.SHADER_READ);
    commands.begin(canvases.scene);
    pass.drawOccluders(frame, commands);
    pass.drawScene(frame, commands);
    commands.end();
    distancePass.draw(canvases.distancesTarget, canvases.distances, true, commands);
    pass.afterScene(frame, commands);
    commands.begin(canvases.overScene);
    pass.drawWater(frame, commands);
    pass.drawTransparent(frame, commands);
    pass.drawOverScene(frame, commands);
    commands.end();
  }

  void count(Tally tally) {
    lineup.count(tally);
  }
}
